package org.hanoi;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * The moves from a start to a goal. It is immutable and lazy: any move or position is worked out on
 * demand, in little memory however long the solution is. Get one from {@link Hanoi} or a {@link
 * Planner}. It is equal only to itself; to compare two, compare their moves.
 *
 * <pre>{@code
 * Solution solution = Hanoi.solution(64, PegId.A, PegId.C);
 * Move billionth = solution.moveAt(999_999_999);
 * Position halfway = solution.positionAfter(solution.size().shiftRight(1));
 * List<Move> opening = solution.stream().limit(10).toList();
 * }</pre>
 */
public final class Solution implements Iterable<Move> {
  private final Position start;
  private final Position goal;
  private final Route route;
  private final Variant variant;

  Solution(Position start, Position goal, Route route, Variant variant) {
    this.start = start;
    this.goal = goal;
    this.route = route;
    this.variant = variant;
  }

  /** Returns the position before the first move. */
  public Position start() {
    return start;
  }

  /** Returns the position after the last move. */
  public Position goal() {
    return goal;
  }

  /**
   * Returns the rules that the moves follow. They are classic unless a {@link Planner} had others.
   */
  public Variant variant() {
    return variant;
  }

  /** Returns the number of moves. */
  public BigInteger size() {
    return route.size();
  }

  /** Returns the move at an index from 0 to {@code size() - 1}. */
  public Move moveAt(long index) {
    return moveAt(BigInteger.valueOf(index));
  }

  /** Returns the move at an index from 0 to {@code size() - 1}. */
  public Move moveAt(BigInteger index) {
    Arguments.checkIndex("index", index, ZERO, size().subtract(ONE));
    return route.moveAt(index);
  }

  /** Returns the position after 0 to {@code size()} moves. 0 gives the start. */
  public Position positionAfter(long moves) {
    return positionAfter(BigInteger.valueOf(moves));
  }

  /** Returns the position after 0 to {@code size()} moves. 0 gives the start. */
  public Position positionAfter(BigInteger moves) {
    Arguments.checkIndex("moves", moves, ZERO, size());
    PegId[] pegOfDisk = start.pegOfEachDisk();
    route.advance(pegOfDisk, moves);
    return new Position(pegOfDisk, start.pegs().size());
  }

  /** Sends every move to a sink. This is the fastest way through a solution. */
  public void sendTo(MoveSink sink) {
    route.sendTo(requireNonNull(sink, "sink"));
  }

  /** Sends the moves from {@code fromIndex} up to, but not including, {@code toIndex}. */
  public void sendRange(long fromIndex, long toIndex, MoveSink sink) {
    sendRange(BigInteger.valueOf(fromIndex), BigInteger.valueOf(toIndex), sink);
  }

  /** Sends the moves from {@code fromIndex} up to, but not including, {@code toIndex}. */
  public void sendRange(BigInteger fromIndex, BigInteger toIndex, MoveSink sink) {
    Arguments.checkIndex("fromIndex", fromIndex, ZERO, size());
    Arguments.checkIndex("toIndex", toIndex, fromIndex, size());
    requireNonNull(sink, "sink");
    route.cover(fromIndex, toIndex).forEach(piece -> piece.sendTo(sink));
  }

  /** Returns a lazy iterator over the moves. */
  @Override
  public Iterator<Move> iterator() {
    return new MoveIterator(new MoveBlocks(route, ZERO, size()));
  }

  /** Returns a spliterator that splits in halves, and knows its size if that fits a long. */
  @Override
  public Spliterator<Move> spliterator() {
    return MoveSpliterator.over(route);
  }

  /**
   * Returns a lazy stream of the moves. To start far into a solution, use {@link #sendRange}:
   * {@code skip} walks over the moves it skips.
   *
   * <p>It splits evenly for {@code parallel()}. If the size does not fit a {@code long}, {@code
   * skip} makes the stream sequential, since a parallel one would try to store all the moves.
   */
  public Stream<Move> stream() {
    Spliterator<Move> moves = spliterator();
    Stream<Move> stream = StreamSupport.stream(moves, false);
    return moves.hasCharacteristics(Spliterator.SIZED) ? stream : SequentialSkip.guard(stream);
  }

  /** Returns the size, the start and the goal. */
  @Override
  public String toString() {
    return size() + " moves from " + start + " to " + goal;
  }
}
