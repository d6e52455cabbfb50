package org.hanoi.grade.internal.explaining;

import java.util.List;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.grade.internal.explaining.TextbookSolver.Step;
import org.hanoi.grade.internal.judging.JudgedRun;
import org.hanoi.grade.internal.running.GivenTower;

/** Runs a {@link TextbookSolver} beside one of a student's runs, for as long as they agree. */
final class TextbookReplay {
  /** A run that never ends is compared by so many moves. */
  private static final int MOVES_COMPARED = 100;

  /** Deep enough for that many moves, if each call makes one. */
  private static final int DEEPEST = 2 * MOVES_COMPARED;

  private final TextbookSolver solver;
  private final JudgedRun run;
  private final boolean namesDisks;
  private final boolean isCut;
  private final List<Move> expected;
  private int matched;
  private boolean overflowed;

  TextbookReplay(TextbookSolver solver, JudgedRun run, boolean namesDisks) {
    this.solver = solver;
    this.run = run;
    this.namesDisks = namesDisks;
    this.isCut = run.seen().neverEnds() && run.moves().size() > MOVES_COMPARED;
    this.expected = isCut ? run.moves().subList(0, MOVES_COMPARED) : run.moves();
  }

  /** Returns whether the solver makes the very moves of the run, and ends as that did. */
  boolean agrees() {
    GivenTower tower = run.tower();
    List<PegId> pegs = List.of(tower.from(), tower.to(), tower.spares().get(0));
    boolean returned = solve(tower.n(), pick(pegs, solver.parameters), 0);
    return matched >= expected.size()
        && (returned ? run.ranToItsEnd() : overflowed && run.seen().neverEnds());
  }

  /** Returns false once a move differs from the run's, or the calls go too deep. */
  private boolean solve(int n, List<PegId> pegs, int depth) {
    if (depth == DEEPEST || matched > 2 * run.tower().mostMoves()) {
      overflowed = true;
      return false;
    }
    if (solver.guardsZero && n <= 0) {
      return true;
    }
    if (solver.hasBaseCase && (n == solver.baseCase || (solver.orFewer && n < solver.baseCase))) {
      boolean goesOn = !solver.baseMove.present || move(solver.baseMove, n, pegs);
      if (solver.baseCaseReturns || !goesOn) {
        return goesOn;
      }
    }
    for (Step step : solver.order) {
      if (step.present
          && !(step.equals(solver.move)
              ? move(step, n, pegs)
              : solve(n + step.offset, pick(pegs, step.pegs), depth + 1))) {
        return false;
      }
    }
    return true;
  }

  private boolean move(Step step, int n, List<PegId> pegs) {
    int disk = step.saysDiskOne ? 1 : n + step.offset;
    Move made =
        new Move(namesDisks ? disk : 0, peg(pegs, step.pegs.get(0)), peg(pegs, step.pegs.get(1)));
    boolean same = matched < expected.size() ? made.equals(expected.get(matched)) : isCut;
    matched += same ? 1 : 0;
    return same;
  }

  private static List<PegId> pick(List<PegId> pegs, List<TextbookRole> roles) {
    return List.of(peg(pegs, roles.get(0)), peg(pegs, roles.get(1)), peg(pegs, roles.get(2)));
  }

  private static PegId peg(List<PegId> pegs, TextbookRole role) {
    return pegs.get(TextbookRole.ALL.indexOf(role));
  }
}
