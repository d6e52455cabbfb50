package org.hanoi.grade.internal.reading;

import java.math.BigInteger;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.Variant;

/** What a reader needs to know of the puzzle. */
public record Task(Position start, Position goal, Variant variant, BigInteger optimum) {
  public int disks() {
    return start.diskCount();
  }

  public int pegs() {
    return start.pegs().size();
  }

  public Task underClassicRules() {
    return new Task(start, goal, Variant.classic(pegs()), optimum);
  }

  /** Returns whether this is the way that the whole tower goes, as a title would give it. */
  public boolean goes(PegId from, PegId to) {
    return disks() > 0 && start.pegOf(disks()) == from && goal.pegOf(disks()) == to;
  }

  /**
   * Tries a move, or the top disk if it names none. Returns the new position, or null if illegal.
   */
  public Position after(Position now, Move move, boolean namesDisk) {
    for (Move legal : variant.legalMoves(now)) {
      if (namesDisk ? legal.equals(move) : legal.from() == move.from() && legal.to() == move.to()) {
        return now.after(legal);
      }
    }
    return null;
  }
}
