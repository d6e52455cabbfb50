package org.hanoi.grade;

import java.util.List;

/** Quotes an answer in a message: briefly, and with nothing that a terminal would act on. */
final class Excerpt {
  private static final int MAX_LENGTH = 48;

  private Excerpt() {}

  static String of(List<Token> tokens) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < tokens.size() && text.length() <= MAX_LENGTH; i++) {
      Token token = tokens.get(i);
      text.append(i > 0 && token.gap() != Token.Gap.NONE ? " " : "").append(token.text());
    }
    StringBuilder quoted = new StringBuilder("\"");
    text.substring(0, Math.min(text.length(), MAX_LENGTH))
        .codePoints()
        .forEach(c -> quoted.appendCodePoint(isPrintable(c) ? c : '?'));
    return quoted.append(text.length() > MAX_LENGTH ? "...\"" : "\"").toString();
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
