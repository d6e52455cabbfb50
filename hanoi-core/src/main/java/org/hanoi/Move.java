package org.hanoi;

import static java.util.Objects.requireNonNull;

/**
 * One disk going from one peg to another. It may describe an illegal move, so that it can be
 * graded.
 *
 * @param disk the disk; 1 is the smallest
 * @param from the peg it leaves
 * @param to the peg it lands on
 */
public record Move(int disk, PegId from, PegId to) {
  /** Accepts any disk and any pegs but null. */
  public Move {
    requireNonNull(from, "from");
    requireNonNull(to, "to");
  }

  /** Returns the move that takes this one back. */
  public Move reversed() {
    return new Move(disk, /* from= */ to, /* to= */ from);
  }
}
