package org.hanoi.grade;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32C;
import org.hanoi.grade.Item.Step;

/** Lines that were one move and nothing else. A long answer repeats a few dozen of them. */
final class KnownLines {
  private static final int MOST_LINES = 1024;
  private static final int LONGEST_LINE = 200;

  private final Map<Key, Step> steps = new HashMap<>();

  /** Returns the move that this line was before, or null. */
  Step find(String line) {
    return line.length() > LONGEST_LINE ? null : steps.get(new Key(line));
  }

  void add(String line, Step step) {
    if (steps.size() == MOST_LINES) {
      forget();
    }
    if (line.length() <= LONGEST_LINE) {
      steps.put(new Key(line), step);
    }
  }

  void forget() {
    steps.clear();
  }

  /** A string's own hash takes a character at a time. The processor's checksum takes eight. */
  private record Key(String line) implements Comparable<Key> {
    @Override
    public int hashCode() {
      CRC32C checksum = new CRC32C();
      checksum.update(line.getBytes(StandardCharsets.ISO_8859_1));
      return (int) checksum.getValue();
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Key that && line.equals(that.line);
    }

    /** Keeps the map quick where hashes collide. */
    @Override
    public int compareTo(Key other) {
      return line.compareTo(other.line);
    }
  }
}
