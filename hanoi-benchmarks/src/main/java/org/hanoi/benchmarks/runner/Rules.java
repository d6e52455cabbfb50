package org.hanoi.benchmarks.runner;

import org.hanoi.Variant;

/** The values of a benchmark's parameter "variant". Each gets a table of its own. */
public enum Rules {
  ADJACENT,
  CYCLIC;

  public Variant variant() {
    return this == ADJACENT ? Variant.adjacent(3) : Variant.cyclic(3);
  }
}
