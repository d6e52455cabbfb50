package org.hanoi;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * A best move for every position, found by one breadth-first search backwards from the goal. A
 * position is a number in base {@code pegs}, whose lowest digit is the peg of disk 1.
 */
final class BreadthFirstSearch implements Planner.Ways {
  private static final int MOST_POSITIONS = 1 << 24;
  private static final int POSITIONS_BETWEEN_CHECKS = 1 << 12;

  /** No move goes from a peg to itself, so 0 (A to A) is "not reached", and this is the goal. */
  private static final byte AT_GOAL = pack(1, 1);

  private final int pegs;
  private final int[] placeValues;
  private final byte[] bestMove;

  private BreadthFirstSearch(int disks, int pegs) {
    this.pegs = pegs;
    placeValues = new int[disks + 1];
    placeValues[0] = 1;
    for (int i = 1; i <= disks; i++) {
      placeValues[i] = placeValues[i - 1] * pegs;
    }
    bestMove = new byte[placeValues[disks]];
  }

  static BreadthFirstSearch towards(Position goal, Variant variant) {
    int pegs = goal.pegs().size();
    int mostDisks = 0;
    for (long positions = pegs; positions <= MOST_POSITIONS; positions *= pegs) {
      mostDisks++;
    }
    if (goal.diskCount() > mostDisks) {
      throw new IllegalArgumentException(
          ("goal must have 0 to %s disks for an exact plan on %s pegs, but has %s;"
                  + " Hanoi.frameStewart moves a taller tower under the classic rules")
              .formatted(mostDisks, pegs, goal.diskCount()));
    }
    int[] sources = new int[pegs];
    for (PegId from : goal.pegs()) {
      for (PegId to : goal.pegs()) {
        sources[to.index()] |= variant.allows(from, to) ? 1 << from.index() : 0;
      }
    }
    BreadthFirstSearch search = new BreadthFirstSearch(goal.diskCount(), pegs);
    search.fill(search.numberOf(goal), sources);
    return search;
  }

  /** {@code sources} has, for each peg, one bit for each peg that a disk may come from. */
  private void fill(int goal, int[] sources) {
    IntQueue queue = new IntQueue();
    bestMove[goal] = AT_GOAL;
    queue.add(goal);
    for (int done = 0; !queue.isEmpty(); done++) {
      if (done % POSITIONS_BETWEEN_CHECKS == 0 && Thread.currentThread().isInterrupted()) {
        throw new CancellationException("the thread was interrupted");
      }
      addPositionsBefore(queue.remove(), sources, queue);
    }
  }

  private void addPositionsBefore(int position, int[] sources, IntQueue queue) {
    int free = (1 << pegs) - 1; // the pegs that hold no smaller disk; a move needs two
    int rest = position;
    for (int disk = 0; disk < placeValues.length - 1 && Integer.bitCount(free) > 1; disk++) {
      int to = rest % pegs;
      rest /= pegs;
      if ((free & (1 << to)) != 0) {
        free -= 1 << to;
        for (int froms = sources[to] & free; froms != 0; froms &= froms - 1) {
          int from = Integer.numberOfTrailingZeros(froms);
          int before = position + (from - to) * placeValues[disk];
          if (bestMove[before] == 0) {
            bestMove[before] = pack(from, to);
            queue.add(before);
          }
        }
      }
    }
  }

  /** A route here has some thousands of moves at most, so it is simply listed. */
  @Override
  public Route from(Position start) {
    List<Route> moves = new ArrayList<>();
    for (int position = numberOf(start); bestMove[position] != AT_GOAL; ) {
      Move move = moveFrom(position);
      moves.add(Tower.single(move.disk(), move.from(), move.to()));
      position += (move.to().index() - move.from().index()) * placeValues[move.disk() - 1];
    }
    return new Chain(moves, BigInteger.valueOf(moves.size()));
  }

  @Override
  public Move firstMove(Position start) {
    return moveFrom(numberOf(start));
  }

  private Move moveFrom(int position) {
    int from = bestMove[position] / Arguments.MAX_PEGS;
    int disk = 1;
    for (int rest = position; rest % pegs != from; rest /= pegs) {
      disk++;
    }
    return new Move(
        disk, PegId.ofIndex(from), PegId.ofIndex(bestMove[position] % Arguments.MAX_PEGS));
  }

  private int numberOf(Position position) {
    int number = 0;
    for (int disk = position.diskCount(); disk >= 1; disk--) {
      number = number * pegs + position.pegOf(disk).index();
    }
    return number;
  }

  private static byte pack(int from, int to) {
    return (byte) (from * Arguments.MAX_PEGS + to);
  }
}
