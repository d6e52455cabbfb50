package org.hanoi.text.internal;

import java.util.function.IntPredicate;

/** Quotes others' text in a message: briefly, and with nothing that a terminal would act on. */
public final class Excerpt {
  public static final int MAX_LENGTH = 48;

  private static final int NON_JOINER = 0x200C;
  private static final int JOINER = 0x200D;

  private Excerpt() {}

  public static String of(String text) {
    return of(text, MAX_LENGTH);
  }

  /** An invisible character shows as "?", since it may be the very thing that is wrong. */
  public static String of(String text, int longest) {
    String shown = keeping(Excerpt::isVisible, text.substring(0, Math.min(text.length(), longest)));
    return '"' + shown + (text.length() > longest ? "...\"" : "\"");
  }

  /** Leaves a name or a message as it is, but for what would change the text around it. */
  public static String printable(String text) {
    return keeping(Excerpt::isHarmless, text);
  }

  /** The two joiners count as visible, since Persian, Hindi and emoji are spelt with them. */
  public static boolean isVisible(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL -> c == '\t';
      case Character.FORMAT -> c == NON_JOINER || c == JOINER;
      case Character.SURROGATE, Character.PRIVATE_USE, Character.UNASSIGNED -> false;
      default -> true;
    };
  }

  private static boolean isHarmless(int c) {
    boolean turnsTextAround = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return !turnsTextAround
        && !Character.isISOControl(c)
        && Character.getType(c) != Character.SURROGATE;
  }

  private static String keeping(IntPredicate kept, String text) {
    StringBuilder shown = new StringBuilder();
    text.codePoints().forEach(c -> shown.appendCodePoint(c == '\t' ? ' ' : kept.test(c) ? c : '?'));
    return shown.toString();
  }
}
