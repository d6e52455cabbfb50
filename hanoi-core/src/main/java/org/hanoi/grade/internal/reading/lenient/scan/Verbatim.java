package org.hanoi.grade.internal.reading.lenient.scan;

import java.util.List;
import org.hanoi.text.internal.Excerpt;

/**
 * Hands what the tokenizer drops to the tokens around it, so that a message quotes what was
 * written. Without it, {@code if (a<b && b>c)} would lose its middle, which looks like an HTML tag.
 */
final class Verbatim {
  /** What was dropped since the last token, with one space for any white space. */
  private final StringBuilder dropped = new StringBuilder();

  /** Takes the characters of one step of scanning, which added the tokens from {@code first} on. */
  void take(String text, int start, int end, List<Token> tokens, int first) {
    if (first == tokens.size()) {
      drop(text, start, end);
      return;
    }
    Token token = tokens.get(first);
    if (token.is(Symbol.BREAK)) {
      endLine(tokens, first);
      return;
    }
    // A word such as "AtoB" makes several tokens, and each keeps its own letters.
    boolean isAsWritten =
        tokens.size() > first + 1
            || (token.text().length() == end - start && text.startsWith(token.text(), start));
    boolean hasNoMarkup =
        dropped.isEmpty()
            || (token.isSpaced() && dropped.length() == 1 && dropped.charAt(0) == ' ');
    if (!isAsWritten || !hasNoMarkup) {
      // In "**A** to **B**", the marks up to a space close one token and the rest open the next.
      int space = dropped.indexOf(" ");
      giveToLast(space < 0 ? dropped.length() : space, tokens, first);
      tokens.set(
          first,
          token.writtenAs(dropped + (isAsWritten ? token.text() : text.substring(start, end))));
    }
    dropped.setLength(0);
  }

  /** Ends a line whose last token is the one before index {@code end}. */
  void endLine(List<Token> tokens, int end) {
    giveToLast(dropped.length(), tokens, end);
    dropped.setLength(0);
  }

  private void giveToLast(int length, List<Token> tokens, int end) {
    if (length > 0 && end > 0 && !tokens.get(end - 1).is(Symbol.BREAK)) {
      Token last = tokens.get(end - 1);
      tokens.set(end - 1, last.writtenAs(last.written() + dropped.substring(0, length)));
      dropped.delete(0, length);
    }
  }

  private void drop(String text, int start, int end) {
    // A byte order mark, padding or a colour code was never visible to the writer.
    if (start == end || !Excerpt.isVisible(text.codePointAt(start))) {
      return;
    }
    for (int i = start; i < end && dropped.length() <= Excerpt.MAX_LENGTH; i++) {
      char c = text.charAt(i);
      boolean isSpace = c == '\t' || Character.isSpaceChar(c);
      if (isSpace && (dropped.isEmpty() || dropped.charAt(dropped.length() - 1) != ' ')) {
        dropped.append(' ');
      } else if (!isSpace && !Character.isISOControl(c)) {
        dropped.append(c);
      }
      if (dropped.length() > Excerpt.MAX_LENGTH) {
        dropped.append("...");
      }
    }
  }
}
