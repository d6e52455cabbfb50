package org.hanoi;

import java.util.List;

/** Names a peg. A board of three pegs has A to C, from left to right. */
public enum PegId {
  A,
  B,
  C,
  D,
  E,
  F,
  G,
  H;

  private static final List<PegId> ALL = List.of(values());

  /**
   * Returns the peg with this letter, in either case.
   *
   * @throws IllegalArgumentException unless the letter is A to H
   */
  public static PegId of(char letter) {
    int index = letter >= 'a' ? letter - 'a' : letter - 'A';
    if (index < 0 || index >= ALL.size()) {
      throw new IllegalArgumentException("letter must be A to H, but was '" + letter + "'");
    }
    return ALL.get(index);
  }

  /**
   * Returns the peg with this {@link #index}.
   *
   * @throws IndexOutOfBoundsException unless the index is 0 to 7
   */
  public static PegId ofIndex(int index) {
    if (index < 0 || index >= ALL.size()) {
      throw new IndexOutOfBoundsException("index must be 0 to 7, but was " + index);
    }
    return ALL.get(index);
  }

  /** Returns the pegs of a board that has this many. */
  static List<PegId> first(int count) {
    return ALL.subList(0, count);
  }

  /** Returns this peg's place from the left, counted from 0. */
  @SuppressWarnings("EnumOrdinal") // The order of the constants is part of their meaning.
  public int index() {
    return ordinal();
  }
}
