package org.hanoi.text.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Remembers what a bounded number of lines meant. A long answer repeats a few dozen, and they
 * differ in only a few places, so it learns those places and hashes nothing else.
 */
public final class LineCache<T> {
  private static final int MOST_LINES = 1024;
  private static final int LONGEST_LINE = 200;
  private static final int MOST_PLACES = 12;

  private static final int BUCKET_BITS = 11;

  /** No line holds this. */
  private static final char GAP = '\n';

  private record Known(String line, String afterGap, int index, Known next) {}

  private final Known[] buckets = new Known[1 << BUCKET_BITS];
  private final List<T> meanings = new ArrayList<>();
  private int[] places = {};

  /** Returns what this line meant before, or null. */
  public T find(String line) {
    for (Known known = buckets[bucket(hash(line))]; known != null; known = known.next) {
      if (known.line.equals(line)) {
        return meanings.get(known.index);
      }
    }
    return null;
  }

  /** Finds {@link #withGap withGap(line, start, end)} without making that string. */
  T findWithGap(String line, int start, int end) {
    int removed = end - start - 1;
    int hash = line.length() - removed;
    for (int place : places) {
      int at = place > start ? place + removed : place;
      hash = 131 * hash + (place == start ? GAP : at < line.length() ? line.charAt(at) : 0);
    }
    for (Known known = buckets[bucket(hash)]; known != null; known = known.next) {
      if (known.line.length() == line.length() - removed
          && known.line.charAt(start) == GAP
          && known.line.regionMatches(0, line, 0, start)
          && line.indexOf(known.afterGap, end) == end) {
        return meanings.get(known.index);
      }
    }
    return null;
  }

  /** Returns the line with a mark in place of the part that never repeats. */
  static String withGap(String line, int start, int end) {
    return line.substring(0, start) + GAP + line.substring(end);
  }

  public void add(String line, T meaning) {
    if (line.length() > LONGEST_LINE) {
      return;
    }
    Known other = buckets[bucket(hash(line))];
    if (other != null && hash(other.line) == hash(line)) {
      if (places.length == MOST_PLACES) {
        return;
      }
      places = Arrays.copyOf(places, places.length + 1);
      places[places.length - 1] =
          Math.max(0, Arrays.mismatch(line.toCharArray(), other.line.toCharArray()));
      forget(); // the hashes have changed
    } else if (meanings.size() == MOST_LINES) {
      forget();
    }
    int bucket = bucket(hash(line));
    buckets[bucket] =
        new Known(line, line.substring(line.indexOf(GAP) + 1), meanings.size(), buckets[bucket]);
    meanings.add(meaning);
  }

  public void forget() {
    if (!meanings.isEmpty()) {
      Arrays.fill(buckets, null);
      meanings.clear();
    }
  }

  private static int bucket(int hash) {
    return (hash * 0x9E3779B9) >>> (Integer.SIZE - BUCKET_BITS);
  }

  private int hash(String line) {
    int hash = line.length();
    for (int place : places) {
      hash = 131 * hash + (place < line.length() ? line.charAt(place) : 0);
    }
    return hash;
  }
}
