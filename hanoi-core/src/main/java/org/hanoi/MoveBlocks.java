package org.hanoi;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Deals out part of a route as short arrays of moves. A solution repeats the same few short routes,
 * so each array is made once and dealt many times.
 */
final class MoveBlocks {
  private static final int BLOCK_SIZE_BITS = 10;
  private static final int MAX_BLOCKS = 64;
  private static final Move[] NONE = {};

  private final Deque<Route> pending;
  private final Map<Route, Move[]> blocks = new HashMap<>();

  MoveBlocks(Route route, BigInteger start, BigInteger end) {
    pending = new ArrayDeque<>(route.cover(start, end));
  }

  /** Returns the next moves, or none at the end. The caller must not change the array. */
  Move[] next() {
    while (!pending.isEmpty()) {
      Route route = pending.pop();
      if (route.size().bitLength() > BLOCK_SIZE_BITS) {
        route.pushParts(pending);
      } else if (route.size().signum() > 0) {
        if (blocks.size() == MAX_BLOCKS) {
          blocks.clear();
        }
        return blocks.computeIfAbsent(route, MoveBlocks::movesOf);
      }
    }
    return NONE;
  }

  private static Move[] movesOf(Route route) {
    List<Move> moves = new ArrayList<>(route.size().intValueExact());
    route.sendTo(Sinks.collectInto(moves));
    return moves.toArray(Move[]::new);
  }
}
