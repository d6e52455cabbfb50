package org.hanoi.grade.internal.reading.lenient.classify;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.ARROW;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CLOCK;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COLON;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COMMA;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.EQUALS;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.MODIFIER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.NUMBER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.OPEN;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.PEG;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.STOP;

import java.util.Set;
import java.util.function.Predicate;
import org.hanoi.grade.internal.reading.Prompts;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.scan.Tokens;
import org.hanoi.grade.internal.reading.lenient.syntax.Parser;

/** Tells what the words around moves are: a prompt, a plan, a title or a log's tag. */
final class Prose {
  private static final Set<String> DISKS = Set.of("disks", "discs", "rings");
  private static final Set<String> WHOLE_PUZZLE =
      Set.of("disks", "discs", "rings", "moves", "steps", "times", "all", "hanoi", "solving");

  private Prose() {}

  /** Returns whether the words speak of the puzzle as a whole, as titles and summaries do. */
  static boolean isAboutThePuzzle(Tokens words) {
    for (int i = 0; i < words.size(); i++) {
      if (words.get(i).is(PEG) && words.at(i - 1).is(MODIFIER) && !words.at(i + 1).isAtom()) {
        return true; // "the tower", but not "the tower A"
      }
    }
    return words.hasOneOf(WHOLE_PUZZLE);
  }

  /** "Move n - 1 disks from A to B" orders many moves, and is none itself. */
  static boolean isPlan(Tokens all) {
    Tokens words = all.from(Parser.afterLabel(all));
    return words.at(0).text().equalsIgnoreCase("move")
        && words.hasOneOf(DISKS)
        && !words.has(COLON);
  }

  /** Returns whether the words ask for input or announce the answer. "Input: 2 disks" does not. */
  static boolean isPrompt(Tokens lead) {
    for (int i = 1; i < lead.size(); i++) {
      boolean statesTheDisks =
          lead.get(i - 1).is(NUMBER) && (lead.get(i).is(COMMA) || lead.get(i).isOneOf(DISKS));
      if (statesTheDisks && !endsOpenly(lead)) {
        return false;
      }
    }
    Tokens words = lead.only(token -> token.isWord() || token.text().equals("?"));
    return Prompts.isPrompt(words.stream().map(Token::text).toList());
  }

  /** Returns whether a prompt surely asks, as "Enter n:" does, and cannot be a title. */
  static boolean asks(Tokens prompt) {
    return prompt.hasOneOf(Set.of("enter", "many", "?")) && !prompt.has(NUMBER);
  }

  /** Returns whether moves may follow these words on their line. */
  static boolean introduces(Tokens lead) {
    return endsOpenly(lead) || isPrompt(lead);
  }

  /** Returns whether the words end as a label or a sentence does: "Moves:", "Let's go." */
  static boolean endsOpenly(Tokens lead) {
    return lead.only(token -> !token.is(OPEN)).last().isAny(COLON, EQUALS, STOP, ARROW);
  }

  /** Returns whether the words around a move could be those of a log: "[main] A -> C (ok)". */
  static boolean isTag(Tokens lead, Tokens tail) {
    Predicate<Token> value =
        token -> token.is(NUMBER) || (token.isPeg() && !token.text().equals("a"));
    boolean setOff = !lead.last().symbol().isWordOrNumber() || lead.has(CLOCK);
    return setOff && !lead.any(value) && !tail.any(value);
  }
}
