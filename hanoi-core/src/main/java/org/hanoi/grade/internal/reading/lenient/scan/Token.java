package org.hanoi.grade.internal.reading.lenient.scan;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A word, a number or a mark.
 *
 * @param name the peg that it can stand for, or null. "1" is a number and a peg at once, and the
 *     rules decide.
 * @param gap what lies between this token and the one before
 * @param tabs how many tabs lie there
 * @param quoted whether it stands between double quotes
 * @param written the text as it was written, with any markup around it; only for messages
 */
public record Token(
    Symbol symbol,
    String text,
    PegSpellings.Name name,
    long line,
    Gap gap,
    int tabs,
    boolean quoted,
    String written) {
  public static final Token END = new Token(Symbol.END, "", null, 0, Gap.SPACE, 0, false, "");

  /** No token has more characters, so none is cut where a long line comes in parts. */
  static final int LONGEST = 4 * PegSpellings.MAX_LENGTH;

  private static final List<String> ASCII =
      IntStream.range(0, 128).mapToObj(Character::toString).toList();

  /** Numbers stop growing here, far beyond any disk or peg. */
  private static final long HUGE = Long.MAX_VALUE / 100;

  /** What parts two tokens. */
  public enum Gap {
    NONE,
    UNDERSCORE,
    SPACE,
    WIDE;

    boolean isSpace() {
      return this == SPACE || this == WIDE;
    }
  }

  /** Shares the usual strings, so that a long list does not make one for each comma and digit. */
  static String textOf(int character) {
    return character < ASCII.size() ? ASCII.get(character) : Character.toString(character);
  }

  Token writtenAs(String characters) {
    return new Token(symbol, text, name, line, gap, tabs, quoted, characters);
  }

  public boolean is(Symbol kind) {
    return symbol == kind;
  }

  public boolean isAny(Symbol... kinds) {
    return Arrays.asList(kinds).contains(symbol);
  }

  public boolean isWord() {
    return symbol.isWordOrNumber() && !is(Symbol.NUMBER);
  }

  public boolean isOneOf(Set<String> words) {
    return words.contains(text.toLowerCase(Locale.ROOT));
  }

  public boolean isSpaced() {
    return gap.isSpace();
  }

  public boolean isPeg() {
    return name != null;
  }

  /** Returns whether this could name a peg, known or not: a name, a number or one letter. */
  public boolean isAtom() {
    return isPeg() || is(Symbol.NUMBER) || (is(Symbol.WORD) && text.length() == 1);
  }

  public long number() {
    boolean negative = text.charAt(0) == '-';
    long value = 0;
    for (int i = negative ? 1 : 0; i < text.length() && value < HUGE; i++) {
      value = 10 * value + text.charAt(i) - '0';
    }
    return negative ? -value : value;
  }
}
