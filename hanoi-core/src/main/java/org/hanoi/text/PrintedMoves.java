package org.hanoi.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import org.hanoi.MoveSink;
import org.hanoi.text.internal.Excerpt;
import org.hanoi.text.internal.Format;
import org.hanoi.text.internal.MoveFinder;
import org.hanoi.text.internal.TextLimit;

/** Reads the moves in what a program prints, line by line as it prints them. */
final class PrintedMoves extends OutputStream {
  private static final int LONGEST_PART = 8_192;

  /** Enough for disk numbers of two digits to show that a pattern could be misread. */
  private static final int DISKS_CHECKED = 20;

  private final Format format;
  private final MoveFinder finder;
  private final MoveSink sink;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private long made;
  private long sinceLastMove;

  PrintedMoves(Format format, MoveSink sink) {
    MoveFinder.checkReadable(format, DISKS_CHECKED);
    this.format = format;
    this.finder = new MoveFinder(format);
    this.sink = sink;
  }

  @Override
  public void write(int b) {
    if (++sinceLastMove > TextLimit.SIZE) {
      throw new IllegalArgumentException(
          TextLimit.IN_WORDS + " were printed without a move like " + format.example(made + 1));
    }
    boolean startsCharacter = (b & 0xC0) != 0x80;
    if (b == '\n' || (line.size() >= LONGEST_PART && startsCharacter)) {
      read(b == '\n');
    }
    if (b != '\n') {
      line.write(b);
    }
  }

  @Override
  public void close() {
    read(true);
  }

  private void read(boolean endsLine) {
    String text = line.toString(UTF_8);
    line.reset();
    for (MoveFinder.Piece piece : finder.split(text, endsLine, made + 1)) {
      if (piece instanceof MoveFinder.Found found) {
        made++;
        sinceLastMove = 0;
        sink.accept(found.move().disk(), found.move().from(), found.move().to());
      } else if (piece instanceof MoveFinder.Other other && other.isNearMiss()) {
        throw new IllegalArgumentException(
            Excerpt.of(other.text())
                + " is nearly a move, but not like "
                + format.example(made + 1));
      }
    }
  }
}
