package org.hanoi.text.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.List;
import org.hanoi.text.internal.MoveFinder.Piece;

/** Finds the moves in what a program prints, line by line as it prints them. */
public abstract class PrintedLines extends OutputStream {
  private static final int LONGEST_PART = 8_192;

  /** Enough for disk numbers of two digits to show that a pattern could be misread. */
  private static final int DISKS_CHECKED = 20;

  private final Format format;
  private final MoveFinder finder;
  private final long mostWithoutAMove;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private long made;
  private long sinceLastMove;

  protected PrintedLines(Format format, long mostWithoutAMove) {
    this.format = format;
    this.finder = MoveFinder.withNegativeDisks(format);
    this.mostWithoutAMove = mostWithoutAMove;
  }

  /** Refuses a notation whose moves could not be told apart. */
  public static void checkReadable(Format format) {
    MoveFinder.checkReadable(format, DISKS_CHECKED);
  }

  /** Hears a line, or a part of a long one. */
  protected abstract void heard(String text, List<Piece> pieces);

  /** Throws, as too many bytes came without a move. */
  protected abstract void flooded();

  /** Shows what the next move should look like. */
  protected String example() {
    return format.example(made + 1);
  }

  /** Counts the moves in the line that is not yet ended, and leaves it open. */
  protected int movesInTheOpenLine() {
    return (int)
        MoveFinder.withNegativeDisks(format).split(line.toString(UTF_8), true, made + 1).stream()
            .filter(MoveFinder.Found.class::isInstance)
            .count();
  }

  @Override
  public void write(int b) {
    if (++sinceLastMove > mostWithoutAMove) {
      flooded();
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
    List<Piece> pieces = finder.split(text, endsLine, made + 1);
    heard(text, pieces);
    for (Piece piece : pieces) {
      if (piece instanceof MoveFinder.Found) {
        made++;
        sinceLastMove = 0;
      }
    }
  }
}
