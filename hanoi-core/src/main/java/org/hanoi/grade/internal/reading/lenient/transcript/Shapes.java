package org.hanoi.grade.internal.reading.lenient.transcript;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Candidate;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;

/** The shapes of line that are moves in this answer. One of another shape may be a summary. */
final class Shapes {
  private static final int MOST = 100;

  private final Set<List<Symbol>> usual = new HashSet<>();

  /** Takes the first move's shape and those that recur, but not "3 2" among sentences. */
  Shapes(List<Candidate> firstMoves) {
    Set<List<Symbol>> seen = new HashSet<>();
    for (Candidate move : firstMoves) {
      boolean mayBeAPeg = move.step().isBareNumbers() && !firstMoves.get(0).step().isBareNumbers();
      boolean recurs = !seen.add(move.shape());
      if (usual.isEmpty() || (recurs && !mayBeAPeg)) {
        usual.add(move.shape());
      }
    }
  }

  boolean isUsual(Candidate move) {
    return move.isSure() || usual.contains(move.shape());
  }

  boolean areAllAlike() {
    return usual.size() == 1;
  }

  void trust(Candidate move) {
    if (usual.size() < MOST) {
      usual.add(move.shape());
    }
  }
}
