package org.hanoi.grade.internal.reading.lenient.classify;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.DISK;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.STEP;

import java.util.List;
import org.hanoi.Position;
import org.hanoi.grade.internal.Puzzle;
import org.hanoi.grade.internal.reading.Refusal;
import org.hanoi.grade.internal.reading.State;
import org.hanoi.grade.internal.reading.lenient.classify.Frame.Standing;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.scan.Tokens;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Form;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;
import org.hanoi.grade.internal.reading.lenient.syntax.Refusals;
import org.hanoi.grade.internal.reading.lenient.syntax.Table;

/** What the {@link Classifier} takes a stretch of a statement for. */
public sealed interface Item {
  /**
   * A move, or something that reads as one.
   *
   * @param line where it stands; the tokens of a repeated line are those of its first time
   * @param shape its kinds of token, which moves that one program printed have in common
   * @param isSure whether no title, summary or printed tower would look like it
   * @param tokens all of it, with the frame
   */
  record Candidate(
      long line, Step step, List<Symbol> shape, boolean isSure, Frame frame, Tokens tokens)
      implements Item {
    public Candidate with(Step newStep, Frame newFrame) {
      return new Candidate(line, newStep, shape, isSure, newFrame, tokens);
    }

    public Candidate onLine(long newLine) {
      return new Candidate(newLine, step, shape, isSure, frame, tokens);
    }

    public boolean is(Standing standing) {
      return frame.standing() == standing;
    }

    public boolean isShapedLike(Candidate other) {
      return shape.equals(other.shape);
    }

    /** Returns whether it says no more than the puzzle does, as "A -> C" and "3 A C" may. */
    public boolean restates(Puzzle puzzle) {
      return step.flaw() == null
          && !step.isUnmistakable()
          && !shape.contains(STEP)
          && (!shape.contains(DISK) || step.isNumbered())
          && puzzle.goes(step.from().peg(), step.to().peg())
          && (!step.isNumbered() || (step.number() == puzzle.disks() && step.number() > 1));
    }

    /** Returns whether its numbers are the disks on some peg: "2 1", "3 2 1" or "1 2 3". */
    public boolean listsAPeg(Position position) {
      if (!step.isBareNumbers()) {
        return false;
      }
      String pair = step.from().text() + ", " + step.to().text();
      String bottomFirst = step.isNumbered() ? step.number() + ", " + pair : pair;
      String topFirst = step.to().text() + ", " + step.from().text() + ", " + step.number();
      String pegs = position.toString();
      return pegs.contains("[" + bottomFirst + "]")
          || (step.isNumbered() && pegs.contains("[" + topFirst + "]"));
    }

    public Text asText() {
      return new Text(line, tokens, Hint.NONE);
    }

    public Unreadable garbled() {
      return new Unreadable(Refusals.garbled(tokens).onLine(line));
    }

    public Unreadable ambiguous(String readingsAndRemedy) {
      return new Unreadable(Refusals.ambiguous(tokens, readingsAndRemedy).onLine(line));
    }

    public Unreadable moveOrRemark() {
      return ambiguous(
          "as a move, or as a title or summary; write a move exactly like the others, and put a # before anything else");
    }
  }

  /** A position. */
  record Listed(long line, State state) implements Item {}

  /** "Enter n: [2] [1] []": a state after a prompt, or else, taken as a whole, a title. */
  record Prompted(Tokens prompt, Listed listed, Text whole) implements Item {
    /** Returns whether it is the first of a list of states. {@code next} is null at the end. */
    public boolean isFirstState(Puzzle puzzle, Item next) {
      State start = State.of(puzzle.start());
      boolean listGoesOn = next instanceof Listed after && !after.state().equals(start);
      boolean namesTheGoal = listed.state().equals(State.of(puzzle.goal())) && !Prose.asks(prompt);
      return (listGoesOn || next == null) && !listed.state().equals(start) && !namesTheGoal;
    }
  }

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
  record Text(long line, Tokens tokens, Hint hint) implements Item {
    public Text(Tokens tokens, Hint hint) {
      this(tokens.line(), tokens, hint);
    }

    /** Returns whether it is what a move of this kind looks like when it has gone wrong. */
    public boolean isGarbled(Candidate move) {
      return (hint == Hint.ARROW && move.shape.contains(Symbol.ARROW))
          || (hint == Hint.PAIR && move.step.form() == Form.BARE && !move.step.isBareNumbers());
    }
  }

  /** The header of a table, which changes how the following lines are read. */
  record Header(Table table) implements Item {}

  /** Something that was meant as a move, but cannot be read as just one. */
  record Unreadable(Refusal refusal) implements Item {
    public static Unreadable garbled(Tokens tokens) {
      return new Unreadable(Refusals.garbled(tokens));
    }
  }
}
