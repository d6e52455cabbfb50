package org.hanoi.grade;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hanoi.grade.Diagnosis.Part;

/** The simplest sets of bugs that make the textbook function behave exactly as a solver did. */
record Suspects(List<List<Bug>> matches) {
  static Suspects of(List<Run> runs, boolean namesDisks) {
    // A solver that never moves may just as well print, or be empty.
    if (runs.stream().allMatch(run -> run.moves().isEmpty())) {
      return new Suspects(List.of());
    }
    List<List<Bug>> matches = matches(runs, namesDisks, bugs -> bugs.stream().map(List::of));
    return new Suspects(matches.isEmpty() ? matches(runs, namesDisks, Suspects::pairs) : matches);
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
      List<Run> runs, boolean namesDisks, Function<List<Bug>, Stream<List<Bug>>> sets) {
    List<List<Bug>> matches = new ArrayList<>();
    for (Textbook.Style style : Textbook.Style.ALL) {
      for (List<Bug> bugs : sets.apply(Bug.all(style)).toList()) {
        Textbook solver = new Textbook(style);
        bugs.forEach(bug -> bug.plant().accept(solver));
        if (runs.stream().allMatch(run -> solver.explains(run, namesDisks))) {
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
              + Bug.remedy(part));
    }
    return String.join(" ", sentences);
  }
}
