package org.hanoi;

import java.util.stream.Stream;

/**
 * {@link RecursiveSolver} with an explicit stack in place of the call stack: the same base case and
 * the same moves. A call waits on the stack while the way is cleared for it. Restacking is the last
 * thing a call does, so that needs no frame. Time: 2^n - 1 moves. Space: n - 1 frames, reused.
 */
final class IterativeSolver {
  private static final PegId[] PEGS = PegId.values();

  private IterativeSolver() {}

  /** Moves a tower of {@code n} disks, where {@code n} is at least 1. Pegs go by their index. */
  static void solve(int n, int from, int to, int via, MoveSink sink) {
    Frame[] stack = Stream.generate(Frame::new).limit(n - 1).toArray(Frame[]::new);
    int depth = 0;
    while (true) {
      while (n > 1) {
        Frame call = stack[depth++].set(n, from, to, via); // push
        n = call.n - 1; // clear the way: solve(n - 1, from, via, to)
        to = call.via;
        via = call.to;
      }
      sink.accept(1, PEGS[from], PEGS[to]); // the base case
      if (depth == 0) {
        return;
      }
      Frame call = stack[--depth]; // pop
      sink.accept(call.n, PEGS[call.from], PEGS[call.to]); // move the largest disk
      n = call.n - 1; // restack: solve(n - 1, via, to, from)
      from = call.via;
      to = call.to;
      via = call.from;
    }
  }

  /** A waiting call. Storing a reference costs garbage-collector work, and an int does not. */
  private static final class Frame {
    int n;
    int from;
    int to;
    int via;

    Frame set(int n, int from, int to, int via) {
      this.n = n;
      this.from = from;
      this.to = to;
      this.via = via;
      return this;
    }
  }
}
