package org.hanoi.text.internal;

import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;

/**
 * What a notation consists of.
 *
 * @param pattern null for states, whose lines are positions
 * @param written the names as they stand in the text, which in JSON is in quotes
 */
public record Format(Layout layout, MovePattern pattern, PegNames names, PegNames written) {
  public static Format of(Layout layout, MovePattern pattern, PegNames names) {
    return new Format(layout, pattern, names, layout == Layout.JSON ? names.asJson() : names);
  }

  public Format withNames(PegNames others) {
    return of(layout, pattern, others);
  }

  /** Keeps only the names of this board's pegs, and refuses a board that has more. */
  public Format on(Position board) {
    return withNames(names.first(board.pegs().size()));
  }

  /** Returns one move's text, without a line end. Steps count from 1. */
  public String line(long step, Move move) {
    PegNames both = written.first(1 + Math.max(move.from().index(), move.to().index()));
    return pattern.fill(step, move.disk(), both.name(move.from()), both.name(move.to()));
  }

  /** Shows in a message what this step's line should look like. */
  public String example(long step) {
    return '"' + Excerpt.printable(line(step, new Move(1, PegId.A, PegId.C)).strip()) + '"';
  }
}
