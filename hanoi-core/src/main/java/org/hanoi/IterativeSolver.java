package org.hanoi;

/**
 * {@link RecursiveSolver} with an explicit stack in place of the call stack: the same base case and
 * the same moves. A call waits on the stack while the way is cleared for it. Restacking is the last
 * thing a call does, so that needs no frame. Time: 2^n - 1 moves. Space: n - 1 frames, reused.
 */
final class IterativeSolver {
  private IterativeSolver() {}

  /** Moves a tower of {@code n} disks, where {@code n} is at least 1. */
  static void solve(int n, PegId from, PegId to, PegId via, MoveSink sink) {
    FrameStack stack = new FrameStack(n);
    while (true) {
      while (n > 1) {
        stack.push(n, from, to, via);
        PegId target = to; // clear the way: solve(n - 1, from, via, to)
        to = via;
        via = target;
        n--;
      }
      sink.accept(1, from, to); // the base case
      if (stack.isEmpty()) {
        return;
      }
      FrameStack.Call call = stack.pop();
      sink.accept(call.n(), call.from(), call.to()); // move the largest disk
      n = call.n() - 1; // restack: solve(n - 1, via, to, from)
      from = call.via();
      to = call.to();
      via = call.from();
    }
  }
}
