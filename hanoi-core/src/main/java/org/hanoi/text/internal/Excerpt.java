package org.hanoi.text.internal;

/** Quotes others' text in a message: briefly, and with nothing that a terminal would act on. */
public final class Excerpt {
  public static final int MAX_LENGTH = 48;

  private Excerpt() {}

  public static String of(String text) {
    return of(text, MAX_LENGTH);
  }

  public static String of(String text, int longest) {
    String shown = printable(text.substring(0, Math.min(text.length(), longest)));
    return '"' + shown + (text.length() > longest ? "...\"" : "\"");
  }

  public static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    text.codePoints()
        .forEach(c -> shown.appendCodePoint(c == '\t' ? ' ' : isPrintable(c) ? c : '?'));
    return shown.toString();
  }

  private static boolean isPrintable(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.PRIVATE_USE,
          Character.UNASSIGNED ->
          false;
      default -> true;
    };
  }
}
