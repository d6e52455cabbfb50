package org.hanoi.benchmarks.runner;

import java.util.List;
import java.util.Locale;

/**
 * Says for each n whether recursion or the explicit stack was faster, or that the run cannot tell.
 */
final class Lesson {
  /**
   * The same work can differ by 20% within a run, whatever the intervals say. This is well clear.
   */
  private static final double NOISE = 1.3;

  private Lesson() {}

  static String of(List<Score> scores) {
    StringBuilder text = new StringBuilder();
    for (Score stack : scores) {
      for (Score recursion : scores) {
        if (stack.row().solver().equals("ITERATIVE")
            && stack.isTime()
            && stack.row().setting().equals(recursion.row().setting())
            && stack.row().isComparedWith(recursion.row())) {
          text.append("At " + stack.row().n() + " disks, " + compare(recursion, stack) + ".\n");
        }
      }
    }
    return text.toString();
  }

  private static String compare(Score recursion, Score stack) {
    boolean recursionLeads = recursion.nanos() < stack.nanos();
    Score faster = recursionLeads ? recursion : stack;
    Score slower = recursionLeads ? stack : recursion;
    double ratio = slower.nanos() / faster.nanos();
    String doubt = "this run cannot tell recursion from the explicit stack: ";
    if (stack.row().setting().isDistorted()) {
      return doubt + "the rows distort each other";
    }
    if (ratio <= NOISE) {
      return doubt + "their times are within 30% of each other, which noise can cause";
    }
    if (!faster.hasInterval() || !slower.hasInterval()) {
      return doubt + "there were too few iterations";
    }
    if (faster.nanos() + faster.error() >= slower.nanos() - slower.error()) {
      return doubt + "their intervals overlap";
    }
    return String.format(
        Locale.ROOT,
        "%s was faster: %s took %.2f times as long",
        name(recursionLeads),
        name(!recursionLeads),
        ratio);
  }

  private static String name(boolean isRecursion) {
    return isRecursion ? "recursion" : "the explicit stack";
  }
}
