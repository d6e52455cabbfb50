package org.hanoi.grade.internal.reading.lenient.syntax;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.ARROW;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.BACK_ARROW;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CLOSE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COLON;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COMMA;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CONNECTIVE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.DASH;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.DISK;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.END;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.EQUALS;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.FILLER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.FROM;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.MODIFIER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.MOVES;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.NUMBER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.OPEN;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.PIPE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.SEMICOLON;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.SOURCE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.STOP;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.TARGET;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.TO;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.VERB;

import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Form;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Numbering;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;

/**
 * Reads one move that has words or an arrow. It is a set of clauses, in any order:
 *
 * <pre>
 * verb       move, moved, take, put ...
 * disk       [the top] disk [NUMBER]  |  NUMBER after a verb
 * pegs       from PEG  and  to PEG  |  PEG to PEG  |  PEG -> PEG  |  PEG PEG after a verb or disk
 * </pre>
 */
final class SentenceRule {
  private static final int MOST_CLAUSES = 20;
  private static final Set<String> ONE = Set.of("a", "one", "1");
  private static final Set<String> BY_WAY_OF = Set.of("using", "via");
  private static final Set<Symbol> GLUE =
      EnumSet.of(FILLER, CONNECTIVE, COMMA, SEMICOLON, PIPE, COLON, EQUALS, DASH, OPEN);

  private final Parser parser;
  private final Cursor in;
  private final int start;
  private boolean verb;
  private boolean diskNoun;
  private Token number;

  /** Whether the number stands before its noun. "Move 3 disk" may be a slip for "3 disks". */
  private boolean numberCounts;

  private PegPhrase from;
  private PegPhrase to;

  /** The word or arrow between the pegs, where no "from" was said. */
  private Token link;

  private SentenceRule(Parser parser, Cursor in) {
    this.parser = parser;
    this.in = in;
    this.start = in.at();
  }

  /** Returns the move at the cursor, or null. */
  static Step read(Parser parser, Cursor in) {
    return new SentenceRule(parser, in).move();
  }

  private Step move() {
    for (int clauses = 0; from == null || to == null; clauses++) {
      if (clauses == MOST_CLAUSES) {
        return null;
      }
      boolean noPegs = from == null && to == null;
      if (pegClause() || (noPegs && direction()) || verb() || disk()) {
        continue;
      }
      if (noPegs && (verb || diskNoun)) {
        Step bare = in.attempt(cursor -> BareRule.read(parser, cursor));
        if (bare != null && (number == null || bare.numbering() == Numbering.NONE)) {
          return withNumber(bare.in(Form.SENTENCE));
        }
        if (number == null && in.sees(NUMBER)) {
          number = in.take();
          continue;
        }
      }
      if (in.at() == start || !GLUE.contains(in.take().symbol())) {
        return null;
      }
    }
    trailingDisk();
    trailingSpare();
    return finish();
  }

  private boolean direction() {
    int before = in.at();
    PegPhrase first = PegPhrase.read(in);
    Token between = in.take();
    PegPhrase second = first != null && between.symbol().linksPegs() ? PegPhrase.read(in) : null;
    // In "move 1 to C from A", the 1 is a disk, and in "disks> A -> B", the > ends a prompt.
    if (second == null
        || (!first.name().isPeg()
            && between.is(ARROW)
            && (in.sees(ARROW) || (between.text().startsWith(">") && !between.isSpaced())))
        || (first.name().is(NUMBER) && !first.hasNoun() && in.sees(FROM))) {
      in.moveTo(before);
      return false;
    }
    from = between.is(BACK_ARROW) ? second : first;
    to = between.is(BACK_ARROW) ? first : second;
    link = between;
    return true;
  }

  private boolean verb() {
    boolean found = in.skip(VERB) || (diskNoun && in.skip(MOVES));
    verb |= found;
    return found;
  }

  private boolean disk() {
    int before = in.at();
    if (verb && in.peek().isOneOf(ONE)) {
      in.take();
    }
    skipUpToThree(EnumSet.of(MODIFIER));
    if (diskNoun || !in.skip(DISK)) {
      in.moveTo(before);
      return false;
    }
    diskNoun = true;
    int afterNoun = in.at();
    skipUpToThree(EnumSet.of(MODIFIER, STOP, COLON, EQUALS)); // "disk no. 1", "disk=1"
    if (in.sees(NUMBER)) {
      number = in.take();
    } else {
      in.moveTo(afterNoun);
      numberCounts = number != null;
    }
    return true;
  }

  private void skipUpToThree(Set<Symbol> symbols) {
    for (int i = 0; i < 3 && symbols.contains(in.peek().symbol()); i++) {
      in.take();
    }
  }

  private boolean pegClause() {
    // "Source: A, target: C" is a heading, unless it is a record with a disk or in braces.
    boolean inRecord = in.seesAny(SOURCE, TARGET) && (number != null || isInBraces());
    if (from == null && (in.sees(FROM) || (inRecord && in.sees(SOURCE)))) {
      from = in.attempt(SentenceRule::pegAfterKeyword);
      return from != null;
    }
    if (to == null
        && (in.sees(TO) || (inRecord && in.sees(TARGET)) || (from != null && in.sees(ARROW)))) {
      to = in.attempt(SentenceRule::pegAfterKeyword);
      return to != null;
    }
    return false;
  }

  private boolean isInBraces() {
    return IntStream.range(0, MOST_CLAUSES).anyMatch(back -> in.peek(-back).text().equals("{"));
  }

  private static PegPhrase pegAfterKeyword(Cursor in) {
    in.take();
    if (in.seesAny(COLON, EQUALS) || (in.sees(TO) && !in.peek().isPeg())) {
      in.take(); // "from: A", "on to C"
    }
    return PegPhrase.read(in);
  }

  /** Reads the end of "A -> C (disk 1)", but not the start of the next move. */
  private void trailingDisk() {
    if (diskNoun || number != null) {
      return;
    }
    int before = in.at();
    skipUpToThree(GLUE);
    in.skip(VERB);
    if (!(disk() && number != null && in.seesAny(END, CLOSE, STOP))) {
      diskNoun = false;
      number = null;
      in.moveTo(before);
    }
  }

  /** Skips the end of "Move disk 1 from A to C using B". Without a disk, that would be a title. */
  private void trailingSpare() {
    if (diskNoun && number != null && in.peek().isOneOf(BY_WAY_OF)) {
      int before = in.at();
      PegPhrase spare = pegAfterKeyword(in);
      if (spare == null || !spare.name().isPeg()) {
        in.moveTo(before);
      }
    }
  }

  private Step finish() {
    Form form = verb || diskNoun ? Form.SENTENCE : Form.DIRECTION;
    if (!pegsAreMeant()) {
      return null;
    }
    if (link != null
        && number == null
        && !from.hasNoun()
        && (Parser.couldBeDiskAndTarget(from.name(), to.name())
            || (from.name().is(NUMBER) && to.hasNoun()))) {
      return Parser.diskOrPeg(form, in.since(start));
    }
    return withNumber(parser.between(form, from.name(), to.name()));
  }

  /** Tells a move with an unknown peg from words such as "welcome to a game", and from a date. */
  private boolean pegsAreMeant() {
    boolean oneKnown = from.name().isPeg() || to.name().isPeg();
    if (number != null) {
      return true;
    }
    if (from.isVague() || to.isVague()) {
      return oneKnown && (verb || link == null || link.is(ARROW));
    }
    boolean shortNames =
        Stream.of(from, to).allMatch(peg -> peg.name().isPeg() || peg.name().text().length() == 1);
    // The "2 - 1" in "2^2 - 1 = 3" is a subtraction.
    boolean formula =
        from.name().is(NUMBER)
            && (in.peek(start - in.at() - 1).text().equals("^")
                || (in.sees(EQUALS) && in.peek(1).is(NUMBER)));
    return link == null || !link.is(DASH) || (oneKnown && shortNames && !formula);
  }

  private Step withNumber(Step step) {
    return number == null
        ? step
        : step.numbered(
            diskNoun && !numberCounts ? Numbering.DISK : Numbering.DISK_OR_STEP, number.number());
  }
}
