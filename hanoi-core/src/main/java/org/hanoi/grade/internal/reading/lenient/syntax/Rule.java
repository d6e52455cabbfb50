package org.hanoi.grade.internal.reading.lenient.syntax;

/** One way of writing a move or a state. {@link Parser} lists them all. */
interface Rule {
  /** Returns the entry at the cursor, or null to decline, wherever that leaves the cursor. */
  Entry read(Parser parser, Cursor in);
}
