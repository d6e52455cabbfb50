package org.hanoi.grade.internal;

import org.hanoi.text.internal.Peephole;

/** The puzzle that a verdict is about, and the answer's own words for its pegs and disks. */
public record Setting(Puzzle puzzle, Wording wording) {
  public static final Peephole<Setting> OF_VERDICT = new Peephole<>();
}
