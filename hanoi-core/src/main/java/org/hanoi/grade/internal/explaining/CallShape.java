package org.hanoi.grade.internal.explaining;

import static org.hanoi.grade.Diagnosis.Part.FIRST_CALL;
import static org.hanoi.grade.Diagnosis.Part.MOVE;
import static org.hanoi.grade.Diagnosis.Part.SECOND_CALL;

import java.util.List;
import org.hanoi.grade.Diagnosis.Part;

/**
 * Which of the textbook's steps a call may be taking, and in what order. The likeliest is first.
 */
record CallShape(List<Part> steps) {
  static final CallShape TEXTBOOK = new CallShape(FIRST_CALL, MOVE, SECOND_CALL);

  static final List<CallShape> ALL =
      List.of(
          TEXTBOOK,
          new CallShape(SECOND_CALL, MOVE, FIRST_CALL),
          new CallShape(MOVE, FIRST_CALL, SECOND_CALL),
          new CallShape(MOVE, SECOND_CALL, FIRST_CALL),
          new CallShape(FIRST_CALL, SECOND_CALL, MOVE),
          new CallShape(SECOND_CALL, FIRST_CALL, MOVE),
          new CallShape(FIRST_CALL, MOVE),
          new CallShape(MOVE, SECOND_CALL),
          new CallShape(FIRST_CALL, SECOND_CALL),
          new CallShape(FIRST_CALL));

  private CallShape(Part... steps) {
    this(List.of(steps));
  }

  /**
   * In the textbook's order, the move may be a third call, as in {@code hanoi(1, from, to, via)}.
   */
  boolean fits(List<CallStep> taken) {
    boolean fits = steps.size() == taken.size();
    for (int i = 0; fits && i < steps.size(); i++) {
      boolean isTheMove = steps.get(i) == MOVE;
      fits = taken.get(i).isMove() ? isTheMove : !isTheMove || equals(TEXTBOOK);
    }
    return fits;
  }

  boolean isOutOfOrder() {
    return steps.size() == TEXTBOOK.steps.size() && !equals(TEXTBOOK);
  }

  /** Returns whether its last step should have come after that part. */
  boolean goesPast(Part part) {
    return steps.get(steps.size() - 1).compareTo(part) > 0;
  }
}
