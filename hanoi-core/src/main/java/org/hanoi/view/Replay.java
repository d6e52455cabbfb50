package org.hanoi.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hanoi.Board;
import org.hanoi.Fault;
import org.hanoi.IllegalMoveException;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.Recursion;
import org.hanoi.Solution;
import org.hanoi.Variant;
import org.hanoi.grade.Verdict;
import org.hanoi.grade.internal.Setting;

/**
 * The legal moves that a page shows, and what ends them.
 *
 * @param verdict what a grader made of them, if they are an answer
 */
record Replay(
    Position start,
    Variant variant,
    List<Move> moves,
    Position end,
    Optional<Fault> fault,
    boolean solved,
    Optional<Verdict> verdict) {
  private static final int MAX_DISKS = 16;
  private static final int MAX_MOVES = 65_535;

  static Replay of(Solution solution) {
    Replay all = of(solution.start(), solution);
    return new Replay(
        all.start,
        solution.variant(),
        all.moves,
        all.end,
        Optional.empty(),
        true,
        Optional.empty());
  }

  static Replay of(Position start, Iterable<Move> moves) {
    Variant classic = Variant.classic(start.pegs().size());
    Disks.checkDrawable("start", start, MAX_DISKS);
    Board board = Board.of(start);
    List<Move> legal = new ArrayList<>();
    for (Move move : moves) {
      try {
        board.accept(requireNonNull(move, "a move").disk(), move.from(), move.to());
      } catch (IllegalMoveException e) {
        return new Replay(
            start,
            classic,
            legal,
            board.position(),
            Optional.of(e.fault()),
            false,
            Optional.empty());
      }
      if (legal.size() == MAX_MOVES) {
        throw new IllegalArgumentException("a replay holds 0 to 65,535 moves, but there are more");
      }
      legal.add(move);
    }
    return new Replay(
        start, classic, legal, board.position(), Optional.empty(), false, Optional.empty());
  }

  /** An answer that is too long is cut, since its author cannot be asked for a shorter one. */
  static Replay of(Verdict verdict) {
    Setting setting = Setting.OF_VERDICT.into(verdict);
    Position start = setting.start();
    Replay shown =
        of(start, verdict.moves().subList(0, (int) Math.min(verdict.legalMoves(), MAX_MOVES)));
    return new Replay(
        start,
        setting.variant(),
        shown.moves,
        shown.end,
        Optional.empty(),
        verdict.isSolved(),
        Optional.of(verdict));
  }

  /**
   * Returns the recursion, if these are its moves. No other way between two towers is as short. An
   * answer's page has its verdict in that place.
   */
  Optional<Recursion> recursion() {
    int n = start.diskCount();
    PegId from = start.towerPeg().orElse(null);
    PegId to = end.towerPeg().orElse(null);
    List<PegId> spares = start.pegs().stream().filter(peg -> peg != from && peg != to).toList();
    return verdict.isEmpty() && isClassic() && spares.size() == 1 && moves.size() == (1 << n) - 1
        ? Optional.of(Recursion.of(n, from, to, spares.get(0)))
        : Optional.empty();
  }

  /** A bare list of moves has no goal, so its ending says only where the disks are. */
  String ending(Labels labels) {
    if (solved) {
      return moves.isEmpty() ? "Solved: no move is needed." : "Solved.";
    }
    return end.towerPeg()
        .map(peg -> "The end: the tower is on peg " + labels.peg(peg) + ".")
        .orElse("The end.");
  }

  private boolean isClassic() {
    return variant.equals(Variant.classic(start.pegs().size()));
  }

  String rules(Labels labels) {
    return isClassic() ? "" : "The rule: " + variant.describe(labels::peg) + ".";
  }
}
