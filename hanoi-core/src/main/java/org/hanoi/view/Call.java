package org.hanoi.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.hanoi.PegId;
import org.hanoi.Recursion;
import org.hanoi.text.internal.PegNames;

/**
 * One call in a {@link CallTree}.
 *
 * @param moveNumber that of its own move, counted from 1; 0 for an empty call
 * @param inner the two calls that it makes, or none
 */
record Call(int n, PegId from, PegId to, PegId via, int moveNumber, List<Call> inner) {
  private static final int MAX_DISKS = 5;

  static Optional<Call> rootOf(Recursion recursion) {
    Recorder recorder = new Recorder();
    recursion.trace(recorder);
    return recorder.innerCalls.pop().stream().findFirst();
  }

  String signature(PegNames names) {
    return "solve(%s, %s, %s, %s)".formatted(n, names.name(from), names.name(to), names.name(via));
  }

  String move(PegNames names) {
    return "%s. disk %s: %s to %s".formatted(moveNumber, n, names.name(from), names.name(to));
  }

  /** Returns the size of the smallest board that has its three pegs. */
  int pegCount() {
    return 1 + Math.max(from.index(), Math.max(to.index(), via.index()));
  }

  private static final class Recorder implements Recursion.Listener {
    private final Deque<List<Call>> innerCalls = new ArrayDeque<>(List.of(new ArrayList<>()));
    private final Deque<Integer> moveNumbers = new ArrayDeque<>();
    private int made;

    @Override
    public void enter(int n, PegId from, PegId to, PegId via) {
      if (n > MAX_DISKS) {
        throw new IllegalArgumentException(
            "recursion must have 0 to " + MAX_DISKS + " disks to be drawn, but has " + n);
      }
      innerCalls.push(new ArrayList<>());
    }

    @Override
    public void move(int disk, PegId from, PegId to) {
      made++;
      moveNumbers.push(made);
    }

    @Override
    public void exit(int n, PegId from, PegId to, PegId via) {
      int moveNumber = n > 0 ? moveNumbers.pop() : 0;
      Call call = new Call(n, from, to, via, moveNumber, List.copyOf(innerCalls.pop()));
      innerCalls.element().add(call);
    }
  }
}
