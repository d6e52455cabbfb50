package org.hanoi;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A short route on three pegs, kept in the form that is quickest to replay. Most moves are those of
 * disk 1, and each begins where the last one ended, so they need almost nothing read from memory.
 */
final class StoredMoves {
  /**
   * Disk 1 goes to {@code rest}, by way of {@code stop} unless that is null. Then a larger disk
   * moves. A shortest route never moves disk 1 three times in a row.
   */
  private record Turn(PegId stop, PegId rest, int disk, PegId from, PegId to) {}

  /** The moves before the first turn and after the last. */
  private final List<Move> opening = new ArrayList<>();

  private final List<Move> closing = new ArrayList<>();
  private final Turn[] turns;
  private final PegId firstPeg;

  StoredMoves(List<Move> moves) {
    List<Turn> all = new ArrayList<>();
    // Equal turns share one object, so that only a few dozen have to stay in the cache.
    Map<Turn, Turn> shared = new HashMap<>();
    for (Move move : moves) {
      if (move.disk() == 1) {
        closing.add(move);
      } else if (closing.isEmpty()) {
        opening.add(move);
      } else {
        PegId stop = closing.size() == 2 ? closing.get(0).to() : null;
        Turn turn =
            new Turn(
                stop, closing.get(closing.size() - 1).to(), move.disk(), move.from(), move.to());
        all.add(shared.computeIfAbsent(turn, first -> first));
        closing.clear();
      }
    }
    turns = all.toArray(Turn[]::new);
    firstPeg = turns.length == 0 ? null : moves.get(opening.size()).from();
  }

  void sendTo(MoveSink sink) {
    send(opening, sink);
    PegId here = firstPeg;
    for (Turn turn : turns) {
      if (turn.stop != null) {
        sink.accept(1, here, turn.stop);
        here = turn.stop;
      }
      sink.accept(1, here, turn.rest);
      here = turn.rest;
      sink.accept(turn.disk, turn.from, turn.to);
    }
    send(closing, sink);
  }

  private static void send(List<Move> moves, MoveSink sink) {
    for (int i = 0; i < moves.size(); i++) {
      sink.accept(moves.get(i).disk(), moves.get(i).from(), moves.get(i).to());
    }
  }
}
