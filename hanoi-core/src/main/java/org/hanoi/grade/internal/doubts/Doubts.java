package org.hanoi.grade.internal.doubts;

import java.io.IOException;
import org.hanoi.grade.internal.Unusable;
import org.hanoi.grade.internal.judging.JudgedRuns;
import org.hanoi.grade.internal.running.Job;
import org.hanoi.grade.internal.running.Observer;
import org.hanoi.grade.internal.source.Compiled;

/**
 * Raises each doubt in turn.
 *
 * @param observer runs the submission again, if its main must be tried
 */
public record Doubts(Job job, Observer observer) {
  /** The runs that a verdict may rest on, and the source that was compiled for them. */
  public record Settled(JudgedRuns runs, Compiled source) {}

  public Settled settle(JudgedRuns all, Job.Result seen) throws IOException, Unusable {
    JudgedRuns runs = new RunDoubts(all, seen.source()).pastWhatIsExcused();
    RunDoubts runDoubts = new RunDoubts(runs, seen.source());
    runDoubts.refuseIfHindered();
    if (runs.firstFailure().isPresent()) {
      MainTrial trial = MainTrial.of(observer, job, runs, seen.source());
      if (trial.changesTheCall()) {
        return new Settled(trial.failureUnderMain(), trial.seen().source());
      }
      new ReadingDoubts(runs, seen).refuseIfUnread();
      runDoubts.refuseIfNotSetUp(trial.reachedTheCall());
    }
    return new Settled(runs, seen.source());
  }
}
