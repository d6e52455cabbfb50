package org.hanoi.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.hanoi.grade.internal.running.GivenTower;
import org.hanoi.grade.internal.running.Recording;

/**
 * All the runs of one solver.
 *
 * @param all those for one disk or more, from the fewest disks up
 * @param isComplete false if the solver was given up before the last planned run
 * @param zeroDisks may run the solver, so it is asked only when the answer matters
 */
record JudgedRuns(
    RunPlan plan,
    List<JudgedRun> all,
    boolean isComplete,
    Supplier<Optional<JudgedRun>> zeroDisks) {

  static JudgedRuns of(
      RunPlan plan,
      Map<GivenTower, Grader> planned,
      List<Recording> seen,
      Supplier<Optional<Recording>> zeroDisks) {
    return new JudgedRuns(
        plan,
        seen.stream().map(run -> new JudgedRun(plan, run, planned.get(run.tower()))).toList(),
        seen.size() == planned.size(),
        () -> zeroDisks.get().map(run -> new JudgedRun(plan, run, plan.emptyGrader())));
  }

  JudgedRun first() {
    return all.get(0);
  }

  JudgedRun last() {
    return all.get(all.size() - 1);
  }

  Optional<JudgedRun> first(Predicate<JudgedRun> test) {
    return all.stream().filter(test).findFirst();
  }

  boolean each(Predicate<JudgedRun> test) {
    return all.stream().allMatch(test);
  }

  Optional<JudgedRun> firstFailure() {
    return first(run -> !run.isRight());
  }

  boolean neverMove() {
    return each(run -> run.moves().isEmpty());
  }

  /** Returns whether every run ended by itself, without a move. */
  boolean areSilent() {
    return neverMove() && each(JudgedRun::ranToItsEnd);
  }

  boolean haveTheSameMoves() {
    return each(run -> run.moves().equals(first().moves()));
  }

  boolean recursed() {
    return first(JudgedRun::recursed).isPresent();
  }

  /** Returns whether some run ended deep in calls that were never going to return. */
  boolean ranAway() {
    return first(run -> run.end().trace().isRunaway()).isPresent();
  }

  JudgedRuns startingWith(JudgedRun run) {
    List<JudgedRun> more = new ArrayList<>(List.of(run));
    more.addAll(all);
    return new JudgedRuns(plan, more, isComplete, zeroDisks);
  }
}
