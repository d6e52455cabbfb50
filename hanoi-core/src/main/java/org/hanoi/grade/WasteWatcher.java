package org.hanoi.grade;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.Optional;
import org.hanoi.Board;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Solution;
import org.hanoi.grade.Verdict.WastedMove;
import org.hanoi.grade.internal.Puzzle;

/** Finds the first move that does not bring the goal one move nearer, if there is a planner. */
final class WasteWatcher {
  private final Puzzle puzzle;

  /** The rest of a shortest path. Null when there is nothing more to watch for. */
  private Iterator<Move> best;

  private WastedMove first;

  WasteWatcher(Puzzle puzzle) {
    this.puzzle = puzzle;
    best =
        puzzle.planner().map(planner -> planner.pathFrom(puzzle.start()).iterator()).orElse(null);
  }

  /** Hears of a legal move that {@code board} has just made. */
  void played(long number, int disk, PegId from, PegId to, Board board) {
    if (best == null) {
      return;
    }
    Move expected = best.hasNext() ? best.next() : null;
    if (expected != null && expected.from() == from && expected.to() == to) {
      return;
    }
    // Two shortest paths can tie, so a different move is not yet a wasted one.
    Solution rest = puzzle.planner().orElseThrow().pathFrom(board.position());
    if (rest.size().add(BigInteger.valueOf(number)).equals(puzzle.optimum())) {
      best = rest.iterator();
    } else {
      first = new WastedMove(number, new Move(disk, from, to), Optional.ofNullable(expected));
      best = null;
    }
  }

  Optional<WastedMove> first() {
    return Optional.ofNullable(first);
  }
}
