package org.hanoi.grade;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.Solver;
import org.hanoi.text.internal.Numbers;

/**
 * Tells a student whether a solver is right and, where its moves pin that down, which part of it is
 * wrong. Immutable.
 *
 * <pre>{@code
 * Solver submitted = (n, from, to, via, sink) -> Hanoi.solve(n, from, via, to, sink);
 * Diagnosis diagnosis = Diagnosis.of(submitted);
 * diagnosis.faultyParts(); // [PARAMETERS]
 * System.out.println(diagnosis.explanation());
 * }</pre>
 *
 * <p>It sees only the moves, never the code. It names parts when the textbook function with one or
 * two bugs makes exactly those moves, and all such functions with the fewest bugs agree on where
 * they are. Otherwise it says only what it saw.
 */
public final class Diagnosis {
  /** The parts of the textbook function. */
  public enum Part {
    /** The order in which it takes its pegs. */
    PARAMETERS,
    /** Where the calls end. */
    BASE_CASE,
    /** The call that clears the way. */
    FIRST_CALL,
    /** The move of disk n. */
    MOVE,
    /** The call that restacks. */
    SECOND_CALL,
    /** The order of the two calls and the move. */
    ORDER
  }

  private static final int MOST_DISKS = 8;
  private static final Run.Arguments ZERO = new Run.Arguments(0, PegId.A, PegId.C, PegId.B);
  private static final List<String> PEG_ORDERS = List.of("ACB", "ABC", "BAC", "BCA", "CAB", "CBA");

  private final Optional<Run> failure;
  private final boolean namesDisks;
  private final Set<Part> faultyParts;
  private final String explanation;

  private Diagnosis(
      Optional<Run> failure, boolean namesDisks, Set<Part> faultyParts, String explanation) {
    this.failure = failure;
    this.namesDisks = namesDisks;
    this.faultyParts = faultyParts;
    this.explanation = explanation;
  }

  /**
   * Runs a solver for 1 to 8 disks, with the pegs A to C in every order. It may also try 0 disks,
   * where a failure is only a remark. It survives whatever the solver throws, and stops endless
   * moves. It runs on the caller's thread, so it cannot stop a loop that makes no move.
   */
  public static Diagnosis of(Solver solver) {
    return examine(requireNonNull(solver, "solver"), true);
  }

  /** Does what {@link #of} does, for a solver that names only pegs. Its disk may be any number. */
  public static Diagnosis ignoringDisks(Solver solver) {
    return examine(requireNonNull(solver, "solver"), false);
  }

  private static Diagnosis examine(Solver solver, boolean namesDisks) {
    List<Run> runs = runs(solver, namesDisks);
    Optional<Run> failure = runs.stream().filter(run -> !run.isRight(namesDisks)).findFirst();
    if (failure.isEmpty()) {
      Run zero = Run.of(solver, ZERO, namesDisks);
      String remark =
          zero.isRight(namesDisks)
              ? ""
              : " A remark: it does not handle zero disks, which need no move. "
                  + Symptoms.ending(zero);
      return new Diagnosis(
          failure,
          namesDisks,
          Set.of(),
          "Your solver is right for 1 to " + MOST_DISKS + " disks." + remark);
    }
    Run run = failure.get();
    Symptoms symptoms = new Symptoms(runs, namesDisks);
    Set<Part> parts;
    String cause;
    if (run.ending() == Run.Ending.OVERFLOWED && run.moves().isEmpty()) {
      parts = Set.of(Part.BASE_CASE);
      cause = "Its calls never end: either there is no base case, or n never reaches it.";
    } else {
      Suspects suspects = Suspects.of(runs, namesDisks);
      if (suspects.disagree() && runs.get(0).neverEnds()) {
        // A base case of 1 that does not return looks like a call that skips past 0, except at 0.
        Run zero = Run.of(solver, ZERO, namesDisks);
        suspects =
            zero.neverEnds()
                ? Suspects.of(Stream.concat(Stream.of(zero), runs.stream()).toList(), namesDisks)
                : suspects;
      }
      parts = suspects.parts();
      cause = parts.isEmpty() ? symptoms.pattern() : suspects.describe();
    }
    Run.Arguments call = run.arguments();
    String text =
        "Your solver fails for %s, from %s to %s via %s. %s\n%s%s"
            .formatted(
                Numbers.count(call.n(), "disk"),
                call.from(),
                call.to(),
                call.via(),
                Symptoms.ending(run),
                symptoms.sideBySide(run),
                cause);
    return new Diagnosis(failure, namesDisks, parts, text.strip());
  }

  /** Stops at an exception: no bug in the list throws one, and running out of memory is slow. */
  private static List<Run> runs(Solver solver, boolean namesDisks) {
    List<Run> runs = new ArrayList<>();
    for (int n = 1; n <= MOST_DISKS; n++) {
      for (String pegs : PEG_ORDERS) {
        Run run =
            Run.of(
                solver,
                new Run.Arguments(
                    n,
                    PegId.of(pegs.charAt(0)),
                    PegId.of(pegs.charAt(1)),
                    PegId.of(pegs.charAt(2))),
                namesDisks);
        runs.add(run);
        if (run.ending() == Run.Ending.THREW) {
          return runs;
        }
      }
    }
    return runs;
  }

  /** Returns whether every run from 1 to 8 disks made the fewest moves, and then returned. */
  public boolean passed() {
    return failure.isEmpty();
  }

  /** Returns the fewest disks for which the solver fails. Empty if it passed. */
  public OptionalInt smallestFailingDisks() {
    return failure.stream().mapToInt(run -> run.arguments().n()).findFirst();
  }

  /** Returns the parts that are wrong. Empty if it passed, or its moves do not pin them down. */
  public Set<Part> faultyParts() {
    return faultyParts;
  }

  /**
   * Returns the verdict on the smallest failing run, with its moves kept for a replay. Empty if the
   * solver passed. It judges the moves alone, so it is optimal if the solver threw only after them.
   */
  public Optional<Verdict> verdict() {
    return failure.map(this::grade);
  }

  private Verdict grade(Run run) {
    Run.Arguments call = run.arguments();
    return Grader.of(Position.tower(call.n(), call.from()), Position.tower(call.n(), call.to()))
        .withMoveLimit(Run.MOST_MOVES)
        .withMovesKept()
        .run(
            attempt -> {
              for (Move move : run.moves()) {
                if (namesDisks) {
                  attempt.accept(move.disk(), move.from(), move.to());
                } else {
                  attempt.move(move.from(), move.to());
                }
              }
            });
  }

  /** Returns a few lines for the student, with the failing moves beside the right ones. */
  public String explanation() {
    return explanation;
  }

  /** Returns the explanation. */
  @Override
  public String toString() {
    return explanation;
  }
}
