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
   * Taller towers are made of towers this tall, so that the loop is entered often enough to be
   * compiled as a whole method.
   */
  private static final int TALLEST_LOOP = 12;

  private FastSolver() {}

  /** Moves the tower of disks {@code base + 1} to {@code base + n}. */
  static void solve(int n, int base, PegId from, PegId to, PegId via, MoveSink sink) {
    if (n > TALLEST_LOOP) {
      loopOfLoops(n, base, from, to, via, sink);
    } else if (n >= SMALL) {
      loop(n, base, from, to, via, sink);
    } else if (n > 0) {
      solve(n - 1, base, from, via, to, sink);
      sink.accept(base + n, from, to);
      solve(n - 1, base, via, to, from, sink);
    }
  }

  /** {@link #loop} one size up, with a counter as wide as the tower needs. */
  private static void loopOfLoops(int n, int base, PegId from, PegId to, PegId via, MoveSink sink) {
    int larger = n - TALLEST_LOOP;
    boolean[] trips = new boolean[larger + 1];
    PegId here = from;
    PegId next = larger % 2 == 0 ? to : via;
    PegId other = larger % 2 == 0 ? via : to;
    while (true) {
      loop(TALLEST_LOOP, base, here, next, other, sink);
      int bit = countUp(trips);
      if (bit == larger) {
        return;
      }
      boolean forward = (bit & 1) == 0;
      sink.accept(base + TALLEST_LOOP + 1 + bit, forward ? here : other, forward ? other : here);
      PegId left = here;
      here = next;
      next = other;
      other = left;
    }
  }

  /** Adds one, and returns the bit at which the carry stops. */
  private static int countUp(boolean[] bits) {
    int bit = 0;
    while (bits[bit]) {
      bits[bit++] = false;
    }
    bits[bit] = true;
    return bit;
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
