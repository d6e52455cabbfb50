package org.hanoi;

/**
 * The moves of {@link RecursiveSolver}, with almost no work between them.
 *
 * <p>The four smallest disks travel as one tower, always the same way round the pegs, and a larger
 * disk moves once after each trip. So one loop body of sixteen moves makes the whole solution.
 */
final class FastSolver {
  private static final int SMALL = 4;

  /**
   * Taller towers are split by recursion. No counter can overflow that way, and the loop is entered
   * often enough to be compiled as a whole method.
   */
  private static final int TALLEST_LOOP = 12;

  private FastSolver() {}

  /** Moves the tower of disks {@code base + 1} to {@code base + n}. */
  static void solve(int n, int base, PegId from, PegId to, PegId via, MoveSink sink) {
    if (n >= SMALL && n <= TALLEST_LOOP) {
      loop(n, base, from, to, via, sink);
    } else if (n > 0) {
      solve(n - 1, base, from, via, to, sink);
      sink.accept(base + n, from, to);
      solve(n - 1, base, via, to, from, sink);
    }
  }

  private static void loop(int n, int base, PegId from, PegId to, PegId via, MoveSink sink) {
    int trips = 1 << (n - SMALL);
    boolean startsAtTarget = (n - SMALL) % 2 == 0;
    PegId here = from;
    PegId next = startsAtTarget ? to : via;
    PegId other = startsAtTarget ? via : to;
    for (int trip = 1; ; trip++) {
      threeDisks(base, here, other, next, sink);
      sink.accept(base + 4, here, next);
      threeDisks(base, other, next, here, sink);
      if (trip == trips) {
        return;
      }
      // Larger disks take turns like the bits of a counter, and neighbours circle opposite ways.
      int bit = Integer.numberOfTrailingZeros(trip);
      boolean forward = (bit & 1) == 0;
      sink.accept(base + SMALL + 1 + bit, forward ? here : other, forward ? other : here);
      PegId left = here;
      here = next;
      next = other;
      other = left;
    }
  }

  private static void threeDisks(int base, PegId from, PegId to, PegId via, MoveSink sink) {
    sink.accept(base + 1, from, to);
    sink.accept(base + 2, from, via);
    sink.accept(base + 1, to, via);
    sink.accept(base + 3, from, to);
    sink.accept(base + 1, via, from);
    sink.accept(base + 2, via, to);
    sink.accept(base + 1, from, to);
  }
}
