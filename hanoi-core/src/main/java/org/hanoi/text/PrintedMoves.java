package org.hanoi.text;

import java.util.List;
import org.hanoi.MoveSink;
import org.hanoi.text.internal.Excerpt;
import org.hanoi.text.internal.Format;
import org.hanoi.text.internal.MoveFinder;
import org.hanoi.text.internal.MoveFinder.Piece;
import org.hanoi.text.internal.PrintedLines;
import org.hanoi.text.internal.TextLimit;

/** Sends the moves that a program prints to a sink. */
final class PrintedMoves extends PrintedLines {
  private final MoveSink sink;

  PrintedMoves(Format format, MoveSink sink) {
    super(format, TextLimit.SIZE);
    this.sink = sink;
  }

  @Override
  protected void heard(String text, List<Piece> pieces) {
    for (Piece piece : pieces) {
      if (piece instanceof MoveFinder.Found found) {
        sink.accept(found.move().disk(), found.move().from(), found.move().to());
      } else if (piece instanceof MoveFinder.Other other && other.isNearMiss()) {
        throw new IllegalArgumentException(
            Excerpt.of(other.text()) + " is nearly a move, but not like " + example());
      }
    }
  }

  @Override
  protected void flooded() {
    throw new IllegalArgumentException(
        TextLimit.IN_WORDS + " were printed without a move like " + example());
  }
}
