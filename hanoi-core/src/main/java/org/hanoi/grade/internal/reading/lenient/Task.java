package org.hanoi.grade.internal.reading.lenient;

import java.math.BigInteger;
import org.hanoi.PegId;
import org.hanoi.Position;

/** What a reader needs to know of the puzzle. */
public record Task(Position start, Position goal, BigInteger optimum) {
  public int disks() {
    return start.diskCount();
  }

  public int pegs() {
    return start.pegs().size();
  }

  /** Returns whether this is the way that the whole tower goes, as a title would give it. */
  public boolean goes(PegId from, PegId to) {
    return disks() > 0 && start.pegOf(disks()) == from && goal.pegOf(disks()) == to;
  }
}
