package org.hanoi;

/**
 * Thrown for a move that breaks the rules. The pegs are as they were before the call. Under a
 * {@link Variant}, catch {@link ForbiddenMoveException} as well.
 */
public final class IllegalMoveException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** What was wrong. */
  private final Fault fault;

  IllegalMoveException(Fault fault) {
    super(fault.message());
    this.fault = fault;
  }

  /** Returns the rule that was broken. */
  public Fault.Reason reason() {
    return fault.reason();
  }

  /** Returns the rule together with the disk and the peg. */
  public Fault fault() {
    return fault;
  }
}
