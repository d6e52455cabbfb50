package org.hanoi.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.hanoi.Board;
import org.hanoi.Fault;
import org.hanoi.IllegalMoveException;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.grade.Verdict.Problem;
import org.hanoi.grade.Verdict.WastedMove;

/** Replays one answer. From its first illegal move or its move limit on, every move throws. */
final class Game {
  private final Puzzle puzzle;
  private final Board board;
  private final WasteWatcher waste;
  private final List<Move> kept = new ArrayList<>();
  private long made;
  private IllegalMoveException illegal;
  private boolean overLimit;

  Game(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.board = Board.of(puzzle.start());
    this.waste = new WasteWatcher(puzzle);
  }

  void play(int disk, PegId from, PegId to) {
    checkRunning();
    try {
      board.accept(disk, from, to);
    } catch (IllegalMoveException e) {
      throw rejected(e, from, to);
    }
    played(disk, from, to);
  }

  void play(PegId from, PegId to) {
    checkRunning();
    int disk;
    try {
      disk = board.move(from, to).disk();
    } catch (IllegalMoveException e) {
      throw rejected(e, from, to);
    }
    played(disk, from, to);
  }

  private void checkRunning() {
    if (illegal != null) {
      throw illegal;
    }
    if (made == puzzle.moveLimit()) {
      overLimit = true;
      throw new LimitReached(limitMessage());
    }
  }

  private void played(int disk, PegId from, PegId to) {
    made++;
    waste.played(made, disk, from, to, board);
    keep(disk, from, to);
  }

  private IllegalMoveException rejected(IllegalMoveException e, PegId from, PegId to) {
    illegal = e;
    keep(e.fault().disk(), from, to);
    return e;
  }

  private void keep(int disk, PegId from, PegId to) {
    if (puzzle.keepsMoves()) {
      kept.add(new Move(disk, from, to));
    }
  }

  /** Returns what ended the game, or null. Line 0 means that the moves were not text. */
  Problem problem(long line, Wording wording) {
    if (illegal != null) {
      String cause = wording.fault(illegal.fault(), puzzle.disks());
      return atNextMove(Problem.Kind.ILLEGAL_MOVE, line, Optional.of(illegal.fault()), cause);
    }
    return overLimit
        ? atNextMove(Problem.Kind.MOVE_LIMIT, line, Optional.empty(), limitMessage())
        : null;
  }

  /** Returns a problem with the move that comes next. Line 0 stands for no line. */
  Problem atNextMove(Problem.Kind kind, long line, Optional<Fault> fault, String cause) {
    OptionalLong where = line == 0 ? OptionalLong.empty() : OptionalLong.of(line);
    return new Problem(kind, made + 1, where, fault, cause);
  }

  private String limitMessage() {
    return "the answer goes on past the limit of "
        + Wording.count(puzzle.moveLimit(), "move")
        + "; withMoveLimit sets another";
  }

  Puzzle puzzle() {
    return puzzle;
  }

  long movesMade() {
    return made;
  }

  Position position() {
    return board.position();
  }

  Optional<WastedMove> firstWastedMove() {
    return waste.first();
  }

  List<Move> keptMoves() {
    return List.copyOf(kept);
  }

  /** Stops a runaway answer. */
  static final class LimitReached extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    LimitReached(String message) {
      super(message);
    }
  }
}
