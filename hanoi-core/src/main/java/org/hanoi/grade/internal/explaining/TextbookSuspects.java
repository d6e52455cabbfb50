package org.hanoi.grade.internal.explaining;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hanoi.grade.Diagnosis.Part;
import org.hanoi.grade.internal.judging.JudgedRun;
import org.hanoi.grade.internal.judging.JudgedRuns;
import org.hanoi.grade.internal.judging.RunPlan;

/**
 * The simplest sets of bugs that make the textbook function behave exactly as a solver did. Other
 * code can make the same moves, so a match counts only if the call stack does not speak against it.
 */
record TextbookSuspects(List<List<TextbookBug>> matches, JudgedRuns runs) {
  static TextbookSuspects of(JudgedRuns runs) {

    boolean recursed = !runs.areOfALoop();
    Optional<JudgedRun> endless = runs.first(run -> run.seen().neverEnds());
    // The textbook function goes on for ever only by calling deeper. "while" for "if" does not.
    boolean loops = recursed && endless.isPresent() && !endless.get().end().trace().isRunaway();
    if (loops || runs.neverMove()) {
      return new TextbookSuspects(List.of(), runs);
    }
    List<List<TextbookBug>> matches = matches(runs, bugs -> bugs.stream().map(List::of));
    // Two bugs would also fit one slip in a loop: it never ends, returns early, or prints its
    // parameters.
    boolean mayBeTheLoop =
        !recursed && (endless.isPresent() || runs.each(TextbookSuspects::usesOneWay));
    if (!matches.isEmpty() || mayBeTheLoop) {
      // Code that is told no pegs, and does not recurse, may have no peg parameters at all.
      boolean hasPegs = recursed || runs.plan().signature().roles().contains("from");
      return new TextbookSuspects(
          matches.stream()
              .filter(bugs -> hasPegs || bugs.get(0).part() != Part.PARAMETERS)
              .toList(),
          runs);
    }
    matches =
        matches(
            runs,
            bugs ->
                Stream.concat(pairs(bugs), Stream.of(List.of(TextbookBug.decrement(!recursed)))));
    return new TextbookSuspects(matches, runs);
  }

  private static boolean usesOneWay(JudgedRun run) {
    return run.moves().stream().map(move -> List.of(move.from(), move.to())).distinct().count()
        <= 1;
  }

  private static Stream<List<TextbookBug>> pairs(List<TextbookBug> bugs) {
    return IntStream.range(0, bugs.size())
        .boxed()
        .flatMap(
            i ->
                bugs.stream()
                    .skip(i + 1L)
                    .filter(other -> !other.place().equals(bugs.get(i).place()))
                    .map(other -> List.of(bugs.get(i), other)));
  }

  private static List<List<TextbookBug>> matches(
      JudgedRuns runs, Function<List<TextbookBug>, Stream<List<TextbookBug>>> sets) {
    RunPlan plan = runs.plan();
    List<List<TextbookBug>> matches = new ArrayList<>();
    for (TextbookSolver.Style style : TextbookSolver.Style.ALL) {
      for (List<TextbookBug> bugs :
          sets.apply(TextbookBug.all(style, plan.signature(), runs.areOfALoop())).toList()) {
        TextbookSolver solver = new TextbookSolver(style);
        bugs.forEach(bug -> bug.plant().accept(solver));
        if (runs.each(run -> new TextbookReplay(solver, run, plan.namesDisks()).agrees())) {
          matches.add(bugs);
        }
      }
    }
    return matches;
  }

  /** Returns whether its only fault is that it takes its three steps backwards. */
  boolean areJustReversed() {
    TextbookSolver solver = new TextbookSolver(TextbookSolver.Style.ALL.get(0));
    matches.stream().limit(1).flatMap(List::stream).forEach(bug -> bug.plant().accept(solver));
    return parts().equals(Set.of(Part.ORDER))
        && solver.order.equals(List.of(solver.secondCall, solver.move, solver.firstCall));
  }

  boolean disagree() {
    return !matches.isEmpty() && parts().isEmpty();
  }

  /** Returns the parts that every match blames, or none if the matches disagree. */
  Set<Part> parts() {
    List<Set<Part>> blamed =
        matches.stream()
            .map(bugs -> bugs.stream().map(TextbookBug::part).collect(toSet()))
            .distinct()
            .toList();
    return blamed.size() == 1
        ? Collections.unmodifiableSet(EnumSet.copyOf(blamed.get(0)))
        : Set.of();
  }

  /** Words each faulty part, in as much detail as the matches agree on. */
  String describe() {
    List<String> sentences = new ArrayList<>();
    for (Part part : parts()) {
      List<String> faults =
          matches.stream()
              .map(
                  bugs ->
                      bugs.stream()
                          .filter(bug -> bug.part() == part)
                          .map(TextbookBug::fault)
                          .collect(joining(", and ")))
              .distinct()
              .toList();
      String fault =
          faults.size() == 1
              ? faults.get(0)
              : "with a fault in its " + TextbookBug.nameOf(part, runs.areOfALoop());
      sentences.add(
          (sentences.isEmpty() ? "Your moves are those of a solver " : "It is also one ")
              + fault
              + ". "
              + TextbookBug.remedy(part, runs.plan().signature()));
    }
    return String.join(" ", sentences);
  }
}
