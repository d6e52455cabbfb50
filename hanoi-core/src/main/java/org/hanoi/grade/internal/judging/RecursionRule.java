package org.hanoi.grade.internal.judging;

/** Whether a lab wants a recursion. */
public enum RecursionRule {
  NONE,
  REQUIRED,
  FORBIDDEN
}
