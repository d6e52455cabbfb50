package org.hanoi;

/** Reads position text such as {@code [3, 2] [1] []} or {@code [[3, 2], [1], []]}. */
final class PositionParser {
  private final String text;
  private final PositionBuilder builder = new PositionBuilder(this::invalid);
  private int at;

  private PositionParser(String text) {
    this.text = text;
  }

  static Position parse(String text) {
    return new PositionParser(text).position();
  }

  private Position position() {
    expect('[');
    boolean json = take('[');
    at = 0;
    if (json) {
      expect('[');
      do {
        peg();
      } while (take(','));
      expect(']');
      if (!atEnd()) {
        throw invalid("expected the end at character " + (at + 1));
      }
    } else {
      do {
        peg();
      } while (!atEnd());
    }
    return builder.build();
  }

  private void peg() {
    expect('[');
    builder.addPeg();
    if (!take(']')) {
      do {
        builder.addDisk(disk());
      } while (take(','));
      expect(']');
    }
  }

  private boolean atEnd() {
    skipSpace();
    return at == text.length();
  }

  private int disk() {
    skipSpace();
    int start = at;
    int disk = 0;
    while (at < text.length() && isDigit(text.charAt(at)) && disk <= Arguments.MAX_DISKS) {
      disk = 10 * disk + (text.charAt(at++) - '0');
    }
    if (disk < 1 || disk > Arguments.MAX_DISKS) {
      throw invalid("expected a disk from 1 to 1000 at character " + (start + 1));
    }
    return disk;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private void expect(char symbol) {
    if (!take(symbol)) {
      throw invalid("expected '" + symbol + "' at character " + (at + 1));
    }
  }

  private boolean take(char symbol) {
    skipSpace();
    boolean found = at < text.length() && text.charAt(at) == symbol;
    if (found) {
      at++;
    }
    return found;
  }

  /** Editors and web pages add byte order marks and no-break spaces that nobody can see. */
  private void skipSpace() {
    while (at < text.length()) {
      char c = text.charAt(at);
      if (!Character.isWhitespace(c) && !Character.isSpaceChar(c) && c != '\uFEFF') {
        return;
      }
      at++;
    }
  }

  private IllegalArgumentException invalid(String cause) {
    String excerpt = text.length() > 60 ? text.substring(0, 60) + "..." : text;
    return new IllegalArgumentException(
        "text \"%s\" is not a position like \"[3, 2] [1] []\": %s"
            .formatted(excerpt.replaceAll("\\p{C}", " "), cause));
  }
}
