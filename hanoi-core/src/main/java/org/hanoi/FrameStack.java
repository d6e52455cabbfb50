package org.hanoi;

/**
 * The calls that wait in {@link IterativeSolver}. The frames are made once and reused. They are
 * linked, which spares an array's bounds checks, and hold pegs by index, since storing a reference
 * costs garbage-collector work and an int does not.
 */
final class FrameStack {
  /** Indexed with "& 7", which shows the compiler that no bounds check is needed. */
  private static final PegId[] PEGS = PegId.values();

  /** The newest call, or the unused frame under all of them. */
  private Call top = new Call();

  FrameStack(int capacity) {
    Call frame = top;
    for (int i = 0; i < capacity; i++) {
      frame.above = new Call();
      frame.above.below = frame;
      frame = frame.above;
    }
  }

  boolean isEmpty() {
    return top.below == null;
  }

  void push(int n, PegId from, PegId to, PegId via) {
    Call call = top.above;
    top = call;
    call.n = n;
    call.from = from.index();
    call.to = to.index();
    call.via = via.index();
  }

  /** Returns the newest call, which is valid until the next push. */
  Call pop() {
    Call call = top;
    top = call.below;
    return call;
  }

  static final class Call {
    private Call above;
    private Call below;
    private int n;
    private int from;
    private int to;
    private int via;

    int n() {
      return n;
    }

    PegId from() {
      return PEGS[from & 7];
    }

    PegId to() {
      return PEGS[to & 7];
    }

    PegId via() {
      return PEGS[via & 7];
    }
  }
}
