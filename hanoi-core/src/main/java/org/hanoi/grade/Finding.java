package org.hanoi.grade;

/** A problem, and its cause without the advice about Java methods, which is not for students. */
record Finding(Verdict.Problem problem, String forStudent) {}
