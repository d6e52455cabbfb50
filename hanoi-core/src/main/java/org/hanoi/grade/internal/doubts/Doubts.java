package org.hanoi.grade.internal.doubts;

import static org.hanoi.grade.SubmissionException.Reason.CANNOT_RUN;

import java.io.IOException;
import java.util.Optional;
import org.hanoi.grade.internal.NoVerdict;
import org.hanoi.grade.internal.Unusable;
import org.hanoi.grade.internal.judging.JudgedRuns;
import org.hanoi.grade.internal.judging.RecursionRule;
import org.hanoi.grade.internal.running.Job;
import org.hanoi.grade.internal.running.Observer;
import org.hanoi.grade.internal.source.Compiled;

/**
 * Raises each doubt in turn.
 *
 * @param observer runs the submission again, if its main must be tried
 */
public record Doubts(Job job, RecursionRule rule, Observer observer) {
  private static final NoVerdict UNWATCHED =
      new NoVerdict(
          CANNOT_RUN,
          "Its moves are right, but its calls cannot be watched, so it is not known whether it recurses.",
          "Split any huge method, and use no name that begins with $ or Watched.");

  /** The runs that a verdict may rest on, and the source that was compiled for them. */
  public record Settled(JudgedRuns runs, Compiled source) {}

  public Settled settle(JudgedRuns all, Job.Result seen) throws IOException, Unusable {
    Compiled source = seen.source();
    JudgedRuns runs = new RunDoubts(all, source).pastWhatIsExcused();
    RunDoubts runDoubts = new RunDoubts(runs, source);
    refuse(runDoubts.hindrance(), source);
    if (runs.firstFailure().isEmpty()) {
      if (rule != RecursionRule.NONE && !source.routines().areWatched()) {
        throw UNWATCHED.toThrow();
      }
      return new Settled(runs, source);
    }
    refuse(runDoubts.gradesAHelper(), source);
    SetUpDoubts setUp = new SetUpDoubts(runs, source.routines());
    Optional<NoVerdict> missed = setUp.missedSetUp();
    Optional<NoVerdict> unread = new ReadingDoubts(runs, seen).unread();
    if (missed.isPresent()) {
      MainTrial trial = MainTrial.of(observer, job, runs, source);
      Optional<Settled> failure = trial.failure();
      if (failure.isPresent() && trial.changesTheCall()) {
        return failure.get();
      } else if (failure.isEmpty() && (unread.isEmpty() || trial.changesTheCall())) {
        refuse(missed.map(why -> why.advising(trial.adviceOnSizes())), source);
      }
    }
    refuse(unread.or(setUp::disksOnOnePeg), source);
    return new Settled(runs, source);
  }

  private static void refuse(Optional<NoVerdict> doubt, Compiled source) throws Unusable {
    if (doubt.isPresent()) {
      throw (source.main().isPresent() ? doubt.get() : doubt.get().withoutAdviceOnMain()).toThrow();
    }
  }
}
