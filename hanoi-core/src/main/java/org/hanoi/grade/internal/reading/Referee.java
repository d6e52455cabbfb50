package org.hanoi.grade.internal.reading;

import org.hanoi.PegId;
import org.hanoi.Position;

/** The game that a reader plays its moves in. After the first problem, it ignores what it hears. */
public interface Referee {
  void play(long line, int disk, PegId from, PegId to);

  /** Moves the top disk, and returns it. */
  int playTop(long line, PegId from, PegId to);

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
