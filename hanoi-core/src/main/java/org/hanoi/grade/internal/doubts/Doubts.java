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
import org.hanoi.grade.internal.source.Routines;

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
    try {
      return raiseEach(all, seen);
    } catch (Unusable doubt) {
      throw seen.source().main().isPresent() ? doubt : doubt.why().withoutAdviceOnMain().toThrow();
    }
  }

  private Settled raiseEach(JudgedRuns all, Job.Result seen) throws IOException, Unusable {
    JudgedRuns runs = new RunDoubts(all, seen.source()).pastWhatIsExcused();
    RunDoubts runDoubts = new RunDoubts(runs, seen.source());
    runDoubts.refuseIfHindered();
    Routines routines = seen.source().routines();
    if (runs.firstFailure().isEmpty()) {
      refuse(
          rule == RecursionRule.NONE || routines.areWatched()
              ? Optional.empty()
              : Optional.of(UNWATCHED));
      return new Settled(runs, seen.source());
    }
    refuse(runDoubts.gradesAHelper());
    SetUpDoubts setUp = new SetUpDoubts(runs, routines);
    Optional<NoVerdict> missed = setUp.missedSetUp();
    Optional<NoVerdict> unread = new ReadingDoubts(runs, seen).unread();
    if (missed.isPresent()) {
      MainTrial trial = MainTrial.of(observer, job, runs, seen.source());
      Optional<Settled> failure = trial.failure();
      if (failure.isPresent() && trial.changesTheCall()) {
        return failure.get();
      } else if (failure.isEmpty() && (unread.isEmpty() || trial.changesTheCall())) {
        throw missed.get().advising(trial.adviceOnSizes()).toThrow();
      }
    }
    refuse(unread.or(setUp::disksOnOnePeg));
    return new Settled(runs, seen.source());
  }

  private static void refuse(Optional<NoVerdict> doubt) throws Unusable {
    if (doubt.isPresent()) {
      throw doubt.get().toThrow();
    }
  }
}
