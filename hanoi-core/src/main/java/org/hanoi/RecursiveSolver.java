package org.hanoi;

/**
 * The textbook solution. To move a tower: clear the way, move its largest disk, restack.
 *
 * <p>{@link IterativeSolver} is the same algorithm on an explicit stack, with the same base case
 * and the same moves. Time: 2^n - 1 calls, one move each. Space: n frames on the call stack.
 */
final class RecursiveSolver {
  private RecursiveSolver() {}

  /** Moves a tower of {@code n} disks, where {@code n} is at least 1. */
  static void solve(int n, PegId from, PegId to, PegId via, MoveSink sink) {
    if (n == 1) {
      sink.accept(1, from, to); // the base case
      return;
    }
    solve(n - 1, from, via, to, sink); // clear the way
    sink.accept(n, from, to); // move the largest disk
    solve(n - 1, via, to, from, sink); // restack
  }
}
