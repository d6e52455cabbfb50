package org.hanoi.grade.internal.explaining;

import java.util.List;
import java.util.Locale;

/** What a peg is for in one call. The constants are in the order of {@code from, to, via}. */
enum TextbookRole {
  SOURCE,
  TARGET,
  SPARE;

  static final List<TextbookRole> ALL = List.of(values());

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
