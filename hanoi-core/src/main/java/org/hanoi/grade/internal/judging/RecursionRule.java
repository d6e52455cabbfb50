package org.hanoi.grade.internal.judging;

import java.util.Optional;

/** Whether a lab wants a recursion. */
public enum RecursionRule {
  NONE,
  REQUIRED,
  FORBIDDEN;

  /** Returns the smallest run that breaks the rule. */
  public Optional<JudgedRun> brokenBy(JudgedRuns runs) {
    return switch (this) {
      case NONE -> Optional.empty();
      case REQUIRED -> runs.recursed() ? Optional.empty() : Optional.of(runs.first());
      case FORBIDDEN -> runs.first(JudgedRun::recursed);
    };
  }
}
