package org.hanoi;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;

/** The library's limits, and the checks that word a bad argument. */
final class Arguments {
  static final int MAX_DISKS = 1_000;
  static final int MAX_COUNTED_DISKS = 1_000_000;
  static final int MIN_PEGS = 3;
  static final int MAX_PEGS = 8;

  private Arguments() {}

  static void checkRange(String name, int value, int min, int max) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          name + " must be " + min + " to " + max + ", but was " + value);
    }
  }

  static void checkDisks(String name, int disks) {
    checkRange(name, disks, 0, MAX_DISKS);
  }

  static void checkPegCount(int pegs) {
    checkRange("pegs", pegs, MIN_PEGS, MAX_PEGS);
  }

  static void checkOnBoard(String name, PegId peg, int pegs) {
    if (requireNonNull(peg, name).index() >= pegs) {
      throw new IllegalArgumentException(
          name + " must be A to " + PegId.first(pegs).get(pegs - 1) + ", but was " + peg);
    }
  }

  static void checkDistinct(PegId from, PegId to, PegId via) {
    requireNonNull(from, "from");
    requireNonNull(to, "to");
    requireNonNull(via, "via");
    if (from == to || from == via || to == via) {
      throw new IllegalArgumentException(
          "from, to and via must be different pegs, but were " + from + ", " + to + " and " + via);
    }
  }

  static void checkDistinct(PegId from, PegId to) {
    if (from == to) {
      throw new IllegalArgumentException("from and to must be different pegs, but both were " + to);
    }
  }

  static void checkIndex(String name, BigInteger value, BigInteger min, BigInteger max) {
    if (requireNonNull(value, name).compareTo(min) < 0 || value.compareTo(max) > 0) {
      throw new IndexOutOfBoundsException(
          max.signum() < 0
              ? name + " was " + value + ", but there are no moves"
              : name + " must be " + min + " to " + max + ", but was " + value);
    }
  }
}
