package org.hanoi.grade.internal.reading.lenient.classify;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COLON;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.DISK;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.ELLIPSIS;

import org.hanoi.grade.internal.reading.lenient.scan.Tokens;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Form;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;

/**
 * The words before and after a move on its line.
 *
 * @param isTag whether they are set off from it, and name no number or peg, like a log's prefix
 */
public record Frame(Standing standing, Tokens lead, Tokens tail, boolean isTag) {
  public static final Frame NONE = new Frame(Standing.PLAIN, Tokens.NONE, Tokens.NONE, false);

  /** How sure those words make it that the move is one. The surest comes first. */
  public enum Standing {
    /** There are none, or only a remark after a move beyond doubt. */
    PLAIN,
    /** "Enter n: A -> C" */
    PROMPTED,
    /** "Solution: A -> C", "Input: n = 3, A -> C" */
    ANNOUNCED,
    /** "Output 1: Move disk 1 from A to C" */
    INTRODUCED,
    /** "Goal: A -> C", "A -> C in 7 moves" */
    DOUBTFUL,
    /** "Towers of Hanoi from A to C" */
    TITLE,
    /** "Do not move disk 1 from A to C" */
    GARBLED
  }

  /** Returns the standing of a move that no title looks like, such as "Move disk 1 from A to C". */
  static Standing aroundASureMove(Tokens lead) {
    if (lead.isEmpty()) {
      return Standing.PLAIN;
    }
    return Prose.isPrompt(lead) ? Standing.PROMPTED : Standing.INTRODUCED;
  }

  /** Returns the standing of a move that could be a title, such as "A -> C". */
  static Standing aroundAnUnsureMove(Step step, Tokens lead, Tokens tail, Tokens all) {
    if (lead.isEmpty()) {
      Standing beforeWords = Prose.isAboutThePuzzle(all) ? Standing.DOUBTFUL : Standing.GARBLED;
      return tail.last().is(COLON) ? Standing.TITLE : beforeWords;
    }
    if (Prose.isPrompt(lead) && tail.all(token -> token.is(ELLIPSIS))) {
      return Prose.asks(lead) ? Standing.PROMPTED : Standing.ANNOUNCED;
    }
    boolean aboutThePuzzle = Prose.isAboutThePuzzle(lead);
    if (!tail.isEmpty() || (aboutThePuzzle && !Prose.endsOpenly(lead))) {
      return Standing.TITLE;
    }
    boolean namesADisk = step.isNumbered() || lead.has(DISK);
    boolean misspelt = namesADisk && step.form() != Form.BARE && !aboutThePuzzle;
    return misspelt ? Standing.GARBLED : Standing.DOUBTFUL; // "Move dsk 1 from A to C"
  }

  public boolean isAboutThePuzzle() {
    return Prose.isAboutThePuzzle(lead);
  }
}
