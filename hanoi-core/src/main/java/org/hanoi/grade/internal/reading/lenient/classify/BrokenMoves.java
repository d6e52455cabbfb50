package org.hanoi.grade.internal.reading.lenient.classify;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.ARROW;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CLOSE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COLON;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COMMA;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.DISK;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.END;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.FROM;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.NUMBER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.OPEN;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.OTHER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.PIPE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.SEMICOLON;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.TO;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.VERB;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.WORD;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Hint;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Text;
import org.hanoi.grade.internal.reading.lenient.scan.PegSpellings;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.scan.Tokens;
import org.hanoi.grade.internal.reading.lenient.syntax.Parser;
import org.hanoi.text.internal.PegNames;

/** Finds what was meant as a move and went wrong. Skipped as text, it could give a false pass. */
record BrokenMoves(PegSpellings names) {
  private static final Set<String> SHORT_WORDS = Set.of("ok", "hi", "go", "no");

  /** Finds "Move disk 2 from A", "Disk 1 to B", "C ->", "C % A" and "A B 1". */
  boolean beginsLikeAMove(Tokens all) {
    int start = 0;
    while (start < all.size()
        && !all.get(start).symbol().isWordOrNumber()
        && !all.at(start + 1).is(CLOSE)) {
      start++;
    }
    Tokens words = all.from(start);
    int at = Parser.afterLabel(words);
    Token first = words.at(at);
    Token second = words.at(at + 1);
    if (first.is(VERB)) {
      return second.is(DISK)
          || (words.has(FROM, TO, ARROW) && (second.isAtom() || !second.is(WORD)));
    }
    if (first.is(DISK)) {
      return second.is(NUMBER) && (words.has(FROM, ARROW, VERB) || words.hasOneOf(Set.of("to")));
    }
    boolean oddLink =
        words.size() == 3 && !first.is(NUMBER) && second.is(OTHER) && words.at(2).isPeg();
    return (first.isPeg() && (second.is(ARROW) || oddLink)) || isRowOfNames(words);
  }

  /** Returns whether there are only names and numbers, and they are not a heading like "A B C". */
  private boolean isRowOfNames(Tokens words) {
    Tokens atoms = words.only(Token::isAtom);
    return atoms.size() >= 2
        && words.all(token -> token.isAtom() || token.isAny(OPEN, CLOSE, COMMA, SEMICOLON, PIPE))
        && atoms.any(Token::isPeg)
        && (atoms.size() != names.pegs() || atoms.has(NUMBER));
  }

  /** Finds "null -> null" and "from ? to C", which a program prints when it has lost a peg. */
  static boolean hasMissingPegs(Tokens words) {
    boolean linked = words.any(Token::isPeg) || words.has(ARROW, TO);
    Predicate<Token> missing =
        token -> token.isOneOf(PegNames.MISSING) || (linked && token.text().equals("?"));
    Predicate<Token> value = missing.or(Token::isAtom);
    return words.any(missing)
        && words.only(value).size() >= 2
        && !words.only(value.negate()).has(WORD)
        && !Prose.isAboutThePuzzle(words);
  }

  /** Returns where the last move of "[1, 0, 2], [2, 0" begins, or the end if none is cut off. */
  static int cutOffAt(Tokens line) {
    int open = line.size() - 1;
    while (open >= 0 && (line.get(open).quoted() || !line.get(open).isAny(OPEN, CLOSE))) {
      open--;
    }
    if (!line.at(open).is(OPEN) || !line.at(open - 1).isAny(END, COMMA, OPEN, CLOSE)) {
      return line.size();
    }
    Tokens rest = line.from(open + 1);
    boolean numbers = rest.size() <= 6;
    for (int i = 0; numbers && i < rest.size(); i++) {
      numbers = i % 2 == 0 ? rest.get(i).isAtom() : rest.get(i).is(COMMA);
    }
    boolean record = line.get(open).text().equals("{") && rest.at(0).quoted();
    return numbers || record ? open : line.size();
  }

  /**
   * Returns the words as text, with what they resemble. Only the moves can tell if that matters.
   */
  Text text(Tokens words) {
    Tokens plain =
        words.from(Parser.afterLabel(words)).only(token -> token.is(ARROW) || token.isWord());
    List<Symbol> kinds = plain.stream().limit(4).map(Token::symbol).toList();
    if ((kinds.equals(List.of(WORD, ARROW, WORD)) && !Prose.isAboutThePuzzle(plain))
        || (plain.size() == 2 && plain.get(0).is(ARROW) && plain.get(1).isPeg())) {
      return new Text(words, Hint.ARROW);
    }
    if (plain.size() >= 2
        && words.size() == 2 * plain.size() - 1
        && !words.from(1).any(Token::isSpaced)
        && words.get(1).symbol().separatesCells()) {
      return new Text(words, Hint.HEADER);
    }
    boolean pair = plain.size() == 1 && !words.has(OPEN, COLON) && isBrokenPair(plain.get(0));
    return new Text(words, pair ? Hint.PAIR : Hint.NONE);
  }

  private boolean isBrokenPair(Token token) {
    String word = token.text();
    boolean hasAPeg = word.chars().anyMatch(c -> names.isName(Character.toString(c)));
    return word.length() <= 2
        && !token.isOneOf(SHORT_WORDS)
        && (hasAPeg || word.matches("[A-Z]{2}"));
  }
}
