package org.hanoi.grade.internal.explaining;

import java.util.List;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.grade.internal.judging.RunPlan;

/** What a step should do: move a tower of n disks or, if {@code isMove}, disk n alone. */
record CallGoal(int n, PegId from, PegId to, PegId via, boolean isMove) {
  /** Returns the textbook's three steps for this tower. */
  List<CallGoal> steps() {
    return List.of(
        new CallGoal(n - 1, from, via, to, false),
        new CallGoal(n, from, to, via, true),
        new CallGoal(n - 1, via, to, from, false));
  }

  boolean hasThreePegs() {
    return from != to && from != via && to != via;
  }

  /** Only a tower of two disks or more needs three pegs for this. */
  List<Move> moves(RunPlan plan) {
    if (n < 1) {
      return List.of();
    }
    return isMove || n == 1
        ? List.of(plan.asSeen(new Move(n, from, to)))
        : plan.textbookMoves(n, from, to);
  }
}
