package org.hanoi.grade.internal.explaining;

import java.util.List;
import java.util.function.IntPredicate;
import org.hanoi.Hanoi;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.grade.internal.judging.JudgedRun;
import org.hanoi.grade.internal.judging.JudgedRuns;
import org.hanoi.grade.internal.judging.RunPlan;
import org.hanoi.grade.internal.running.GivenTower;

/** Finds what all of a failing solver's runs have in common, without guessing at its code. */
record RunPatterns(JudgedRuns runs) {
  /**
   * Returns a pattern that several faults would cause alike, or "". No part may be named then,
   * though some textbook bug would make the same moves.
   */
  String withSeveralCauses() {
    for (int more : new int[] {-1, 1}) {
      if (runs.each(run -> solves(run, run.tower().n() + more, run.tower().to()))) {
        return "Your moves are the right ones for n %s 1 disks. Your solver may start with the wrong number, or stop at the wrong one."
            .formatted(more < 0 ? "-" : "+");
      }
    }
    return !runs.recursed()
            && runs.each(run -> solves(run, run.tower().n(), run.tower().spares().get(0)))
        ? "Your moves take the tower to the spare. Your solver may have target and spare in the wrong order, or a wrong test for whether n is odd."
        : "";
  }

  private boolean solves(JudgedRun run, int n, PegId to) {
    return n >= 0
        && run.ranToItsEnd()
        && run.moves().equals(runs.plan().textbookMoves(n, run.tower().from(), to));
  }

  /** Returns the first pattern that holds across all the runs, or "". */
  String first() {
    RunPlan plan = runs.plan();
    if (!runs.each(run -> run.ranToItsEnd() || run.seen().neverEnds())) {
      return "";
    }
    if (runs.areSilent()) {
      return "Your solver makes no moves at all.";
    }
    int moreDisks = runs.last().tower().n() - runs.first().tower().n();
    if (moreDisks > 0 && runs.haveTheSameMoves() && runs.first().ranToItsEnd()) {
      return "Your moves are the same for any n."
          + (plan.signature().isProgram()
              ? " Your program gets n in args[0] and on standard input."
              : "");
    }
    boolean onlyOdd = isRightExactlyWhen(n -> n % 2 == 1);
    if (moreDisks > 2 && (onlyOdd || isRightExactlyWhen(n -> n % 2 == 0))) {
      return "Your solver is right only for " + (onlyOdd ? "odd" : "even") + " n.";
    }
    if (plan.ways().size() > 1
        && !runs.neverMove()
        && runs.all().stream().map(run -> List.of(run.tower().n(), run.moves())).distinct().count()
            == runs.all().size() / plan.ways().size()) {
      return "Your solver ignores the pegs that it is given: its moves are the same for any of them.";
    }
    return plan.namesDisks() && plan.isTextbook() && runs.each(RunPatterns::isRightFromTheLargest)
        ? "Your moves are right, but they number the disks from the largest. Disk 1 is the smallest."
        : "";
  }

  private boolean isRightExactlyWhen(IntPredicate disks) {
    return runs.each(run -> run.isRight() == disks.test(run.tower().n()));
  }

  private static boolean isRightFromTheLargest(JudgedRun run) {
    GivenTower tower = run.tower();
    return run.moves().stream()
        .map(move -> new Move(tower.n() + 1 - move.disk(), move.from(), move.to()))
        .toList()
        .equals(Hanoi.solution(tower.n(), tower.from(), tower.to()).stream().toList());
  }
}
