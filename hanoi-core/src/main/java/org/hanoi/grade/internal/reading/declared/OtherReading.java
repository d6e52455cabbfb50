package org.hanoi.grade.internal.reading.declared;

import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.grade.internal.reading.lenient.Referee;
import org.hanoi.grade.internal.reading.lenient.syntax.Refusal;

/**
 * Follows the game as it would be if one doubtful line had been read the other way. A move that is
 * illegal only because of how that line was read is not the student's fault.
 */
final class OtherReading {
  private final Referee referee;

  /** Null while there is no other reading under which every move is legal. */
  private Position position;

  private Refusal doubt;
  private boolean skipsNextMove;

  OtherReading(Referee referee) {
    this.referee = referee;
  }

  /** Supposes that a line which was skipped is this move. */
  void withMove(PegId from, PegId to, Refusal refusal) {
    Position next = position == null ? null : after(position, new Move(0, from, to), false);
    if (next == null) {
      next = after(referee.position(), new Move(0, from, to), false);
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
      position = skipsNextMove ? position : after(position, move, namesDisk);
      skipsNextMove = false;
      if (position != null && after(referee.position(), move, namesDisk) == null) {
        referee.refuse(doubt);
      }
    }
  }

  /** Returns null for an illegal move. */
  private static Position after(Position now, Move move, boolean namesDisk) {
    return now.legalMoves().stream()
        .filter(
            legal ->
                namesDisk
                    ? legal.equals(move)
                    : legal.from() == move.from() && legal.to() == move.to())
        .findFirst()
        .map(now::after)
        .orElse(null);
  }
}
