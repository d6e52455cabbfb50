package org.hanoi.grade.internal.reading.lenient.scan;

/** Follows double quotes, and the cells of CSV rows once a header has announced those. */
final class Quoting {
  /** What parts the cells, or 0 if no rows are expected. */
  char delimiter;

  int columns;
  boolean inQuotes;
  boolean inQuotedCell;
  private int cell;

  void endLine() {
    inQuotes = false;
    cell = 0;
  }

  void pass(int character) {
    cell += character == delimiter && !inQuotes ? 1 : 0;
  }

  /** Takes the quote mark at {@code at}, and returns where reading goes on. */
  int takeQuote(String text, int at) {
    if (inQuotedCell && text.startsWith("\"\"", at)) {
      return at + 2;
    }
    inQuotedCell = !inQuotes && delimiter != 0 && (at == 0 || text.charAt(at - 1) == delimiter);
    // Inside an unquoted cell, a quote with no partner is an ordinary character, as in: 6" tall
    inQuotes = !inQuotes && (inQuotedCell || delimiter == 0 || text.indexOf('"', at + 1) > 0);
    return at + 1;
  }

  /** Returns whether a row goes on, so that the # in "try # 1,A,C" starts no comment. */
  boolean isInsideRow(String text, int at, boolean startsLine) {
    return inQuotedCell
        || (delimiter != 0 && !startsLine && cell < columns - 1 && text.indexOf(delimiter, at) > 0);
  }
}
