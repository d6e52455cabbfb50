package org.hanoi;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.function.Function;

/**
 * Why a move is illegal, as data that can be worded with the reader's own peg names.
 *
 * @param reason the rule that the move breaks
 * @param disk the disk that was to move, or 0 if there is none
 * @param peg the peg at which the rule is broken
 * @param topDisk the disk on top of that peg, or 0 if there is none
 */
public record Fault(Reason reason, int disk, PegId peg, int topDisk) implements Serializable {
  /** The ways to break the rules. */
  public enum Reason {
    /** The disk would land on a smaller one. */
    LARGER_ON_SMALLER,
    /** There is no disk to take. */
    EMPTY_PEG,
    /** The named disk is not the top one of the peg it should leave. */
    NOT_ON_TOP,
    /** The disk would land on the peg it leaves. */
    SAME_PEG,
    /** The peg is not on the board. */
    NO_SUCH_PEG,
    /** There would be two disks of one size. */
    REPEATED_DISK
  }

  /** Refuses a null reason or peg. */
  public Fault {
    requireNonNull(reason, "reason");
    requireNonNull(peg, "peg");
  }

  /** Words the fault for a student: "cannot put disk 3 on the smaller disk 1 on peg C". */
  public String message() {
    return message(PegId::name);
  }

  /** Words the fault with other names for the pegs. */
  public String message(Function<PegId, String> pegNames) {
    String where = "peg " + pegNames.apply(peg);
    return switch (reason) {
      case LARGER_ON_SMALLER ->
          "cannot put disk " + disk + " on the smaller disk " + topDisk + " on " + where;
      case EMPTY_PEG -> "cannot take a disk from the empty " + where;
      case NOT_ON_TOP ->
          "cannot take disk " + disk + " from " + where + ", where disk " + topDisk + " is on top";
      case SAME_PEG -> "cannot move a disk from " + where + " to the same peg";
      case NO_SUCH_PEG -> "there is no " + where + " on this board";
      case REPEATED_DISK -> "there is already a disk " + disk + " on " + where;
    };
  }
}
