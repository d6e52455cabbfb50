package org.hanoi;

/**
 * Thrown for a move that the board's {@link Variant} does not have, wherever the disks are. The
 * board is as it was before the call.
 */
public final class ForbiddenMoveException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** The disk that was to move. */
  private final int disk;

  /** The peg that it was to leave. */
  private final PegId from;

  /** The peg that it was to land on. */
  private final PegId to;

  ForbiddenMoveException(int disk, PegId from, PegId to, Variant variant) {
    super("cannot move from peg " + from + " to peg " + to + ": " + variant.describe(PegId::name));
    this.disk = disk;
    this.from = from;
    this.to = to;
  }

  /** Returns the move. Its disk is 0 if none was named and the peg is empty. */
  public Move move() {
    return new Move(disk, from, to);
  }
}
