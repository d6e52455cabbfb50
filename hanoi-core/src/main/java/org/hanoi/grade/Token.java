package org.hanoi.grade;

import java.util.Locale;
import java.util.Set;

/**
 * A word, a number or a mark.
 *
 * @param name the peg that it can stand for, or null. "1" is a number and a peg at once, and the
 *     grammar decides.
 * @param gap what lies between this token and the one before
 * @param tabs how many tabs lie there
 * @param quoted whether it stands between double quotes
 */
record Token(
    Symbol symbol, String text, PegNames.Name name, long line, Gap gap, int tabs, boolean quoted) {
  static final Token END = new Token(Symbol.END, "", null, 0, Gap.SPACE, 0, false);

  /** Numbers stop growing here, far beyond any disk or peg. */
  private static final long HUGE = Long.MAX_VALUE / 100;

  enum Gap {
    NONE,
    UNDERSCORE,
    SPACE
  }

  boolean is(Symbol kind) {
    return symbol == kind;
  }

  boolean isOneOf(Set<String> words) {
    return words.contains(text.toLowerCase(Locale.ROOT));
  }

  boolean isPeg() {
    return name != null;
  }

  /** Returns whether this has the look of a peg's name, known or not. */
  boolean isAtom() {
    return isPeg() || is(Symbol.NUMBER) || (is(Symbol.WORD) && text.length() == 1);
  }

  long number() {
    long value = 0;
    for (int i = 0; i < text.length() && value < HUGE; i++) {
      value = 10 * value + Character.digit(text.charAt(i), 10);
    }
    return value;
  }
}
