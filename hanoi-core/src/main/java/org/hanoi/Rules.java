package org.hanoi;

import org.hanoi.Fault.Reason;

/**
 * The rules of the game. They need to know only the top disk of each peg. A check returns the
 * fault, or null for a legal move, so that legal moves allocate nothing.
 */
final class Rules {
  /** The top disk of an empty peg. */
  static final int NO_DISK = 0;

  /** The top disk of a peg that the board lacks. */
  static final int NO_PEG = -1;

  private Rules() {}

  static Fault checkMove(int disk, PegId from, int fromTop, PegId to, int toTop) {
    if (fromTop == NO_PEG || toTop == NO_PEG) {
      return new Fault(Reason.NO_SUCH_PEG, disk, fromTop == NO_PEG ? from : to, NO_DISK);
    }
    if (from == to) {
      return new Fault(Reason.SAME_PEG, disk, from, fromTop);
    }
    Fault taking = checkTaking(disk, from, fromTop);
    return taking != null ? taking : checkPutting(disk, to, toTop);
  }

  static Fault checkTaking(int disk, PegId peg, int top) {
    if (top == NO_DISK) {
      return new Fault(Reason.EMPTY_PEG, disk, peg, top);
    }
    return disk == top ? null : new Fault(Reason.NOT_ON_TOP, disk, peg, top);
  }

  static Fault checkPutting(int disk, PegId peg, int top) {
    if (top == NO_DISK || disk < top) {
      return null;
    }
    return new Fault(disk == top ? Reason.REPEATED_DISK : Reason.LARGER_ON_SMALLER, disk, peg, top);
  }

  /** Returns the disk that a move takes when it names none. */
  static int unnamedDisk(int fromTop) {
    return Math.max(fromTop, NO_DISK);
  }

  static void enforce(Fault fault) {
    if (fault != null) {
      throw new IllegalMoveException(fault);
    }
  }
}
