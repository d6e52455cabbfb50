package org.hanoi.grade.internal.doubts;

import static org.hanoi.grade.SubmissionException.Reason.CANNOT_RUN;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hanoi.grade.Grader;
import org.hanoi.grade.internal.Advice;
import org.hanoi.grade.internal.NoVerdict;
import org.hanoi.grade.internal.Unusable;
import org.hanoi.grade.internal.judging.JudgedRun;
import org.hanoi.grade.internal.judging.JudgedRuns;
import org.hanoi.grade.internal.judging.RunPlan;
import org.hanoi.grade.internal.running.Calls;
import org.hanoi.grade.internal.running.Circumstances.LineKind;
import org.hanoi.grade.internal.running.GivenTower;
import org.hanoi.grade.internal.running.Job;
import org.hanoi.grade.internal.running.Observer;
import org.hanoi.grade.internal.running.Recording;
import org.hanoi.grade.internal.running.Recording.Ending;
import org.hanoi.grade.internal.running.Recording.Step;
import org.hanoi.grade.internal.source.Compiled;

/**
 * Finds out whether a method failed only because we called it without its main, as this one does:
 *
 * <pre>
 * static PrintWriter out;
 * main:  out = new PrintWriter(System.out, true); hanoi(3, 'A', 'C', 'B');
 * </pre>
 *
 * It runs main up to the first call of the method, and then makes the same call without main.
 */
final class MainTrial {
  /** The size that a main is likeliest to accept. */
  private static final int USUAL_DISKS = 3;

  private final RunPlan plan;
  private final Job job;

  /** Main's calls that went another way when we made them without it. */
  private final List<Recording> changed = new ArrayList<>();

  /** The n of each call that main made. */
  private final List<String> sizes = new ArrayList<>();

  private Job.Result seen;

  private MainTrial(RunPlan plan, Job job) {
    this.plan = plan;
    this.job = job;
  }

  static MainTrial of(Observer observer, Job job, JudgedRuns direct, Compiled compiled)
      throws IOException {
    MainTrial trial = new MainTrial(direct.plan(), job);
    // Without fields, a main can leave nothing behind for the method.
    if (!job.signature().isProgram()
        && compiled.main().isPresent()
        && compiled.has(Compiled.Trait.KEEPS_STATE)) {
      trial.run(observer, direct.firstFailure().orElseThrow());
    }
    return trial;
  }

  private void run(Observer observer, JudgedRun failing) throws IOException {
    int most = Math.max(USUAL_DISKS, failing.tower().n());
    List<GivenTower> typed = IntStream.of(most, 1, 2).mapToObj(plan::usualTower).toList();
    try {
      seen = observer.observe(job.underMain(typed));
    } catch (Unusable mainDoesNotCompile) {
      return;
    }
    for (Iterator<Recording> runs = seen.runs().iterator(); runs.hasNext(); ) {
      Recording underMain = runs.next();
      if (!underMain.calls().all().isEmpty()) {
        sizes.add(sizeOf(underMain));
        // After a call that never ends, there are no more runs.
        boolean isAlike =
            runs.hasNext()
                ? behaviour(underMain).equals(behaviour(runs.next()))
                : underMain.end().how() == failing.end().how();
        if (!isAlike) {
          changed.add(underMain);
        }
      }
    }
  }

  /**
   * Leaves out what may differ by chance: a message, a time that is printed, the depth of an
   * overflow.
   */
  private static List<Object> behaviour(Recording run) {
    return run.end().how() == Ending.OVERFLOWED
        ? List.of()
        : List.of(
            run.end().how(),
            run.end().thrown().split(":", 2)[0],
            run.circumstances().changedAField(),
            run.steps().stream().map(Step::move).toList(),
            run.circumstances().otherLines().stream()
                .filter(LineKind::isNearMiss)
                .map(LineKind::example)
                .toList());
  }

  boolean reachedTheCall() {
    return !sizes.isEmpty();
  }

  boolean changesTheCall() {
    return !changed.isEmpty();
  }

  Job.Result seen() {
    return seen;
  }

  /**
   * Returns the smallest of main's calls that is wrong beyond doubt. Without one there is no
   * verdict.
   */
  JudgedRuns failureUnderMain() throws Unusable {
    Map<GivenTower, Grader> graders = plan.usualTowers();
    return changed.stream()
        .flatMap(
            run ->
                graders.keySet().stream()
                    .filter(tower -> isGiven(run, tower))
                    .map(tower -> new JudgedRun(plan, run.about(tower), graders.get(tower))))
        .filter(run -> !run.isRight() && (!run.moves().isEmpty() || !run.ranToItsEnd()))
        .sorted(Comparator.comparing(run -> run.tower().n()))
        .map(run -> new JudgedRuns(plan, List.of(run), false, Optional::empty))
        .filter(this::isBeyondDoubt)
        .findFirst()
        .orElseThrow(this::needsItsMain);
  }

  private boolean isGiven(Recording run, GivenTower tower) {
    List<String> pegs = plan.signature().pegsAmong(run.calls().all().get(0).arguments());
    // The run was cut off as endless at the limit for the size that we typed, which main may
    // ignore.
    return tower.fewest() <= run.tower().mostMoves()
        && sizeOf(run).equals(Integer.toString(tower.n()))
        && pegs.equals(
            tower.pegsInOrder().stream().limit(pegs.size()).map(plan.names()::name).toList());
  }

  private String sizeOf(Recording run) {
    return run.calls().all().get(0).arguments().stream()
        .skip(plan.signature().roles().indexOf("n"))
        .findFirst()
        .orElse("");
  }

  private boolean isBeyondDoubt(JudgedRuns run) {
    try {
      new RunDoubts(run, seen.source()).refuseIfHindered();
      new ReadingDoubts(run, seen).refuseIfUnread();
      return true;
    } catch (Unusable doubt) {
      return false;
    }
  }

  private Unusable needsItsMain() {
    Calls.Entry call = changed.get(0).calls().all().get(0);
    boolean hasOneSize =
        sizes.size() > 1
            && Set.copyOf(sizes).size() == 1
            && plan.usualTowers().keySet().stream()
                .anyMatch(tower -> sizes.contains(Integer.toString(tower.n())));
    String cause =
        "It needs its main: %s(%s) behaves differently there than when it is called alone."
            .formatted(call.name(), String.join(", ", call.arguments()));
    Advice onSizes =
        hasOneSize
            ? new Advice(
                "If its main solves only that size, it also needs %s.",
                Advice.Kind.DISKS, sizes.get(0))
            : Advice.SIZES_OF_MAIN;
    return new NoVerdict(CANNOT_RUN, cause, "Make the method set up all that it needs.")
        .advising(Advice.WHOLE_PROGRAM, onSizes)
        .toThrow();
  }
}
