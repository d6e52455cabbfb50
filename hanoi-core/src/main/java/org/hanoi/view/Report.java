package org.hanoi.view;

import java.util.Optional;
import org.hanoi.grade.Diagnosis;
import org.hanoi.grade.Verdict;
import org.hanoi.grade.internal.RunEnding;
import org.hanoi.grade.internal.Setting;

/**
 * What a page tells a student about an answer or a program.
 *
 * @param verdict on the moves alone. A program can make the right ones and still fail.
 * @param runEnding how the program's run ended; empty for an answer
 */
record Report(Verdict verdict, String outcome, String explanation, Optional<String> runEnding) {
  static Report of(Verdict verdict) {
    if (!Setting.OF_VERDICT.into(verdict).keepsMoves()) {
      throw new IllegalArgumentException(
          "verdict has no moves to replay; grade with Grader.withMovesKept()");
    }
    return new Report(verdict, verdict.outcome().name(), verdict.explanation(), Optional.empty());
  }

  static Report of(Diagnosis diagnosis) {
    if (diagnosis.passed()) {
      throw new IllegalArgumentException(
          "diagnosis passed, so it has no failing run to replay; ask passed() first");
    }
    return new Report(
        diagnosis.verdict().orElseThrow(),
        "WRONG",
        diagnosis.explanation(),
        Optional.of(RunEnding.OF_DIAGNOSIS.into(diagnosis).words()));
  }

  Setting setting() {
    return Setting.OF_VERDICT.into(verdict);
  }

  boolean isRight() {
    return runEnding.isEmpty() && verdict.isSolved();
  }
}
