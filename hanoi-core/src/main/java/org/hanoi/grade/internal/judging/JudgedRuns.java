package org.hanoi.grade.internal.judging;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.hanoi.grade.Grader;
import org.hanoi.grade.internal.running.GivenTower;
import org.hanoi.grade.internal.running.Recording;

/**
 * All the runs of one solver.
 *
 * @param all those for one disk or more, from the fewest disks up
 * @param isComplete false if the solver was given up before the last planned run
 * @param zeroDisks may run the solver, so it is asked only when the answer matters
 */
public record JudgedRuns(
    RunPlan plan,
    List<JudgedRun> all,
    boolean isComplete,
    Supplier<Optional<JudgedRun>> zeroDisks) {

  public static JudgedRuns of(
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

  public JudgedRun first() {
    return all.get(0);
  }

  public JudgedRun last() {
    return all.get(all.size() - 1);
  }

  public Optional<JudgedRun> first(Predicate<JudgedRun> test) {
    return all.stream().filter(test).findFirst();
  }

  public boolean each(Predicate<JudgedRun> test) {
    return all.stream().allMatch(test);
  }

  public Optional<JudgedRun> firstFailure() {
    return first(run -> !run.isRight());
  }

  public boolean neverMove() {
    return each(run -> run.moves().isEmpty());
  }

  /** Returns whether every run ended by itself, without a move. */
  public boolean areSilent() {
    return neverMove() && each(JudgedRun::ranToItsEnd);
  }

  public boolean haveTheSameMoves() {
    return each(run -> run.moves().equals(first().moves()));
  }

  public boolean recursed() {
    return first(JudgedRun::recursed).isPresent();
  }

  /** Returns whether some run ended deep in calls that were never going to return. */
  public boolean ranAway() {
    return first(run -> run.end().trace().isRunaway()).isPresent();
  }

  public JudgedRuns startingWith(JudgedRun run) {
    List<JudgedRun> more = new ArrayList<>(List.of(run));
    more.addAll(all);
    return new JudgedRuns(plan, more, isComplete, zeroDisks);
  }
}
