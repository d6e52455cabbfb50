package org.hanoi;

import java.math.BigInteger;
import java.util.List;

/**
 * A run of moves, described as a few shorter runs instead of being stored. Every kind of {@link
 * Solution} is such a tree, with {@link Tower}s at the bottom, so seeking is one walk down it.
 */
interface Route {
  BigInteger size();

  /** Returns the routes that make up this one, in order. */
  List<Route> parts();

  /** Puts the disks where this whole route leaves them. Index 0 is disk 1. */
  void finish(PegId[] pegOfDisk);

  default void sendTo(MoveSink sink) {
    for (Route part : parts()) {
      part.sendTo(sink);
    }
  }

  default Move moveAt(BigInteger index) {
    BigInteger rest = index;
    for (Route part : parts()) {
      if (rest.compareTo(part.size()) < 0) {
        return part.moveAt(rest);
      }
      rest = rest.subtract(part.size());
    }
    throw new AssertionError("index " + index + " is past the end");
  }

  /** Puts the disks where the first {@code moves} moves leave them. */
  default void advance(PegId[] pegOfDisk, BigInteger moves) {
    BigInteger rest = moves;
    for (Route part : parts()) {
      if (rest.compareTo(part.size()) < 0) {
        part.advance(pegOfDisk, rest);
        return;
      }
      part.finish(pegOfDisk);
      rest = rest.subtract(part.size());
    }
  }

  /** Adds the few whole routes that hold this one's moves from {@code start} up to {@code end}. */
  default void cover(BigInteger start, BigInteger end, List<Route> pieces) {
    if (end.min(size()).compareTo(start.max(BigInteger.ZERO)) <= 0) {
      return;
    }
    if (start.signum() <= 0 && end.compareTo(size()) >= 0) {
      pieces.add(this);
      return;
    }
    BigInteger passed = BigInteger.ZERO;
    for (Route part : parts()) {
      part.cover(start.subtract(passed), end.subtract(passed), pieces);
      passed = passed.add(part.size());
    }
  }
}
