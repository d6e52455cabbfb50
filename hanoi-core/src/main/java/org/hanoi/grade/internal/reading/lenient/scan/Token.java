package org.hanoi.grade.internal.reading.lenient.scan;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.hanoi.text.internal.Excerpt;

/**
 * A word, a number or a mark.
 *
 * @param name the peg that it can stand for, or null. "1" is a number and a peg at once, and the
 *     rules decide.
 * @param gap what lies between this token and the one before
 * @param tabs how many tabs lie there
 * @param quoted whether it stands between double quotes
 */
public record Token(
    Symbol symbol,
    String text,
    PegSpellings.Name name,
    long line,
    Gap gap,
    int tabs,
    boolean quoted) {
  public static final Token END = new Token(Symbol.END, "", null, 0, Gap.SPACE, 0, false);

  /** Numbers stop growing here, far beyond any disk or peg. */
  private static final long HUGE = Long.MAX_VALUE / 100;

  /** What parts two tokens. */
  public enum Gap {
    NONE,
    UNDERSCORE,
    SPACE,
    WIDE
  }

  public boolean is(Symbol kind) {
    return symbol == kind;
  }

  public boolean isOneOf(Set<String> words) {
    return words.contains(text.toLowerCase(Locale.ROOT));
  }

  public boolean isSpaced() {
    return gap == Gap.SPACE || gap == Gap.WIDE;
  }

  public boolean isPeg() {
    return name != null;
  }

  /** Returns whether this has the look of a peg's name, known or not. */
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

  /** Returns the start of these tokens, in quotes, for a message. */
  public static String quote(List<Token> tokens) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < tokens.size() && text.length() <= Excerpt.MAX_LENGTH; i++) {
      Token token = tokens.get(i);
      text.append(i > 0 && token.gap != Gap.NONE ? " " : "").append(token.text);
    }
    return Excerpt.of(text.toString());
  }
}
