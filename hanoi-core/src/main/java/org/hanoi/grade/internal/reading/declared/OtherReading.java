package org.hanoi.grade.internal.reading.declared;

import java.util.List;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.grade.internal.Puzzle;
import org.hanoi.grade.internal.reading.Prompts;
import org.hanoi.grade.internal.reading.Referee;
import org.hanoi.grade.internal.reading.Refusal;
import org.hanoi.text.internal.Excerpt;
import org.hanoi.text.internal.MovePattern;

/**
 * Plays moves, and follows the game as it would be if one doubtful line had been read the other
 * way. A move that is illegal only because of how that line was read is not the student's fault.
 */
final class OtherReading {
  /** A line that is one move with text around it, and the words before the move. */
  record Caption(String line, List<String> lead) {
    /** Returns whether those are words such as "Example:", and no prompt. */
    boolean isLabel() {
      return !lead.isEmpty() && !Prompts.isPrompt(lead);
    }
  }

  private static final int MOVES_FOLLOWED = 8;

  private final Puzzle puzzle;
  private final Referee referee;
  private final boolean namesDisks;
  private final boolean countsSteps;
  private boolean movesStandAlone;

  /** Null while there is no other reading under which every move is legal. */
  private Position position;

  private Refusal doubt;

  /** The caption of the last move, if that may be a title. */
  private Caption title;

  /** Whether the doubt stands only if the other reading goes on to be legal. */
  private boolean isSlight;

  /** An illegal move that waits for the later ones to show whether it can be blamed. */
  private Move held;

  private long heldLine;
  private int movesSinceHeld;

  OtherReading(Puzzle puzzle, MovePattern pattern, Referee referee) {
    this.puzzle = puzzle;
    this.referee = referee;
    this.namesDisks = pattern.namesDisks();
    this.countsSteps = pattern.countsSteps();
  }

  /** Supposes that a line which was skipped is this move. */
  void withMove(PegId from, PegId to, Refusal refusal) {
    Move move = new Move(0, from, to);
    Position next = position == null ? null : puzzle.after(position, move, false);
    if (next == null && held == null) {
      next = puzzle.after(referee.position(), move, false);
      doubt = next == null ? doubt : refusal;
    }
    position = next == null ? position : next;
    isSlight &= next == null || held != null;
  }

  /** Plays a move, or refuses if only the other reading allows it. {@code caption} may be null. */
  void play(Move move, long line, Caption caption, boolean alone) {
    // "INFO A -> C" and "INFO A -> B" are a log, so the first was no title.
    boolean isLog =
        title != null && caption != null && (caption.isLabel() || caption.lead.equals(title.lead));
    boolean ruledOut = position == null || (isLog && (isSlight || held != null));
    position = ruledOut ? null : puzzle.after(position, move, namesDisks);
    title = held == null && caption != null && mayBeATitle(move, line, caption) ? caption : null;
    movesStandAlone = alone;
    if (held != null) {
      if (position == null && (isSlight || isLog)) {
        playHeld();
      } else if (!isSlight || ++movesSinceHeld == MOVES_FOLLOWED) {
        referee.refuse(doubt);
      }
    } else if (position == null || isLegal(move)) {
      referee.play(line, move, namesDisks);
    } else if (isSlight || (title != null && referee.movesMade() == 0)) {
      held = move;
      heldLine = line;
    } else {
      referee.refuse(doubt);
    }
  }

  /** Before or after the moves, "Hanoi: A -> C" and "Example: A -> B" may be none themselves. */
  private boolean mayBeATitle(Move move, long line, Caption caption) {
    boolean first = referee.movesMade() == 0;
    boolean last = !first && movesStandAlone && referee.position().equals(puzzle.goal());
    boolean namesThePuzzle = !namesDisks && puzzle.goes(move.from(), move.to());
    if (!(first || last) || !(namesThePuzzle || (!countsSteps && caption.isLabel()))) {
      return false;
    }
    String readings =
        "as a move, or as a title or summary; remove it, or the words around the move";
    doubt = Refusal.twoWays(line, Excerpt.of(caption.line.strip()), readings);
    position = referee.position();
    // "The moves: B -> A", and "Enter n: A -> C" where that is forbidden, are mostly just wrong.
    isSlight = first && (!namesThePuzzle || (Prompts.isPrompt(caption.lead) && !isLegal(move)));
    return true;
  }

  /** Blames the move that waits, if any, unless the other reading holds up. */
  void playHeld() {
    if (held != null
        && position != null
        && (movesSinceHeld > 1 || position.equals(puzzle.goal()))) {
      referee.refuse(doubt);
    } else if (held != null) {
      referee.play(heldLine, held, namesDisks);
    }
  }

  private boolean isLegal(Move move) {
    return puzzle.after(referee.position(), move, namesDisks) != null;
  }
}
