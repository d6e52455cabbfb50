package org.hanoi.grade.internal.reading.lenient.scan;

/** Tokens that are judged together, or a boundary between two candidate answers. */
public sealed interface Statement {
  /**
   * Normally one line.
   *
   * @param limit less than the size for part of a very long line, whose last tokens are lookahead
   */
  record Line(Tokens tokens, int limit) implements Statement {
    public boolean isWhole() {
      return limit == tokens.size();
    }
  }

  /** Where {@code moves = [[} stood. */
  record ListStart(long line) implements Statement {}

  /** The last bracket of such a list. */
  record ListEnd() implements Statement {}

  /** The end of reasoning whose start was not marked. */
  record DraftEnd(long line) implements Statement {}
}
