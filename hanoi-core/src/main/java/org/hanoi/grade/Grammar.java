package org.hanoi.grade;

import static org.hanoi.grade.Symbol.ARROW;
import static org.hanoi.grade.Symbol.BULLET;
import static org.hanoi.grade.Symbol.CLOSE;
import static org.hanoi.grade.Symbol.COLON;
import static org.hanoi.grade.Symbol.COMMA;
import static org.hanoi.grade.Symbol.CONNECTIVE;
import static org.hanoi.grade.Symbol.DASH;
import static org.hanoi.grade.Symbol.END;
import static org.hanoi.grade.Symbol.EQUALS;
import static org.hanoi.grade.Symbol.MODIFIER;
import static org.hanoi.grade.Symbol.NUMBER;
import static org.hanoi.grade.Symbol.OPEN;
import static org.hanoi.grade.Symbol.PIPE;
import static org.hanoi.grade.Symbol.SEMICOLON;
import static org.hanoi.grade.Symbol.STEP;
import static org.hanoi.grade.Symbol.STOP;
import static org.hanoi.grade.Symbol.VERB;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.hanoi.grade.Item.Numbering;
import org.hanoi.grade.Item.Step;

/**
 * Reads entries, which are moves and states, for as long as nothing else comes between them.
 *
 * <pre>
 * run        (decoration | label* entry)*
 * label      "3."  |  "3)"  |  "Step 3"  |  "Move 3:"
 * entry      state  |  [NUMBER] sentence  |  bare move
 * </pre>
 */
record Grammar(Steps steps, int pegs) {
  private static final Set<Symbol> DECORATION =
      EnumSet.of(OPEN, CLOSE, COMMA, SEMICOLON, PIPE, STOP, BULLET, DASH, CONNECTIVE);
  private static final Set<Symbol> AFTER_LABEL = EnumSet.of(OPEN, PIPE, CONNECTIVE, BULLET);
  private static final int MOST_LABELS = 2;

  /** An entry, and the tokens that it was read from. */
  record Entry(Item item, int start, int end) {}

  /** Reads entries that start before {@code limit}, and stops at the first token that is text. */
  List<Entry> run(Cursor in, int limit) {
    List<Entry> entries = new ArrayList<>();
    while (in.at() < limit) {
      int start = in.at();
      Item item = in.attempt(cursor -> labelled(cursor, MOST_LABELS));
      if (item != null) {
        entries.add(new Entry(item, start, in.at()));
        if (item instanceof Step step && step.isUnmistakable()) {
          in.skip(COLON);
        }
      } else if (!skipDecoration(in, entries)) {
        break;
      }
    }
    return entries;
  }

  private static boolean skipDecoration(Cursor in, List<Entry> before) {
    int start = in.at();
    if (in.sees(OPEN) && in.peek(1).is(CLOSE)) {
      return false; // an empty peg of a state that did not parse
    }
    // Quote marks and table rules at the start of a line, or an arrow from a move to its result.
    boolean leads = before.isEmpty() || in.peek(1).is(OPEN);
    if (DECORATION.contains(in.peek().symbol())
        || (leads && (in.sees(ARROW) || in.sees(EQUALS)))
        || (in.sees(COLON) && (in.peek(1).is(DASH) || in.peek(-1).is(DASH)))) {
      in.take();
      return true;
    }
    if (!in.sees(NUMBER) && skipLabel(in) && in.sees(END)) {
      return true; // "Step 3:" on a line of its own
    }
    in.moveTo(start);
    return false;
  }

  private Item labelled(Cursor in, int labelsLeft) {
    if (!mayStartEntry(in)) {
      return null;
    }
    Item state = in.attempt(cursor -> StateRule.read(pegs, cursor));
    if (state != null) {
      return state;
    }
    Item afterLabel = labelsLeft == 0 ? null : in.attempt(cursor -> afterLabel(cursor, labelsLeft));
    return afterLabel != null ? afterLabel : move(in);
  }

  /** Spares the rules most of a long text. */
  private static boolean mayStartEntry(Cursor in) {
    Token next = in.peek(1);
    if (next.is(END)) {
      return false;
    }
    return switch (in.peek().symbol()) {
      case OPEN -> next.is(NUMBER) || next.is(CLOSE);
      case WORD -> in.peek().isAtom() || !next.is(Symbol.WORD);
      default -> in.peek().symbol().isWordOrNumber();
    };
  }

  private Item afterLabel(Cursor in, int labelsLeft) {
    if (!skipLabel(in)) {
      return null;
    }
    for (int skipped = 0; skipped < 4; skipped++) {
      Item item = in.attempt(cursor -> labelled(cursor, labelsLeft - 1));
      if (item != null) {
        return item;
      }
      if (!AFTER_LABEL.contains(in.peek().symbol()) && !(skipped > 0 && in.sees(COMMA))) {
        break;
      }
      in.take();
    }
    return null;
  }

  /** Skips a step number. If there is none, the cursor may have moved. */
  static boolean skipLabel(Cursor in) {
    boolean step = in.skip(STEP);
    if (step || in.skip(VERB)) {
      in.skip(MODIFIER);
      if (in.sees(COLON) || in.sees(EQUALS)) {
        in.take(); // {"step": 1, ...}
      }
    }
    if (!in.skip(NUMBER)) {
      return false;
    }
    if ((in.sees(MODIFIER) || in.peek().text().equals("/")) && in.peek(1).is(NUMBER)) {
      in.moveTo(in.at() + 2); // "3 of 7"
    }
    boolean spacedDash = in.sees(DASH) && in.peek(1).gap() == Token.Gap.SPACE;
    if (spacedDash
        || in.sees(STOP)
        || in.sees(COLON)
        || in.sees(CLOSE)
        || (step && in.sees(COMMA))) {
      if (in.take().is(STOP)) {
        in.skip(CLOSE); // "3.)"
      }
      return true;
    }
    return step;
  }

  private Item move(Cursor in) {
    Item move = in.attempt(cursor -> SentenceRule.read(steps, cursor));
    if (move == null) {
      move = in.attempt(cursor -> BareRule.read(steps, cursor));
    }
    return move != null ? move : in.attempt(cursor -> afterNumber(cursor, 2));
  }

  /** Reads "2 A -> B", whose number is a disk or a step, or "4 3 A -> C", which has both. */
  private Item afterNumber(Cursor in, int numbersLeft) {
    // In "1 - 3, 1 - 2", the 3 ends a move.
    if (numbersLeft == 0 || !in.sees(NUMBER) || (in.peek(-1).is(DASH) && in.peek(-2).is(NUMBER))) {
      return null;
    }
    long number = in.take().number();
    if (in.peek().symbol().separatesCells()) {
      in.take();
    }
    Item item = in.attempt(cursor -> StateRule.read(pegs, cursor));
    if (item == null) {
      item = in.attempt(cursor -> SentenceRule.read(steps, cursor));
    }
    if (item == null) {
      item = in.skip(OPEN) ? BareRule.read(steps, in) : afterNumber(in, numbersLeft - 1);
    }
    return item instanceof Step step && step.numbering() == Numbering.NONE
        ? step.numbered(Numbering.DISK_OR_STEP, number)
        : item;
  }
}
