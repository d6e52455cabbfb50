package org.hanoi.text;

import java.io.Flushable;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.hanoi.Board;
import org.hanoi.Move;
import org.hanoi.MoveSink;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.text.internal.Format;
import org.hanoi.text.internal.Layout;

/**
 * A sink that appends each move at once, from {@link Notation#open}.
 *
 * <p>An I/O error reaches the caller as an {@link UncheckedIOException}. A {@code PrintStream} or
 * {@code PrintWriter}, which hides its errors, is asked for them every 1,024 moves and on closing.
 */
public final class MoveWriter implements MoveSink, AutoCloseable {
  private static final int MOVES_BETWEEN_CHECKS = 1024;

  private final Format format;
  private final Layout layout;
  private final Appendable out;

  /** Null unless positions are written. */
  private final Board board;

  private long written;
  private boolean closed;

  MoveWriter(Format format, Position start, Appendable out) {
    this.format = format;
    this.layout = format.layout();
    this.out = out;
    this.board = layout == Layout.STATES ? Board.of(start) : null;
    append(board == null ? layout.opening : start + layout.afterMove);
  }

  /**
   * Appends a move. Only {@link Notation#STATES} checks that it is legal.
   *
   * @throws IllegalStateException if this writer is closed
   */
  @Override
  public void accept(int disk, PegId from, PegId to) {
    if (closed) {
      throw new IllegalStateException("the writer is closed");
    }
    String text;
    if (board == null) {
      text = format.line(written + 1, new Move(disk, from, to));
    } else {
      board.accept(disk, from, to);
      text = board.toString();
    }
    append((written++ == 0 ? "" : layout.betweenMoves) + text + layout.afterMove);
  }

  /** Ends the text, as {@link Notation#TRIPLES} needs, and flushes the output. That stays open. */
  @Override
  public void close() {
    if (!closed) {
      closed = true;
      append(layout.closing);
    }
  }

  private void append(String text) {
    try {
      out.append(text);
      if (closed && out instanceof Flushable flushable) {
        flushable.flush();
      }
      if (closed || written % MOVES_BETWEEN_CHECKS == 0) {
        HiddenErrors.check(out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
