package org.hanoi.grade.internal.reading.lenient.transcript;

import org.hanoi.grade.Verdict.Problem;
import org.hanoi.grade.internal.Puzzle;
import org.hanoi.grade.internal.reading.Notes;
import org.hanoi.grade.internal.reading.Referee;
import org.hanoi.grade.internal.reading.Refusal;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.text.internal.Excerpt;
import org.hanoi.text.internal.Numbers;

/**
 * Checks numbers that may be steps or disks, as in "2: A -> B". If they are neither, they may be
 * wrong disks, so the answer must not pass.
 */
final class StepOrDiskLabels {
  /** What the labels so far could be: steps counted from 0 or from 1, or disks likewise. */
  private final boolean[] fits = {true, true, true, true};

  private Refusal stray;

  void check(Token label, long step, int disk, long line) {
    long[] readings = {step - 1, step, disk - 1, disk};
    boolean any = false;
    for (int i = 0; i < readings.length; i++) {
      fits[i] &= label.number() == readings[i];
      any |= fits[i];
    }
    if (!any && stray == null) {
      String cause =
          "the number %s there neither counts the steps nor is the disk that moves; write a step as \"Step 1\" and a disk as \"disk 1\"";
      stray = new Refusal(line, Problem.Kind.AMBIGUOUS, cause.formatted(Excerpt.of(label.text())));
    }
  }

  void finish(Puzzle puzzle, Referee referee, Notes notes) {
    if (stray != null && referee.position().equals(puzzle.goal())) {
      referee.refuse(stray.undeclared());
    } else if (stray != null) {
      notes.add("On line " + Numbers.grouped(stray.line()) + ", " + stray.cause() + ".");
    }
  }
}
