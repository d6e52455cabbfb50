package org.hanoi.grade.internal;

import org.hanoi.text.internal.Peephole;

/** How a diagnosis's failing run ended, in one short sentence. */
public record RunEnding(String words) {
  public static final Peephole<RunEnding> OF_DIAGNOSIS = new Peephole<>();
}
