package org.hanoi.grade;

import static org.hanoi.grade.Symbol.ARROW;
import static org.hanoi.grade.Symbol.BREAK;
import static org.hanoi.grade.Symbol.CLOSE;
import static org.hanoi.grade.Symbol.EQUALS;
import static org.hanoi.grade.Symbol.MOVES;
import static org.hanoi.grade.Symbol.OPEN;

import java.util.ArrayList;
import java.util.List;

/**
 * Groups tokens for the parser. A group is normally a line. It is cut where a {@code moves =
 * [[...]]} list opens and closes, runs on where a line ends inside a move's brackets, and comes in
 * parts if it is very long.
 */
final class Statements {
  private static final int MOST_TOKENS = 8192;

  /** More than the longest entry, which is a state of 1,000 disks. */
  private static final int LOOKAHEAD = 2500;

  /** More than a move in brackets or braces has. */
  private static final int MOST_CARRIED = 20;

  interface Listener {
    /** Parses what starts before {@code limit}, and returns the number of tokens used. */
    int parse(List<Token> tokens, int limit);

    void listOpened(long line);

    void listClosed();
  }

  private final Listener listener;
  private final List<Token> pending = new ArrayList<>();

  /** How many brackets of the list are open; 0 outside a list. */
  private int depth;

  Statements(Listener listener) {
    this.listener = listener;
  }

  void add(Token token) {
    if (token.is(BREAK)) {
      endLine();
      return;
    }
    pending.add(token);
    if (token.is(OPEN) && fromEnd(1).is(OPEN) && isAssignment(2)) {
      long line = fromEnd(3).line();
      pending.subList(pending.size() - 4, pending.size()).clear();
      flush();
      listener.listOpened(line);
      pending.add(token);
      depth = 2;
    } else if (depth > 0 && token.is(OPEN)) {
      depth++;
    } else if (depth > 0 && token.is(CLOSE) && --depth == 0) {
      flush();
      listener.listClosed();
    }
    if (pending.size() >= MOST_TOKENS) {
      pending.subList(0, listener.parse(pending, pending.size() - LOOKAHEAD)).clear();
    }
  }

  void endLine() {
    if (!isAssignment(0) && !endsInsideBrackets()) {
      flush();
    }
  }

  void flush() {
    if (!pending.isEmpty()) {
      listener.parse(pending, pending.size());
      pending.clear();
    }
  }

  boolean isEmpty() {
    return pending.isEmpty();
  }

  int depth() {
    return depth;
  }

  /** Pretty-printed JSON puts each number of a move on a line of its own. */
  private boolean endsInsideBrackets() {
    for (int i = 0; i < MOST_CARRIED && !fromEnd(i).is(CLOSE) && !fromEnd(i).is(ARROW); i++) {
      if (fromEnd(i).is(OPEN)) {
        // A line of prose with a stray bracket does not run on.
        boolean goesOn =
            i == 0 || fromEnd(0).is(Symbol.COMMA) || fromEnd(0).line() != fromEnd(i).line();
        return goesOn && !fromEnd(i).text().equals("(");
      }
    }
    return false;
  }

  /** Returns whether "moves =", and not "bad_moves =", ends this far from the end. */
  private boolean isAssignment(int distance) {
    Token name = fromEnd(distance + 1);
    return fromEnd(distance).is(EQUALS) && name.is(MOVES) && name.gap() != Token.Gap.UNDERSCORE;
  }

  private Token fromEnd(int distance) {
    return distance < pending.size() ? pending.get(pending.size() - 1 - distance) : Token.END;
  }
}
