package org.hanoi.grade.internal.reading.lenient.syntax;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.ARROW;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.BULLET;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CLOSE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COLON;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COMMA;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CONNECTIVE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.DASH;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.END;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.EQUALS;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.NUMBER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.OPEN;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.PIPE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.SEMICOLON;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.STEP;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.STOP;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.VERB;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.WORD;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.hanoi.grade.internal.reading.lenient.scan.PegSpellings;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.scan.Tokens;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Form;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Numbering;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;

/**
 * Finds the entries among a statement's tokens, and leaves the rest unjudged.
 *
 * <pre>
 * run      (decoration | label* NUMBER* entry)*
 * label    "3."  |  "3)"  |  "Step 3"  |  "Move 3:"  |  a clock
 * entry    whatever the first of RULES to match reads
 * </pre>
 */
public final class Parser {
  private static final List<Rule> RULES =
      List.of(RecordRule::read, StateRule::read, SentenceRule::read, BareRule::read);

  private static final Set<Symbol> DECORATION =
      EnumSet.of(OPEN, CLOSE, COMMA, SEMICOLON, PIPE, STOP, BULLET, DASH, CONNECTIVE);
  private static final Set<Symbol> AFTER_LABEL = EnumSet.of(OPEN, PIPE, CONNECTIVE, BULLET);
  private static final int MOST_LABELS = 3;

  /** An entry whose labels begin at {@code start}, and whose own tokens at {@code body}. */
  public record Match(Entry entry, int start, int body, int end) {}

  /** Entries with nothing but decoration before, between and after them. */
  public record Run(int start, List<Match> matches, int end) {
    public Match first() {
      return matches.get(0);
    }

    public Match last() {
      return matches.get(matches.size() - 1);
    }
  }

  private final PegSpellings names;

  public Parser(PegSpellings names) {
    this.names = names;
  }

  /** Reads entries that start before {@code limit}, and stops at the first token that is text. */
  public Run run(Tokens tokens, int start, int limit) {
    Cursor in = new Cursor(tokens, start);
    List<Match> matches = new ArrayList<>(1);
    while (in.at() < limit) {
      Match match = in.attempt(cursor -> labelled(cursor, MOST_LABELS));
      if (match != null) {
        matches.add(match);
        if (match.entry instanceof Step step && step.isUnmistakable()) {
          in.skip(COLON);
        }
      } else if (!skipDecoration(in, matches.isEmpty())) {
        break;
      }
    }
    return new Run(start, matches, in.at());
  }

  private static boolean skipDecoration(Cursor in, boolean beforeEntries) {
    if (in.sees(OPEN) && in.peek(1).is(CLOSE)) {
      return false; // an empty peg of a state that did not parse
    }
    // Quote marks and table rules at the start of a line, or an arrow from a move to its result.
    boolean leads = beforeEntries || in.peek(1).is(OPEN);
    if (DECORATION.contains(in.peek().symbol())
        || (leads && in.seesAny(ARROW, EQUALS))
        || (in.sees(COLON) && (in.peek(1).is(DASH) || in.peek(-1).is(DASH)))) {
      in.take();
      return true;
    }
    // "Step 3:" on a line of its own
    return in.seesAny(STEP, VERB)
        && in.attempt(cursor -> Label.read(cursor) != null && cursor.sees(END) ? cursor : null)
            != null;
  }

  private Match labelled(Cursor in, int labelsLeft) {
    if (!mayStartEntry(in)) {
      return null;
    }
    Match afterLabel =
        labelsLeft == 0 ? null : in.attempt(cursor -> afterLabel(cursor, labelsLeft));
    Match match = afterLabel != null ? afterLabel : byRule(in);
    return match != null ? match : in.attempt(cursor -> afterNumber(cursor, 2));
  }

  /** Rules out most of a long text quickly. A rule is tried only where this lets it be. */
  private static boolean mayStartEntry(Cursor in) {
    Token first = in.peek();
    Token next = in.peek(1);
    if (first.is(OPEN)) {
      return next.isAny(NUMBER, CLOSE) || first.text().equals("{");
    }
    return !next.is(END)
        && first.symbol().isWordOrNumber()
        && !(first.is(WORD) && next.is(WORD) && !first.isAtom());
  }

  private Match byRule(Cursor in) {
    int start = in.at();
    for (Rule rule : RULES) {
      Entry entry = rule.read(this, in);
      if (entry != null) {
        return new Match(entry, start, start, in.at());
      }
      in.moveTo(start);
    }
    return null;
  }

  private Match afterLabel(Cursor in, int labelsLeft) {
    int start = in.at();
    Label label = Label.read(in);
    for (int skipped = 0; label != null && skipped < 4; skipped++) {
      Match match = in.attempt(cursor -> labelled(cursor, labelsLeft - 1));
      if (match != null) {
        Entry entry =
            match.entry instanceof Step step ? step.labelled(label.doubtfulNumber()) : match.entry;
        return new Match(entry, start, match.body, match.end);
      }
      if (!AFTER_LABEL.contains(in.peek().symbol()) && !(skipped > 0 && in.sees(COMMA))) {
        break;
      }
      in.take();
    }
    return null;
  }

  /** Reads "2 A -> B", whose number is a disk or a step, or "4 3 A -> C", which has both. */
  private Match afterNumber(Cursor in, int numbersLeft) {
    // In "1 - 3, 1 - 2", the 3 ends a move.
    if (numbersLeft == 0 || !in.sees(NUMBER) || (in.peek(-1).is(DASH) && in.peek(-2).is(NUMBER))) {
      return null;
    }
    int start = in.at();
    Token number = in.take();
    if (in.peek().symbol().separatesCells()) {
      in.take();
    }
    Match match = in.attempt(this::setOffFromANumber);
    match = match != null ? match : afterNumber(in, numbersLeft - 1);
    if (match != null && match.entry instanceof Step step) {
      return step.isNumbered()
          ? new Match(step.labelled(number), start, match.body, match.end)
          : new Match(
              step.numbered(Numbering.DISK_OR_STEP, number.number()), start, start, match.end);
    }
    return match == null ? null : new Match(match.entry, start, match.body, match.end);
  }

  /** In "4 [1, 3]" the bracket shows that the 4 is no part of the move. In "4 1 3" it is. */
  private Match setOffFromANumber(Cursor in) {
    Match match = byRule(in);
    if (match == null) {
      return in.skip(OPEN) ? byRule(in) : null;
    }
    return match.entry instanceof Step step && step.form() == Form.BARE ? null : match;
  }

  /** Returns where the label at the start of these tokens ends, or 0 if there is none. */
  public static int afterLabel(Tokens tokens) {
    Cursor in = new Cursor(tokens, 0);
    return Label.read(in) == null ? 0 : in.at();
  }

  public PegSpellings names() {
    return names;
  }

  Step between(Form form, Token from, Token to) {
    return from.isPeg() && to.isPeg()
        ? new Step(form, Numbering.NONE, 0, null, from.name(), to.name(), null)
        : Step.flawed(form, Refusals.unknownPeg(from.isPeg() ? to : from, names));
  }

  /** Returns whether "{@code first} to {@code second}" could name a disk and its target. */
  static boolean couldBeDiskAndTarget(Token first, Token second) {
    return first.is(NUMBER)
        && second.isPeg()
        && !second.is(NUMBER)
        && !(first.isPeg() && first.name().family().equals(second.name().family()));
  }

  static Step diskOrPeg(Form form, Tokens tokens) {
    return Step.flawed(
        form,
        Refusals.ambiguous(
            tokens, "the number may be a disk or a peg; write \"from\" and both pegs"));
  }
}
