package org.hanoi.grade.internal.judging;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.hanoi.grade.internal.running.Calls;
import org.hanoi.grade.internal.running.Trace;
import org.hanoi.grade.internal.source.Routines;

/**
 * How the calls of one method or lambda nest in one run.
 *
 * @param depth the most that were open at once
 * @param depthAtAMove the most that were open as a move was made
 * @param place where it first led to a call of itself, as "Hanoi.java line 4, in hanoi"; or ""
 */
public record Nesting(JudgedRun run, int depth, int depthAtAMove, String place) {
  /**
   * Returns the first run that shows a recursion. The calls of one method must nest deeper as n
   * grows. And it must be the declared method, or make moves at those depths, or branch and be more
   * than arithmetic.
   */
  static Optional<Nesting> ofRecursion(
      List<JudgedRun> runs, boolean isComplete, Routines routines) {
    Map<Integer, JudgedRun> bySize = new TreeMap<>();
    runs.forEach(run -> bySize.putIfAbsent(run.tower().n(), run));
    Set<Integer> methods = new LinkedHashSet<>();
    Set<Integer> branching = new HashSet<>();
    for (JudgedRun run : bySize.values()) {
      run.seen().calls().all().forEach(call -> methods.add(call.method()));
      branching.addAll(run.seen().calls().branching());
    }
    for (int method : methods) {
      List<Nesting> sizes = bySize.values().stream().map(run -> of(run, method)).toList();
      // move(a, b) may call move(b, a) once. If the runs stopped early, that looks like growth.
      boolean movesDeeper = grows(sizes, Nesting::depthAtAMove, isComplete ? 1 : 2);
      boolean solves =
          routines.isDeclared(method)
              || movesDeeper
              || (branching.contains(method) && !routines.isArithmetic(method));
      if (solves && grows(sizes, Nesting::depth, 1)) {
        return sizes.stream().filter(each -> each.depth > 1).findFirst();
      }
    }
    return Optional.empty();
  }

  /** For code whose calls were not watched: the first run with two calls of a method at a move. */
  static Optional<Nesting> onTheCallStack(List<JudgedRun> runs) {
    return runs.stream()
        .filter(
            run -> run.seen().steps().stream().anyMatch(step -> step.print().trace().depth() > 1))
        .findFirst()
        .map(run -> new Nesting(run, 2, 2, ""));
  }

  /** Compares the larger half of the sizes with the smaller half, or one size with the floor. */
  private static boolean grows(List<Nesting> sizes, ToIntFunction<Nesting> depth, int floor) {
    int half = sizes.size() == 1 ? 0 : (sizes.size() + 1) / 2;
    int smaller = sizes.stream().limit(half).mapToInt(depth).reduce(floor, Math::max);
    int larger = sizes.stream().skip(half).mapToInt(depth).reduce(0, Math::max);
    return larger > smaller || larger >= Trace.RUNAWAY;
  }

  private static Nesting of(JudgedRun run, int method) {
    List<Calls.Entry> calls = run.seen().calls().all();
    int[] open = new int[calls.size()];
    String place = "";
    for (int i = 0; i < open.length; i++) {
      Calls.Entry call = calls.get(i);
      open[i] =
          (call.caller() == Calls.NOWHERE ? 0 : open[call.caller()])
              + (call.method() == method ? 1 : 0);
      if (open[i] > 1 && place.isEmpty()) {
        place = call.site().map(site -> Trace.describe(site.place())).orElse("");
      }
    }
    int atAMove =
        run.seen().steps().stream()
            .mapToInt(step -> step.print().index())
            .filter(index -> index >= 0 && index < open.length)
            .map(index -> open[index])
            .reduce(0, Math::max);
    return new Nesting(run, IntStream.of(open).reduce(0, Math::max), atAMove, place);
  }
}
