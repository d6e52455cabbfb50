package org.hanoi;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The classic solution for disks {@code base + 1} to {@code base + n}.
 *
 * <p>Seeking reads the number of moves made in binary: the top bit says whether the largest disk
 * has moved, and the other bits say how far the smaller tower has come.
 */
record Tower(int n, int base, PegId from, PegId to, PegId via) implements Route {
  /** Seeking asks for these at every level. */
  private static final List<BigInteger> SIZES =
      IntStream.rangeClosed(0, Arguments.MAX_DISKS).mapToObj(Tower::moveCount).toList();

  static BigInteger moveCount(int n) {
    return BigInteger.ONE.shiftLeft(n).subtract(BigInteger.ONE);
  }

  Tower clearing() {
    return new Tower(n - 1, base, from, /* to= */ via, /* via= */ to);
  }

  Tower restacking() {
    return new Tower(n - 1, base, /* from= */ via, to, /* via= */ from);
  }

  /** Returns the move of the largest disk alone. */
  Tower largest() {
    return new Tower(1, base + n - 1, from, to, via);
  }

  boolean largestHasMoved(BigInteger moves) {
    return moves.testBit(n - 1);
  }

  /** Returns the n of the call that makes the move at {@code index}. */
  static int disksOfCallAt(BigInteger index) {
    return index.add(BigInteger.ONE).getLowestSetBit() + 1;
  }

  @Override
  public BigInteger size() {
    return SIZES.get(n);
  }

  @Override
  public List<Route> parts() {
    return List.of(clearing(), largest(), restacking());
  }

  @Override
  public void finish(PegId[] pegOfDisk) {
    Arrays.fill(pegOfDisk, base, base + n, to);
  }

  @Override
  public boolean sendAtOnce(MoveSink sink) {
    FastSolver.solve(n, base, from, to, via, sink);
    return true;
  }

  @Override
  public Move moveAt(BigInteger index) {
    int disks = disksOfCallAt(index);
    Tower tower = this;
    while (tower.n > disks) {
      tower = tower.largestHasMoved(index) ? tower.restacking() : tower.clearing();
    }
    return new Move(base + disks, tower.from, tower.to);
  }

  @Override
  public void advance(PegId[] pegOfDisk, BigInteger moves) {
    Tower tower = this;
    while (tower.n > 0) {
      boolean moved = tower.largestHasMoved(moves);
      pegOfDisk[base + tower.n - 1] = moved ? tower.to : tower.from;
      tower = moved ? tower.restacking() : tower.clearing();
    }
  }

  /** Returns one move. A tower of one disk never uses its spare. */
  static Tower single(int disk, PegId from, PegId to) {
    return new Tower(1, disk - 1, from, to, from);
  }
}
