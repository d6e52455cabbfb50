package org.hanoi.grade.internal;

import org.hanoi.Position;
import org.hanoi.Variant;
import org.hanoi.text.internal.Peephole;
import org.hanoi.text.internal.PegNames;

/** The puzzle that a verdict is about, and the answer's own words for its pegs and disks. */
public record Setting(
    Position start,
    Position goal,
    Variant variant,
    PegNames names,
    boolean disksFromZero,
    boolean keepsMoves) {
  public static final Peephole<Setting> OF_VERDICT = new Peephole<>();
}
