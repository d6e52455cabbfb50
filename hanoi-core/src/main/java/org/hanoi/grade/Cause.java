package org.hanoi.grade;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hanoi.grade.Diagnosis.Part;
import org.hanoi.text.internal.Numbers;

/** Why a solver fails, as far as the evidence goes. */
record Cause(Set<Part> parts, String words) {
  static final Cause UNKNOWN = new Cause(Set.of(), "");

  /** {@code zero} is asked only of a recursion that has run away, which does no harm twice. */
  static Cause of(Lab lab, List<Run> runs, boolean areAllRuns, Supplier<Optional<Run>> zero) {
    Run first = runs.get(0);
    // Any right base case ends the call for one disk or that for none.
    if (lab.isTextbook() && first.seen().ranAwayAtOnce()) {
      return zero.get().filter(run -> run.seen().ranAwayAtOnce()).isPresent()
          ? new Cause(
              Set.of(Part.BASE_CASE),
              "Its calls never end, even for zero disks: no base case stops them at n == 1 or at n == 0.")
          : fromAllRuns(lab, runs, areAllRuns, Optional::empty);
    }
    return fromAllRuns(
        lab, runs, areAllRuns, first.end().trace().isRunaway() ? zero : Optional::empty);
  }

  private static Cause fromAllRuns(
      Lab lab, List<Run> runs, boolean areAllRuns, Supplier<Optional<Run>> zero) {
    if (areAllRuns && lab.isTextbook()) {
      Suspects suspects = Suspects.of(runs, lab);
      // A base case of 1 that does not return looks like a call that skips past 0, except at 0.
      Optional<Run> endless =
          suspects.disagree() ? zero.get().filter(run -> run.seen().neverEnds()) : Optional.empty();
      if (endless.isPresent()) {
        suspects = Suspects.of(Stream.concat(endless.stream(), runs.stream()).toList(), lab);
      }
      if (!suspects.parts().isEmpty()) {
        return new Cause(suspects.parts(), suspects.describe());
      }
    }
    Run failing = runs.stream().filter(run -> !run.isRight()).findFirst().orElseThrow();
    String pattern = areAllRuns ? new Symptoms(lab, runs).pattern() : "";
    if (failing.seen().ranAwayAtOnce()) {
      pattern = "Its calls never end: they reach no base case.";
    }
    // Under other rules, the table alone does not show what is wrong with a move.
    boolean movesAreWrong = failing.rightAtFirst() < failing.moves().size();
    return new Cause(
        Set.of(),
        !lab.isTextbook() && movesAreWrong
            ? (aboutTheMoves(failing.verdict()) + " " + pattern).strip()
            : pattern);
  }

  /** A verdict's own "Solved" would read as praise for a program that fails. */
  private static String aboutTheMoves(Verdict verdict) {
    return verdict.isSolved()
        ? "It reaches the goal, but the shortest way takes %s."
            .formatted(Numbers.count(verdict.optimum(), "move"))
        : verdict.explanation();
  }
}
