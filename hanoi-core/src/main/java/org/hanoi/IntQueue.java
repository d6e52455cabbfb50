package org.hanoi;

import java.util.ArrayDeque;
import java.util.Deque;

/** A queue of ints in small blocks, so that it never needs room for two copies of itself. */
final class IntQueue {
  private static final int BLOCK_SIZE = 1 << 12;

  private final Deque<int[]> laterBlocks = new ArrayDeque<>();
  private int[] first = new int[BLOCK_SIZE];
  private int[] last = first;
  private int head;
  private int tail;

  boolean isEmpty() {
    return head == tail && laterBlocks.isEmpty();
  }

  void add(int value) {
    if (tail == BLOCK_SIZE) {
      last = new int[BLOCK_SIZE];
      laterBlocks.add(last);
      tail = 0;
    }
    last[tail++] = value;
  }

  int remove() {
    if (head == BLOCK_SIZE) {
      first = laterBlocks.remove();
      head = 0;
    }
    return first[head++];
  }
}
