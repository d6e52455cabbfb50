package org.hanoi.benchmarks.runner;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Says for each n whether recursion or its rival was faster, or that the run cannot tell. The
 * rivals are the two stacks, and the user's own solvers.
 */
final class Lesson {
  /**
   * The same work can differ by 20% within a run, whatever the intervals say. This is well clear.
   */
  static final double NOISE = 1.3;

  /** The solvers that the lesson is about. Tables and charts begin with them. */
  static final List<String> SOLVERS = List.of("RECURSIVE", "ITERATIVE", "DEQUE_OF_FRAMES");

  private Lesson() {}

  /** Returns where a solver stands among the others, which all share the last place. */
  static int placeOf(String solver) {
    return SOLVERS.contains(solver) ? SOLVERS.indexOf(solver) : SOLVERS.size();
  }

  static String of(List<Score> scores) {
    StringBuilder text = new StringBuilder();
    text.append(of(scores, "ITERATIVE", "the explicit stack"));
    text.append(of(scores, "DEQUE_OF_FRAMES", "the ArrayDeque of frames"));
    scores.stream()
        .filter(score -> score.row().isOwn())
        .map(score -> score.row().solver())
        .distinct()
        .forEach(solver -> text.append(of(scores, solver, solver)));
    return text.toString();
  }

  private static String of(List<Score> scores, String solver, String name) {
    StringBuilder text = new StringBuilder();
    for (Score rival : scores) {
      Row row = rival.row();
      if (row.solver().equals(solver) && rival.isTime()) {
        String sink = row.method().startsWith(Row.OWN_SINK) ? " (" + row.method() + ")" : "";
        rival
            .baselineAmong(scores)
            .map(recursion -> compare(recursion, rival, name))
            .ifPresent(found -> text.append("At " + row.n() + " disks, " + found + sink + ".\n"));
      }
    }
    return text.toString();
  }

  /** The sentence about the user's solver begins with its name, so that they find it. */
  private static String compare(Score recursion, Score rival, String name) {
    boolean isOwn = rival.row().isOwn();
    boolean rivalLeads = rival.nanos() < recursion.nanos();
    Score faster = rivalLeads ? rival : recursion;
    Score slower = rivalLeads ? recursion : rival;
    Optional<String> doubt = doubt(faster, slower);
    if (doubt.isPresent()) {
      return isOwn
          ? name + " is not ranked, as this run cannot tell it from recursion: " + doubt.get()
          : "this run cannot tell recursion from " + name + ": " + doubt.get();
    }
    String took =
        String.format(Locale.ROOT, " took %.2f times as long", slower.nanos() / faster.nanos());
    if (rivalLeads) {
      return name + " was faster: recursion" + took;
    }
    return isOwn ? name + took + ": recursion was faster" : "recursion was faster: " + name + took;
  }

  /** Returns why no winner can be named, if none can. */
  private static Optional<String> doubt(Score faster, Score slower) {
    if (faster.row().setting().isDistorted()) {
      return Optional.of("the rows distort each other");
    }
    if (slower.nanos() / faster.nanos() <= NOISE) {
      return Optional.of("their times are within 30% of each other, which noise can cause");
    }
    if (!faster.hasInterval() || !slower.hasInterval()) {
      return Optional.of("there were too few iterations");
    }
    if (faster.nanos() + faster.error() >= slower.nanos() - slower.error()) {
      return Optional.of("their intervals overlap");
    }
    return Optional.empty();
  }
}
