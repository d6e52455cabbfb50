package org.hanoi.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.hanoi.PegId;
import org.hanoi.Recursion;

/**
 * One call in a {@link CallTree}.
 *
 * @param move its own move in words; empty for an empty call
 * @param inner the two calls that it makes, or none
 */
record Call(int n, String signature, String move, List<Call> inner) {
  private static final int MAX_DISKS = 5;

  static Optional<Call> rootOf(Recursion recursion) {
    Recorder recorder = new Recorder();
    recursion.trace(recorder);
    return recorder.innerCalls.pop().stream().findFirst();
  }

  private static final class Recorder implements Recursion.Listener {
    private final Deque<List<Call>> innerCalls = new ArrayDeque<>(List.of(new ArrayList<>()));
    private final Deque<String> moves = new ArrayDeque<>();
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
      moves.push("%s. disk %s: %s to %s".formatted(made, disk, from, to));
    }

    @Override
    public void exit(int n, PegId from, PegId to, PegId via) {
      String signature = "solve(%s, %s, %s, %s)".formatted(n, from, to, via);
      Call call = new Call(n, signature, n > 0 ? moves.pop() : "", List.copyOf(innerCalls.pop()));
      innerCalls.element().add(call);
    }
  }
}
