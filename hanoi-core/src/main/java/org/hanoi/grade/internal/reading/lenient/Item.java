package org.hanoi.grade.internal.reading.lenient;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.hanoi.Position;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Form;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.State;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;
import org.hanoi.grade.internal.reading.lenient.syntax.Refusal;
import org.hanoi.grade.internal.reading.lenient.syntax.Table;

/** What the {@link Classifier} takes a stretch of a statement for. */
sealed interface Item {
  /** How sure the words around a move make it that it is one. */
  enum Standing {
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

  /**
   * The words before and after a move on its line.
   *
   * @param isTag whether they are set off from it, and name no number or peg, like a log's prefix
   */
  record Frame(
      Standing standing,
      List<Token> lead,
      List<Token> tail,
      boolean isTag,
      boolean isAboutThePuzzle) {
    static final Frame NONE = new Frame(Standing.PLAIN, List.of(), List.of(), false, false);
  }

  /**
   * A move, or something that reads as one.
   *
   * @param shape its kinds of token, which moves that one program printed have in common
   * @param isSure whether no title, summary or printed tower would look like it
   * @param tokens all of it, with the frame
   */
  record Candidate(
      long line, Step step, List<Symbol> shape, boolean isSure, Frame frame, List<Token> tokens)
      implements Item {
    Candidate with(Step newStep, Frame newFrame) {
      return new Candidate(line, newStep, shape, isSure, newFrame, tokens);
    }

    Candidate onLine(long newLine) {
      return new Candidate(newLine, step, shape, isSure, frame, tokens);
    }

    Text asText() {
      return new Text(line, tokens, Hint.NONE);
    }

    /** Returns whether it says no more than the puzzle does, as "A -> C" and "3 A C" may. */
    boolean restates(Task task) {
      return step.flaw() == null
          && !step.isUnmistakable()
          && !shape.contains(Symbol.STEP)
          && (!shape.contains(Symbol.DISK) || step.isNumbered())
          && task.goes(step.from().peg(), step.to().peg())
          && (!step.isNumbered() || (step.number() == task.disks() && step.number() > 1));
    }

    /** Returns whether its numbers are the disks on some peg, bottom first; or three, top first. */
    boolean listsAPeg(Position position) {
      if (!step.isBareNumbers()) {
        return false;
      }
      List<String> listed =
          new ArrayList<>(step.isNumbered() ? List.of(Integer.toString(step.number())) : List.of());
      Stream.of(step.from(), step.to()).forEach(name -> listed.add(name.family().name(name.peg())));
      List<List<String>> pegs =
          position.pegs().stream()
              .map(peg -> position.disksOn(peg).stream().map(String::valueOf).toList())
              .toList();
      boolean bottomFirst = pegs.contains(listed);
      Collections.reverse(listed);
      return bottomFirst || (listed.size() > 2 && pegs.contains(listed));
    }

    Unreadable moveOrRemark() {
      return new Unreadable(
          Refusal.ambiguous(
                  tokens,
                  "as a move, or as a title or summary; write a move exactly like the others, and put a # before anything else")
              .onLine(line));
    }
  }

  /** A position. */
  record Listed(long line, State state) implements Item {}

  /** What text resembles. */
  enum Hint {
    NONE,
    /** "Move 2 disks from A to B" */
    PLAN,
    /** "foo -> bar" */
    ARROW,
    /** "CD" */
    PAIR,
    /** "von,nach,scheibe" */
    HEADER,
    /** "[1, 2" */
    CUT_OFF
  }

  /** Words that are no move: harmless before and after the moves, and a problem between them. */
  record Text(long line, List<Token> tokens, Hint hint) implements Item {
    static Text of(List<Token> tokens) {
      return new Text(tokens.get(0).line(), tokens, Hint.NONE);
    }

    /** Returns whether it is what a move of this kind looks like when it has gone wrong. */
    boolean isGarbled(Candidate move) {
      return (hint == Hint.ARROW && move.shape.contains(Symbol.ARROW))
          || (hint == Hint.PAIR && move.step.form() == Form.BARE && !move.step.isBareNumbers());
    }
  }

  /** The header of a table, which changes how the following lines are read. */
  record Header(Table table) implements Item {}

  /** Something that was meant as a move, but cannot be read as just one. */
  record Unreadable(Refusal refusal) implements Item {}
}
