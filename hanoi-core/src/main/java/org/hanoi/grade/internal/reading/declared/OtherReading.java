package org.hanoi.grade.internal.reading.declared;

import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.grade.internal.reading.Referee;
import org.hanoi.grade.internal.reading.Refusal;
import org.hanoi.grade.internal.reading.Task;

/**
 * Follows the game as it would be if one doubtful line had been read the other way. A move that is
 * illegal only because of how that line was read is not the student's fault.
 */
final class OtherReading {
  private final Task task;
  private final Referee referee;

  /** Null while there is no other reading under which every move is legal. */
  private Position position;

  private Refusal doubt;
  private boolean skipsNextMove;

  OtherReading(Task task, Referee referee) {
    this.task = task;
    this.referee = referee;
  }

  /** Supposes that a line which was skipped is this move. */
  void withMove(PegId from, PegId to, Refusal refusal) {
    Position next = position == null ? null : task.after(position, new Move(0, from, to), false);
    if (next == null) {
      next = task.after(referee.position(), new Move(0, from, to), false);
      doubt = next == null ? doubt : refusal;
    }
    position = next == null ? position : next;
  }

  /** Supposes that the move which comes next is none. */
  void withoutNextMove(Refusal refusal) {
    position = referee.position();
    doubt = refusal;
    skipsNextMove = true;
  }

  /** Hears of the next move, and refuses the answer if only the other reading allows it. */
  void check(Move move, boolean namesDisk) {
    if (position != null) {
      position = skipsNextMove ? position : task.after(position, move, namesDisk);
      skipsNextMove = false;
      if (position != null && task.after(referee.position(), move, namesDisk) == null) {
        referee.refuse(doubt);
      }
    }
  }
}
