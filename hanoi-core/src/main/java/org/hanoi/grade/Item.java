package org.hanoi.grade;

import java.util.List;
import org.hanoi.PegId;
import org.hanoi.grade.Verdict.Problem;

/** One thing that an answer says. */
sealed interface Item {

  /** How a move is written. */
  enum Form {
    /** "Move disk 1 from A to C" */
    SENTENCE,
    /** "A -> C", "from A to C" */
    DIRECTION,
    /** "A C", "[1, 0, 2]" */
    BARE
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
   * @param family what its author calls the pegs
   * @param trouble why it cannot be played, in which case the pegs are null; else null
   */
  record Step(
      long line,
      Form form,
      Numbering numbering,
      int number,
      PegId from,
      PegId to,
      List<String> family,
      Trouble trouble)
      implements Item {

    Step numbered(Numbering newNumbering, long newNumber) {
      int clamped = (int) Math.min(newNumber, Integer.MAX_VALUE - 1);
      return new Step(line, form, newNumbering, clamped, from, to, family, trouble);
    }

    Step onLine(long newLine) {
      return new Step(newLine, form, numbering, number, from, to, family, trouble);
    }

    /** Returns whether no title or summary would be worded like this. */
    boolean isUnmistakable() {
      return form == Form.SENTENCE && numbering == Numbering.DISK;
    }

    boolean looksLike(Step other) {
      return form == other.form
          && (numbering == Numbering.NONE) == (other.numbering == Numbering.NONE);
    }
  }

  /** The disks on each peg, bottom first, just as they were listed. */
  record State(long line, List<List<Integer>> pegs) implements Item {}

  /** The header of a table, which changes how the following lines are read. */
  record Header() implements Item {}

  /** Words that are no move: harmless before and after the moves, and a problem between them. */
  record Text(List<Token> tokens) implements Item {
    long line() {
      return tokens.get(0).line();
    }
  }

  /**
   * "Enter n: A -> C" or "Goal: A -> C": text with what may or may not be a move, after {@code
   * lead}.
   */
  record Doubtful(Text whole, Text lead, Step step) implements Item {}

  /** Something that was meant as a move, but cannot be read as just one. */
  record Trouble(long line, Problem.Kind kind, String cause) implements Item {
    static Trouble quoting(List<Token> tokens, Problem.Kind kind, String complaint) {
      return new Trouble(tokens.get(0).line(), kind, Excerpt.of(tokens) + " " + complaint);
    }

    static Trouble garbled(List<Token> tokens) {
      return quoting(
          tokens,
          Problem.Kind.NOT_A_MOVE,
          "looks like a move, but is not just one whole move; write it like"
              + " \"Move disk 1 from A to C\", and put any remark after a #");
    }

    static Trouble ambiguous(List<Token> tokens, String readingsAndRemedy) {
      return quoting(
          tokens, Problem.Kind.AMBIGUOUS, "can be read in two ways: " + readingsAndRemedy);
    }
  }
}
