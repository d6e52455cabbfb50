package org.hanoi.view;

import java.util.Optional;
import org.hanoi.grade.Diagnosis;
import org.hanoi.grade.Verdict;
import org.hanoi.grade.internal.Setting;
import org.hanoi.grade.internal.explaining.Explanation;
import org.hanoi.grade.internal.explaining.Explanation.RunEnding;
import org.hanoi.grade.internal.explaining.Feedback;

/**
 * What a page tells a student about an answer or a program.
 *
 * @param verdict on the moves alone. A program can make the right ones and still fail.
 * @param runEnding how a program's wrong run ended; empty for an answer, and for right moves that
 *     break the rule on recursion
 */
record Report(
    Verdict verdict,
    String outcome,
    boolean passed,
    Feedback feedback,
    Optional<RunEnding> runEnding) {
  static Report of(Verdict verdict) {
    if (!Setting.OF_VERDICT.into(verdict).keepsMoves()) {
      throw new IllegalArgumentException(
          "verdict has no moves to replay; grade with Grader.withMovesKept()");
    }
    return new Report(
        verdict,
        verdict.outcome().name(),
        verdict.isSolved(),
        Feedback.of(verdict.explanation()),
        Optional.empty());
  }

  static Report of(Diagnosis diagnosis) {
    if (diagnosis.passed()) {
      throw new IllegalArgumentException(
          "diagnosis passed, so it has no failing run to replay; ask passed() first");
    }
    Explanation found = Explanation.OF_DIAGNOSIS.into(diagnosis);
    Optional<RunEnding> ending = found.wrongRun();
    return new Report(
        diagnosis.verdict().orElseThrow(),
        ending.isPresent() ? "WRONG" : "RIGHT MOVES, WRONG APPROACH",
        false,
        found.feedback(),
        ending);
  }

  Setting setting() {
    return Setting.OF_VERDICT.into(verdict);
  }

  boolean isSolved() {
    return runEnding.isEmpty() && verdict.isSolved();
  }
}
