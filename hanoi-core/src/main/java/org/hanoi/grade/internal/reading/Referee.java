package org.hanoi.grade.internal.reading;

import org.hanoi.Move;
import org.hanoi.Position;

/** The game that a reader plays its moves in. After the first problem, it ignores what it hears. */
public interface Referee {
  /** Makes the move, with the top disk if it names none. Returns the disk that moved, or 0. */
  int play(long line, Move move, boolean namesDisk);

  void refuse(Refusal refusal);

  /** Forgets the moves so far, because a later part of the text is the answer. */
  void restart();

  /** Goes back to the game before the last restart, because no moves came after all. */
  void undoRestart();

  boolean hasStopped();

  /** Returns the line that could not be read, or 0 if there is none. */
  long refusedLine();

  long movesMade();

  Position position();
}
