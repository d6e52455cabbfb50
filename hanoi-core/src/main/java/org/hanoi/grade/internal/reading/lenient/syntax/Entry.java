package org.hanoi.grade.internal.reading.lenient.syntax;

import org.hanoi.Move;
import org.hanoi.Position;
import org.hanoi.grade.internal.Puzzle;
import org.hanoi.grade.internal.reading.Refusal;
import org.hanoi.grade.internal.reading.State;
import org.hanoi.grade.internal.reading.lenient.scan.PegSpellings;
import org.hanoi.grade.internal.reading.lenient.scan.Token;

/** What a rule finds: a move or a state. */
public sealed interface Entry {
  /** How a move is written. */
  enum Form {
    /** "Move disk 1 from A to C" */
    SENTENCE,
    /** "A -> C", "from A to C" */
    DIRECTION,
    /** "A C", "[1, 0, 2]" */
    BARE,
    /** A row under a header, or a JSON object: its parts are named. */
    FIELDS
  }

  /** What the number in a move is known to be. */
  enum Numbering {
    NONE,
    DISK,
    /** As in "2 A B". The moves around it tell. */
    DISK_OR_STEP
  }

  /**
   * A move.
   *
   * @param label a number beside it that must prove to be its step or its disk; or null
   * @param flaw why it cannot be played, in which case the pegs are null; or null
   */
  record Step(
      Form form,
      Numbering numbering,
      int number,
      Token label,
      PegSpellings.Name from,
      PegSpellings.Name to,
      Refusal flaw)
      implements Entry {
    static Step flawed(Form form, Refusal flaw) {
      return new Step(form, Numbering.NONE, 0, null, null, null, flaw);
    }

    public Step numbered(Numbering newNumbering, long newNumber) {
      int clamped = (int) Math.max(-Integer.MAX_VALUE, Math.min(newNumber, Integer.MAX_VALUE - 1));
      return new Step(form, newNumbering, clamped, label, from, to, flaw);
    }

    public Step unnumbered() {
      return numbered(Numbering.NONE, 0);
    }

    /** Returns the move, with {@code shift} added to its disk. */
    public Move move(int shift) {
      return new Move(number + shift, from.peg(), to.peg());
    }

    /** Returns the position after it, or null if it cannot be played there. */
    public Position tryIn(Puzzle puzzle, Position now, int shift) {
      return flaw == null ? puzzle.after(now, move(shift), isNumbered()) : null;
    }

    Step in(Form newForm) {
      return new Step(newForm, numbering, number, label, from, to, flaw);
    }

    Step labelled(Token newLabel) {
      return label != null ? this : new Step(form, numbering, number, newLabel, from, to, flaw);
    }

    public boolean isNumbered() {
      return numbering != Numbering.NONE;
    }

    /** Returns whether no title or summary would be worded like this. */
    public boolean isUnmistakable() {
      return form == Form.FIELDS || (form == Form.SENTENCE && numbering == Numbering.DISK);
    }

    /** Returns whether this is numbers and nothing else, as a printed tower is. */
    public boolean isBareNumbers() {
      return form == Form.BARE && flaw == null && Character.isDigit(from.text().charAt(0));
    }

    public boolean looksLike(Step other) {
      return form == other.form && isNumbered() == other.isNumbered();
    }
  }

  /** A state. */
  record Listing(State state) implements Entry {}
}
