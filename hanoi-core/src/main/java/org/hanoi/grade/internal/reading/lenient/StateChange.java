package org.hanoi.grade.internal.reading.lenient;

import java.util.ArrayList;
import java.util.List;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;

/** Finds the move between a position and the state that an answer lists next. */
final class StateChange {
  private StateChange() {}

  static List<List<Integer>> listsOf(Position position) {
    return position.pegs().stream().map(position::disksOn).toList();
  }

  /** Returns the one move, legal or not, that puts a disk on top to give {@code next}, or null. */
  static Move between(Position now, List<List<Integer>> next) {
    for (PegId to : now.pegs()) {
      List<Integer> target = next.get(to.index());
      int disk = target.isEmpty() ? 0 : target.get(target.size() - 1);
      if (disk >= 1 && disk <= now.diskCount() && now.pegOf(disk) != to) {
        Move move = new Move(disk, now.pegOf(disk), to);
        return after(now, move).equals(next) ? move : null;
      }
    }
    return null;
  }

  private static List<List<Integer>> after(Position now, Move move) {
    List<List<Integer>> pegs = new ArrayList<>();
    listsOf(now).forEach(disks -> pegs.add(new ArrayList<>(disks)));
    pegs.get(move.from().index()).remove(Integer.valueOf(move.disk()));
    pegs.get(move.to().index()).add(move.disk());
    return pegs;
  }
}
