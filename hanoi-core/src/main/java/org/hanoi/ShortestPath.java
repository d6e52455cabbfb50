package org.hanoi;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * Finds a shortest route between two positions on three pegs, in O(n) steps and with no graph.
 *
 * <p>Disks larger than the largest misplaced one never move. That disk goes either straight to its
 * goal or by way of the third peg. Whenever it moves, all smaller disks must be one tower, and the
 * best way to such a tower and from it is forced. So there are two routes to compare.
 */
final class ShortestPath {
  private static final List<PegId> PEGS = PegId.first(3);

  private ShortestPath() {}

  static Route between(Position start, Position goal) {
    checkComparable(requireNonNull(start, "start"), requireNonNull(goal, "goal"));
    int disk = start.diskCount();
    while (disk > 0 && start.pegOf(disk) == goal.pegOf(disk)) {
      disk--;
    }
    if (disk == 0) {
      return Chain.of();
    }
    PegId from = start.pegOf(disk);
    PegId to = goal.pegOf(disk);
    PegId via = third(from, to);
    int smaller = disk - 1;
    Route once =
        Chain.of(
            Gather.of(start, smaller, via),
            new Tower(1, smaller, from, to, via),
            Scatter.of(goal, smaller, via));
    Route twice =
        Chain.of(
            Gather.of(start, smaller, to),
            new Tower(1, smaller, from, via, to),
            new Tower(smaller, 0, to, from, via),
            new Tower(1, smaller, via, to, from),
            Scatter.of(goal, smaller, from));
    return twice.size().compareTo(once.size()) < 0 ? twice : once;
  }

  private static void checkComparable(Position start, Position goal) {
    if (start.pegs().size() != 3 || goal.pegs().size() != 3) {
      throw new IllegalArgumentException(
          "shortest paths and hints need three pegs, but the positions have "
              + (start.pegs().size() + " and " + goal.pegs().size())
              + "; on more pegs, use a Planner, or Hanoi.frameStewart for a whole tower");
    }
    if (start.diskCount() != goal.diskCount()) {
      throw new IllegalArgumentException(
          "the positions must have the same disks, but have "
              + (start.diskCount() + " and " + goal.diskCount()));
    }
  }

  static PegId third(PegId one, PegId other) {
    return PEGS.get(3 - one.index() - other.index());
  }

  /**
   * Counts the moves between a position's smallest disks and their tower on a peg. A disk that is
   * not where it is needed moves once and has the smaller tower put on it: 2^(disk - 1) moves. So
   * the count's bits also tell which disks those are.
   */
  private static BigInteger distanceToTower(Position position, int disks, PegId peg) {
    byte[] bits = new byte[disks / 8 + 1];
    int needed = peg.index();
    for (int bit = disks - 1; bit >= 0; bit--) {
      int actual = position.pegOf(bit + 1).index();
      // No branch here: on a random position the processor could not predict it.
      int misplaced = Integer.signum(actual ^ needed);
      bits[bits.length - 1 - bit / 8] |= (byte) (misplaced << (bit % 8));
      needed = (6 - actual - needed) % 3; // the same peg if they agree, else the third
    }
    return new BigInteger(1, bits);
  }

  /** From a position to a tower on {@code peg}. */
  private record Gather(Position start, PegId peg, BigInteger size) implements Route {
    static Gather of(Position start, int disks, PegId peg) {
      return new Gather(start, peg, distanceToTower(start, disks, peg));
    }

    @Override
    public List<Route> parts() {
      int disk = size.bitLength();
      if (disk == 0) {
        return List.of();
      }
      PegId from = start.pegOf(disk);
      Tower tower = new Tower(disk, 0, from, peg, third(from, peg));
      Route clearing = new Gather(start, tower.via(), size.clearBit(disk - 1));
      return List.of(clearing, tower.largest(), tower.restacking());
    }

    @Override
    public void finish(PegId[] pegOfDisk) {
      Arrays.fill(pegOfDisk, 0, size.bitLength(), peg);
    }
  }

  /** From a tower on {@code peg} to a position: a {@link Gather} played backwards. */
  private record Scatter(Position goal, PegId peg, BigInteger size) implements Route {
    static Scatter of(Position goal, int disks, PegId peg) {
      return new Scatter(goal, peg, distanceToTower(goal, disks, peg));
    }

    @Override
    public List<Route> parts() {
      int disk = size.bitLength();
      if (disk == 0) {
        return List.of();
      }
      PegId to = goal.pegOf(disk);
      Tower tower = new Tower(disk, 0, peg, to, third(peg, to));
      Route spreading = new Scatter(goal, tower.via(), size.clearBit(disk - 1));
      return List.of(tower.clearing(), tower.largest(), spreading);
    }

    @Override
    public void finish(PegId[] pegOfDisk) {
      System.arraycopy(goal.pegOfEachDisk(), 0, pegOfDisk, 0, size.bitLength());
    }
  }
}
