package org.hanoi.text.internal;

import java.io.IOException;
import java.io.Reader;
import org.hanoi.Board;
import org.hanoi.IllegalMoveException;
import org.hanoi.Move;
import org.hanoi.MoveSink;
import org.hanoi.Position;

/** Reads exactly what a notation writes. Only line ends and a byte order mark may differ. */
public final class StrictReader {
  /** More than a count or a state of 1,000 disks takes. */
  private static final int LONGEST_LINE = 8_192;

  private final Format format;
  private final Lines lines;
  private final Board board;
  private final MoveSink sink;
  private String window = "";
  private char[] chars = {};
  private int at;
  private boolean exhausted;
  private int lookahead = LONGEST_LINE;
  private long line = 1;
  private long made;

  public StrictReader(Format format, Position start, Reader text, MoveSink sink) {
    this.format = format.on(start);
    this.lines = new Lines(text);
    this.board = Board.of(start);
    this.sink = sink;
  }

  public void read() throws IOException {
    if (format.layout() == Layout.STATES) {
      take("\uFEFF");
      readStates();
    } else {
      readMoves();
    }
    // An editor may leave empty lines at the end, and nothing else.
    long last = line;
    while (line - last < LONGEST_LINE && window.startsWith("\n", at)) {
      take("\n");
    }
    if (!isAtEnd()) {
      throw refusal(
          last,
          line > last ? "it is empty" : "nothing may follow the list, but " + rest() + " does");
    }
  }

  private void readMoves() throws IOException {
    PatternMatcher matcher = PatternMatcher.exact(format);
    Layout layout = format.layout();
    matcher.checkReadsBack(
        format, board.position().diskCount(), text -> Lines.withNewlines(text + layout.afterMove));
    lookahead += matcher.longestMatch();
    fill();
    if (matcher.match(chars, at, 1) < 0) {
      take("\uFEFF");
    }
    // A MoveWriter cannot know the count, so a list without one was written by the library too.
    String count =
        layout == Layout.COUNTED_LINES && restOfLine().matches("0|[1-9][0-9]*")
            ? restOfLine()
            : null;
    expect(count == null ? layout.opening : count + "\n");
    boolean named = format.pattern().namesDisks();
    while (!isAtEnd() && !(layout == Layout.JSON && window.startsWith("]", at))) {
      expect(made == 0 ? "" : layout.betweenMoves);
      int end = matcher.match(chars, at, made + 1);
      if (end < 0 && window.startsWith("\n", at)) {
        break;
      } else if (end < 0) {
        throw refusal(line, rest() + " is not a move like " + format.example(made + 1));
      }
      play(matcher.move(), named);
      moveTo(end);
    }
    expect(layout.closing);
    if (count != null && !count.equals(Long.toString(made))) {
      throw refusal(1, "it counts " + count + " moves, but there are " + made);
    }
  }

  private void readStates() throws IOException {
    expect(board + "\n");
    while (!isAtEnd() && !window.startsWith("\n", at)) {
      Position now = board.position();
      String next = restOfLine();
      play(
          now.legalMoves().stream()
              .filter(move -> now.after(move).toString().equals(next))
              .findFirst()
              .orElseThrow(
                  () ->
                      refusal(line, rest() + " is not one legal move from the position before it")),
          true);
      take(next + "\n");
    }
  }

  private void play(Move move, boolean named) {
    int disk = move.disk();
    try {
      if (named) {
        board.accept(disk, move.from(), move.to());
      } else {
        disk = board.move(move.from(), move.to()).disk();
      }
    } catch (IllegalMoveException e) {
      IllegalArgumentException refusal =
          refusal(
              line,
              "move " + (made + 1) + " is illegal: " + e.fault().message(format.names()::name));
      refusal.initCause(e);
      throw refusal;
    }
    made++;
    sink.accept(disk, move.from(), move.to());
  }

  private void expect(String text) throws IOException {
    if (!take(text)) {
      throw refusal(line, "expected " + Excerpt.of(text.stripTrailing()) + ", but found " + rest());
    }
  }

  private boolean take(String text) throws IOException {
    fill();
    boolean found = window.startsWith(text, at);
    if (found) {
      moveTo(at + text.length());
    }
    return found;
  }

  private void moveTo(int end) throws IOException {
    for (; at < end; at++) {
      line += window.charAt(at) == '\n' ? 1 : 0;
    }
    fill();
  }

  /** Keeps at least a whole move, count or state in the window. */
  private void fill() throws IOException {
    if (window.length() - at >= lookahead || exhausted) {
      return;
    }
    StringBuilder more = new StringBuilder(window.substring(at));
    while (!exhausted && more.length() < 4 * lookahead) {
      String part = lines.next();
      exhausted = part == null;
      more.append(exhausted ? "" : lines.endsLine() ? part + "\n" : part);
    }
    window = more.toString();
    chars = window.toCharArray();
    at = 0;
  }

  private boolean isAtEnd() {
    return at == window.length();
  }

  private String restOfLine() {
    int end = window.indexOf('\n', at);
    return window.substring(at, end < 0 ? window.length() : end);
  }

  private String rest() {
    return Excerpt.of(restOfLine());
  }

  private static IllegalArgumentException refusal(long line, String cause) {
    return new IllegalArgumentException("cannot read line " + line + ": " + cause);
  }
}
