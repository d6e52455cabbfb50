package org.hanoi.grade;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.hanoi.grade.internal.Unusable;
import org.hanoi.grade.internal.doubts.Doubts;
import org.hanoi.grade.internal.explaining.Explanation;
import org.hanoi.grade.internal.explaining.TraceTable;
import org.hanoi.grade.internal.judging.JudgedRuns;
import org.hanoi.grade.internal.judging.RecursionRule;
import org.hanoi.grade.internal.judging.RunPlan;
import org.hanoi.grade.internal.running.GivenTower;
import org.hanoi.grade.internal.running.Job;
import org.hanoi.grade.internal.running.Observer;
import org.hanoi.grade.internal.running.Workspace;

/**
 * One {@link Assignment#check}. The submission passes through five rooms, each a package in {@code
 * org.hanoi.grade.internal}, and none imports a later one.
 *
 * <ol>
 *   <li>{@code source}: {@code Sources} finds the method, and compiles it with its calls watched.
 *   <li>{@code running}: {@code Workspace} starts a second JVM, which calls the method once for
 *       each tower and records what it does. The student's code runs nowhere else. The {@link
 *       Observer} stands for these first two rooms.
 *   <li>{@code judging}: {@link RunPlan} lists the towers, and {@link JudgedRuns} plays each
 *       recording by the rules.
 *   <li>{@code doubts}: {@link Doubts} refuses a verdict if a failure may be our doing.
 *   <li>{@code explaining}: {@link Explanation} looks for the bug, and puts it into words. A wrong
 *       loop is run once more, for its {@link TraceTable}.
 * </ol>
 */
record Examination(RunPlan plan, Duration timeLimit, RecursionRule rule) {
  Diagnosis of(Observer observer) throws IOException, SubmissionException {
    try {
      Map<GivenTower, Grader> towers = plan.towers();
      Job job =
          new Job(
              plan.signature(),
              plan.format(),
              timeLimit,
              List.copyOf(towers.keySet()),
              plan.usualTower(0),
              false,
              Job.NOT_TRACED);
      Job.Result seen = observer.observe(job);
      JudgedRuns runs =
          JudgedRuns.of(
              plan, towers, seen.runs(), Optional.of(seen.source().routines()), seen::zeroDisks);
      Doubts.Settled settled = new Doubts(job, rule, observer).settle(runs, seen);
      Optional<TraceTable> trace = TraceTable.of(settled.runs(), settled.source(), job, observer);
      return new Diagnosis(Explanation.ofProgram(settled.runs(), rule, settled.source(), trace));
    } catch (Unusable e) {
      throw new SubmissionException(e.why());
    } catch (CancellationException e) {
      throw Workspace.interrupted();
    }
  }
}
