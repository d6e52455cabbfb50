package org.hanoi;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Spliterator;
import java.util.function.Consumer;

/** A range of a route's moves that splits in halves, by index and without walking them. */
final class MoveSpliterator implements Spliterator<Move> {
  private final Route route;
  private final BigInteger end;
  private final boolean sized;
  private BigInteger start;

  /**
   * Exact if sized. Otherwise it halves with each split, so that a parallel stream stops splitting.
   */
  private long estimate;

  private MoveIterator moves;
  private long taken;

  private MoveSpliterator(Route route, BigInteger start, BigInteger end, long estimate) {
    this.route = route;
    this.start = start;
    this.end = end;
    this.estimate = estimate;
    this.sized = fitsLong(route);
  }

  static MoveSpliterator over(Route route) {
    long estimate = fitsLong(route) ? route.size().longValue() : Long.MAX_VALUE;
    return new MoveSpliterator(route, BigInteger.ZERO, route.size(), estimate);
  }

  private static boolean fitsLong(Route route) {
    return route.size().bitLength() < Long.SIZE;
  }

  @Override
  public boolean tryAdvance(Consumer<? super Move> action) {
    requireNonNull(action, "action");
    if (moves == null) {
      moves = new MoveIterator(new MoveBlocks(route, start, end));
    }
    if (!moves.hasNext()) {
      return false;
    }
    taken++;
    action.accept(moves.next());
    return true;
  }

  @Override
  public void forEachRemaining(Consumer<? super Move> action) {
    requireNonNull(action, "action");
    MoveBlocks blocks = new MoveBlocks(route, nextIndex(), end);
    restartAt(end, 0);
    for (Move[] block = blocks.next(); block.length > 0; block = blocks.next()) {
      for (Move move : block) {
        action.accept(move);
      }
    }
  }

  @Override
  public Spliterator<Move> trySplit() {
    long left = estimateSize();
    if (left < 2) {
      return null;
    }
    BigInteger first = nextIndex();
    restartAt(first.add(end).shiftRight(1), left - left / 2);
    return new MoveSpliterator(route, first, start, left / 2);
  }

  private BigInteger nextIndex() {
    return start.add(BigInteger.valueOf(taken));
  }

  private void restartAt(BigInteger index, long left) {
    start = index;
    estimate = left;
    moves = null;
    taken = 0;
  }

  @Override
  public long estimateSize() {
    return Math.max(0, estimate - taken);
  }

  @Override
  public int characteristics() {
    return ORDERED | NONNULL | IMMUTABLE | (sized ? SIZED | SUBSIZED : 0);
  }
}
