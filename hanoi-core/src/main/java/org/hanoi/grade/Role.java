package org.hanoi.grade;

import java.util.Locale;

/** What a peg is for in one call. The constants are in the order of {@code from, to, via}. */
enum Role {
  SOURCE,
  TARGET,
  SPARE;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
