package org.hanoi;

import java.util.Arrays;
import java.util.List;

/** Reads position text such as {@code [3, 2] [1] []}. */
final class PositionParser {
  private final String text;
  private final PegId[] pegOfDisk = new PegId[Arguments.MAX_DISKS];
  private int largestDisk;
  private int at;

  private PositionParser(String text) {
    this.text = text;
  }

  static Position parse(String text) {
    return new PositionParser(text).position();
  }

  private Position position() {
    List<PegId> ids = PegId.first(Arguments.MAX_PEGS);
    int pegs = 0;
    do {
      expect('[');
      if (pegs == ids.size()) {
        throw invalid("it must have 3 to 8 pegs, but has more");
      }
      disksOf(ids.get(pegs++));
      skipSpace();
    } while (at < text.length());
    if (pegs < Arguments.MIN_PEGS) {
      throw invalid("it must have 3 to 8 pegs, but has " + pegs);
    }
    PegId[] disks = Arrays.copyOf(pegOfDisk, largestDisk);
    int missing = Arrays.asList(disks).indexOf(null) + 1;
    if (missing > 0) {
      throw invalid("it has disk " + largestDisk + " but no disk " + missing);
    }
    return new Position(disks, pegs);
  }

  private void disksOf(PegId peg) {
    if (take(']')) {
      return;
    }
    int top = Rules.NO_DISK;
    do {
      int disk = disk();
      if (pegOfDisk[disk - 1] != null) {
        throw invalid("disk " + disk + " appears twice");
      }
      Fault fault = Rules.checkPutting(disk, peg, top);
      if (fault != null) {
        throw invalid(fault.message() + "; list each peg bottom first");
      }
      pegOfDisk[disk - 1] = peg;
      largestDisk = Math.max(largestDisk, disk);
      top = disk;
    } while (take(','));
    expect(']');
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
