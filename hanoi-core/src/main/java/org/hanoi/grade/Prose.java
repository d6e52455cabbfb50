package org.hanoi.grade;

import static org.hanoi.grade.Symbol.ARROW;
import static org.hanoi.grade.Symbol.CLOSE;
import static org.hanoi.grade.Symbol.COLON;
import static org.hanoi.grade.Symbol.COMMA;
import static org.hanoi.grade.Symbol.DISK;
import static org.hanoi.grade.Symbol.EQUALS;
import static org.hanoi.grade.Symbol.FILLER;
import static org.hanoi.grade.Symbol.FROM;
import static org.hanoi.grade.Symbol.MODIFIER;
import static org.hanoi.grade.Symbol.NUMBER;
import static org.hanoi.grade.Symbol.OPEN;
import static org.hanoi.grade.Symbol.PEG;
import static org.hanoi.grade.Symbol.STOP;
import static org.hanoi.grade.Symbol.TO;
import static org.hanoi.grade.Symbol.VERB;

import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** What can be told about words that are not moves. */
final class Prose {
  private static final Set<String> WHOLE_PUZZLE =
      Set.of("disks", "discs", "rings", "moves", "steps", "times", "all", "hanoi", "solving");
  private static final Set<String> ASKING = Set.of("enter", "input", "type", "many", "number", "?");
  private static final Set<String> ONE_WORD_PROMPTS =
      Set.of("n", "disks", "discs", "answer", "moves", "steps", "output", "solution", "result");
  private static final Set<String> COUNTED = Set.of("moves", "steps");
  private static final Set<String> COUNTED_OR_ONE = Set.of("moves", "steps", "move", "step");

  private static final Set<String> COUNT_LABELS = Set.of("moves", "steps", "total", "count");
  private static final Set<String> OTHER_LABELS = Set.of("disk", "disks", "n", "time");

  private Prose() {}

  /** Returns whether the words speak of the puzzle as a whole, as titles and summaries do. */
  static boolean isAboutThePuzzle(List<Token> tokens) {
    for (Cursor in = new Cursor(tokens, 0); in.at() < tokens.size(); in.take()) {
      boolean theTower = in.sees(PEG) && in.peek(-1).is(MODIFIER) && !in.peek(1).isAtom();
      if (theTower || in.peek().isOneOf(WHOLE_PUZZLE)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether the words ask for input or announce the answer. */
  static boolean isPrompt(List<Token> tokens) {
    List<Token> words =
        tokens.stream().filter(t -> t.symbol().isWordOrNumber() && !t.is(NUMBER)).toList();
    return tokens.stream().anyMatch(token -> token.isOneOf(ASKING))
        || (words.size() == 1 && words.get(0).isOneOf(ONE_WORD_PROMPTS));
  }

  /** Returns whether moves could follow these words on the same line. */
  static boolean introduces(List<Token> tokens) {
    return endsOpenly(tokens) || isPrompt(tokens);
  }

  static boolean endsInAName(List<Token> tokens) {
    Cursor end = new Cursor(tokens, tokens.size());
    return end.peek(end.peek(-1).is(COMMA) ? -2 : -1).isPeg();
  }

  /** Returns whether the words end as a label or a sentence does, so that moves could follow. */
  static boolean endsOpenly(List<Token> tokens) {
    for (int i = tokens.size() - 1; i >= 0; i--) {
      Token token = tokens.get(i);
      if (!token.is(OPEN)) {
        return token.is(COLON) || token.is(EQUALS) || token.is(STOP) || token.is(ARROW);
      }
    }
    return false;
  }

  /** Returns whether the words begin as a move does. */
  static boolean beginsLikeAMove(List<Token> tokens, int pegs) {
    Cursor in = new Cursor(tokens, 0);
    if (!Grammar.skipLabel(in)) {
      in.moveTo(0);
    }
    Token first = in.peek();
    Token second = in.peek(1);
    if (first.is(VERB)) {
      boolean directed = tokens.stream().anyMatch(t -> t.is(FROM) || t.is(TO) || t.is(ARROW));
      return second.is(DISK) || (directed && (second.isAtom() || !second.is(Symbol.WORD)));
    }
    if (first.is(DISK)) {
      return second.is(NUMBER)
          && tokens.stream()
              .anyMatch(
                  t -> t.is(FROM) || t.is(ARROW) || t.is(VERB) || t.text().equalsIgnoreCase("to"));
    }
    return (first.isPeg() && second.is(ARROW)) || isRowOfNames(tokens, pegs);
  }

  /** Returns whether there are only names and numbers, and they are not a heading like "A B C". */
  private static boolean isRowOfNames(List<Token> tokens, int pegs) {
    int atoms = 0;
    boolean anyPeg = false;
    boolean anyNumber = false;
    for (Token token : tokens) {
      if (token.isAtom()) {
        atoms++;
        anyPeg |= token.isPeg();
        anyNumber |= token.is(NUMBER);
      } else if (!token.is(OPEN) && !token.is(CLOSE) && !token.symbol().separatesCells()) {
        return false;
      }
    }
    return atoms >= 2 && anyPeg && (anyNumber || atoms != pegs);
  }

  /** Finds the count in "7", "done in 1,023 moves" or "total moves: 7". */
  static OptionalLong statedCount(List<Token> tokens) {

    for (Cursor in = new Cursor(tokens, 0); in.at() < tokens.size(); ) {
      Token before = in.peek(-1);
      Token token = in.take();
      if (!token.is(NUMBER) || before.is(DISK)) {
        continue;
      }
      long count = token.number();
      while (in.sees(COMMA) && isThreeDigits(in.peek(1)) && count < Integer.MAX_VALUE) {
        in.take();
        count = 1000 * count + in.take().number();
      }
      boolean last = in.at() == tokens.size() || (in.sees(STOP) && in.at() + 1 == tokens.size());
      if (in.peek().isOneOf(count == 1 ? COUNTED_OR_ONE : COUNTED)
          || (last && (before.is(Symbol.END) || labelsACount(tokens, before)))) {
        return OptionalLong.of(count);
      }
    }
    return OptionalLong.empty();
  }

  private static boolean labelsACount(List<Token> tokens, Token beforeNumber) {
    return (beforeNumber.is(COLON) || beforeNumber.is(EQUALS) || beforeNumber.is(FILLER))
        && tokens.stream().anyMatch(token -> token.isOneOf(COUNT_LABELS))
        && tokens.stream().noneMatch(token -> token.isOneOf(OTHER_LABELS));
  }

  private static boolean isThreeDigits(Token token) {
    return token.is(NUMBER) && token.text().length() == 3 && token.gap() == Token.Gap.NONE;
  }
}
