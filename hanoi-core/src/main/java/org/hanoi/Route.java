package org.hanoi;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/**
 * A run of moves, described as a few shorter runs instead of being stored. Every kind of {@link
 * Solution} is such a tree, with {@link Tower}s at the bottom, so seeking is one walk down it. The
 * tree can be 1,000 deep, too deep for a small call stack, so the walks here are loops.
 */
interface Route {
  BigInteger size();

  /** Returns the routes that make up this one, in order. */
  List<Route> parts();

  /** Puts the disks where this whole route leaves them. Index 0 is disk 1. */
  void finish(PegId[] pegOfDisk);

  /** Sends every move and returns true, if this route has a quicker way than part by part. */
  default boolean sendAtOnce(MoveSink sink) {
    return false;
  }

  default void sendTo(MoveSink sink) {
    Deque<Route> pending = new ArrayDeque<>();
    for (Route next = this; next != null; next = pending.poll()) {
      if (!next.sendAtOnce(sink)) {
        next.pushParts(pending);
      }
    }
  }

  /** Pushes the parts so that the first is on top. */
  default void pushParts(Deque<Route> pending) {
    List<Route> parts = parts();
    for (int i = parts.size() - 1; i >= 0; i--) {
      pending.push(parts.get(i));
    }
  }

  default Move moveAt(BigInteger index) {
    Place place = seek(index, passed -> {});
    return place.tower.moveAt(place.index);
  }

  /** Puts the disks where the first {@code moves} moves leave them. */
  default void advance(PegId[] pegOfDisk, BigInteger moves) {
    if (moves.equals(size())) {
      finish(pegOfDisk);
    } else {
      Place place = seek(moves, passed -> passed.finish(pegOfDisk));
      place.tower.advance(pegOfDisk, place.index);
    }
  }

  /** A move, as an index in the tower that makes it. */
  record Place(Tower tower, BigInteger index) {}

  private Place seek(BigInteger index, Consumer<Route> passed) {
    Route route = this;
    BigInteger rest = index;
    while (!(route instanceof Tower tower)) {
      Iterator<Route> parts = route.parts().iterator();
      for (route = parts.next(); rest.compareTo(route.size()) >= 0; route = parts.next()) {
        passed.accept(route);
        rest = rest.subtract(route.size());
      }
    }
    return new Place(tower, rest);
  }

  /** Returns the few whole routes that hold the moves from {@code start} up to {@code end}. */
  default List<Route> cover(BigInteger start, BigInteger end) {
    List<Route> pieces = new ArrayList<>();
    Deque<Route> pending = new ArrayDeque<>(List.of(this));
    BigInteger at = BigInteger.ZERO;
    while (at.compareTo(end) < 0) {
      Route next = pending.pop();
      BigInteger after = at.add(next.size());
      if (after.compareTo(start) <= 0) {
        at = after;
      } else if (at.compareTo(start) >= 0 && after.compareTo(end) <= 0) {
        pieces.add(next);
        at = after;
      } else {
        next.pushParts(pending);
      }
    }
    return pieces;
  }
}
