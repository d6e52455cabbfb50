package org.hanoi.grade;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hanoi.grade.Diagnosis.Part;

/**
 * The simplest sets of bugs that make the textbook function behave exactly as a solver did. Other
 * code can make the same moves, so a match counts only if the call stack does not speak against it.
 */
record Suspects(List<List<Bug>> matches, Lab lab) {
  static Suspects of(List<Run> runs, Lab lab) {
    boolean recursed =
        runs.stream().anyMatch(run -> run.seen().recursed() || run.end().trace().isRunaway());
    Optional<Run> endless = runs.stream().filter(run -> run.seen().neverEnds()).findFirst();
    // The textbook function goes on for ever only by calling deeper. "while" for "if" does not.
    boolean loops = recursed && endless.isPresent() && !endless.get().end().trace().isRunaway();
    if (loops || runs.stream().allMatch(run -> run.moves().isEmpty())) {
      return new Suspects(List.of(), lab);
    }
    List<List<Bug>> matches = matches(runs, lab, bugs -> bugs.stream().map(List::of));
    // Two bugs would also fit one slip in a loop: it never ends, returns early, or prints its
    // parameters.
    boolean mayBeTheLoop =
        !recursed && (endless.isPresent() || runs.stream().allMatch(Suspects::usesOneWay));
    if (!matches.isEmpty() || mayBeTheLoop) {
      // Code that is told no pegs, and does not recurse, may have no peg parameters at all.
      boolean hasPegs = recursed || lab.signature().roles().contains("from");
      return new Suspects(
          matches.stream()
              .filter(bugs -> hasPegs || bugs.get(0).part() != Part.PARAMETERS)
              .toList(),
          lab);
    }
    matches =
        matches(runs, lab, bugs -> Stream.concat(pairs(bugs), Stream.of(List.of(Bug.decrement()))));
    return new Suspects(matches, lab);
  }

  private static boolean usesOneWay(Run run) {
    return run.moves().stream().map(move -> List.of(move.from(), move.to())).distinct().count()
        <= 1;
  }

  private static Stream<List<Bug>> pairs(List<Bug> bugs) {
    return IntStream.range(0, bugs.size())
        .boxed()
        .flatMap(
            i ->
                bugs.stream()
                    .skip(i + 1L)
                    .filter(other -> !other.place().equals(bugs.get(i).place()))
                    .map(other -> List.of(bugs.get(i), other)));
  }

  private static List<List<Bug>> matches(
      List<Run> runs, Lab lab, Function<List<Bug>, Stream<List<Bug>>> sets) {
    List<List<Bug>> matches = new ArrayList<>();
    for (Textbook.Style style : Textbook.Style.ALL) {
      for (List<Bug> bugs : sets.apply(Bug.all(style, lab.signature())).toList()) {
        Textbook solver = new Textbook(style);
        bugs.forEach(bug -> bug.plant().accept(solver));
        if (runs.stream().allMatch(run -> solver.explains(run, lab.namesDisks()))) {
          matches.add(bugs);
        }
      }
    }
    return matches;
  }

  boolean disagree() {
    return !matches.isEmpty() && parts().isEmpty();
  }

  /** Returns the parts that every match blames, or none if the matches disagree. */
  Set<Part> parts() {
    List<Set<Part>> blamed =
        matches.stream()
            .map(bugs -> bugs.stream().map(Bug::part).collect(toSet()))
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
                          .map(Bug::fault)
                          .collect(joining(", and ")))
              .distinct()
              .toList();
      String fault =
          faults.size() == 1
              ? faults.get(0)
              : "with a fault in its " + part.name().toLowerCase(Locale.ROOT).replace('_', ' ');
      sentences.add(
          (sentences.isEmpty() ? "Your moves are those of a solver " : "It is also one ")
              + fault
              + ". "
              + Bug.remedy(part, lab.signature()));
    }
    return String.join(" ", sentences);
  }
}
