package org.hanoi.grade.internal.running;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The calls that are open at one moment.
 *
 * @param lines where the student's own calls stand, the innermost first; empty if that is not known
 * @param depth the most open calls of any one method
 */
public record Trace(List<String> lines, int depth) {
  public static final Trace NONE = new Trace(List.of(), 0);

  private static final int MOST_FRAMES = 128;

  /** No recursion on 8 disks that ends gets this deep. */
  private static final int RUNAWAY = 24;

  private static final StackWalker WALKER =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  static Trace now() {
    // The descriptor tells solve(n) from the solve(n, from, to, via) that it calls.
    return WALKER.walk(
        frames ->
            of(
                frames.iterator(),
                StackWalker.StackFrame::toStackTraceElement,
                StackWalker.StackFrame::getDescriptor));
  }

  static Trace of(StackTraceElement[] stack) {
    return of(List.of(stack).iterator(), frame -> frame, frame -> "");
  }

  private static <F> Trace of(
      Iterator<F> frames, Function<F, StackTraceElement> place, Function<F, String> descriptor) {
    List<String> lines = new ArrayList<>();
    Map<List<String>, Integer> open = new HashMap<>();
    int depth = 0;
    for (int seen = 0; seen < MOST_FRAMES && frames.hasNext(); seen++) {
      F each = frames.next();
      StackTraceElement frame = place.apply(each);
      String owner = frame.getClassName();
      if (owner.equals(Recorder.class.getName()) && frame.getMethodName().equals("run")) {
        break; // the rest is the teacher's
      }
      if (owner.startsWith("java.") || owner.startsWith("jdk.") || owner.startsWith("sun.")) {
        continue;
      }
      if (!owner.startsWith(Trace.class.getPackageName())) {
        depth =
            Math.max(
                depth,
                open.merge(
                    List.of(owner, frame.getMethodName(), descriptor.apply(each)),
                    1,
                    Integer::sum));
      }
      if (frame.getLineNumber() > 0 && !isInTheLibrary(owner)) {
        lines.add(
            frame.getFileName()
                + " line "
                + frame.getLineNumber()
                + ", in "
                + frame.getMethodName());
      }
    }
    return new Trace(lines, depth);
  }

  private static boolean isInTheLibrary(String name) {
    try {
      return name.startsWith("org.hanoi.")
          && Class.forName(name, false, Trace.class.getClassLoader())
              .getProtectionDomain()
              .equals(Trace.class.getProtectionDomain());
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  public boolean isRunaway() {
    return depth >= RUNAWAY;
  }

  Trace withoutLines() {
    return new Trace(List.of(), depth);
  }
}
