package org.hanoi.grade.internal.reading.lenient.scan;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.ARROW;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.BREAK;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CLOSE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COMMA;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.EQUALS;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.MOVES;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.OPEN;

import java.util.ArrayList;
import java.util.List;

/**
 * Groups tokens into statements. One is normally a line. It is cut where a {@code moves = [[...]]}
 * list opens and closes, runs on where a line ends inside a move's brackets or braces, and comes in
 * parts if it is very long.
 */
public final class Statements {
  /** More than a move in braces has, with keys of its author's own. */
  public static final int LONGEST_RECORD = 200;

  private static final int MOST_TOKENS = 8192;

  /** More than the longest entry, which is a state of 1,000 disks. */
  private static final int LOOKAHEAD = 2500;

  /** More than a move in brackets has. */
  private static final int MOST_CARRIED = 20;

  private List<Token> pending = new ArrayList<>();
  private boolean inTable;

  /** How many brackets of the list are open; 0 outside a list. */
  private int depth;

  /** Where the JSON object that is open begins, or -1; and how many of its brackets are open. */
  private int object = -1;

  private int objectDepth;

  /** Returns the statements that these tokens complete. Only the last can be part of a line. */
  public List<Statement> add(List<Token> tokens) {
    List<Statement> done = new ArrayList<>(1);
    for (Token token : tokens) {
      if (token.is(Symbol.END_OF_DRAFT)) {
        flush(done);
        depth = 0;
        done.add(new Statement.DraftEnd(token.line()));
      } else if (!token.is(BREAK)) {
        add(token, done);
      } else if (!isAssignment(0) && !endsInsideAMove()) {
        flush(done);
      }
    }
    if (pending.size() >= MOST_TOKENS) {
      done.add(new Statement.Line(new Tokens(pending), pending.size() - LOOKAHEAD));
    }
    return done;
  }

  private void add(Token token, List<Statement> done) {
    pending.add(token);
    followObject(token);
    if (token.is(OPEN) && fromEnd(1).is(OPEN) && isAssignment(2) && !(inTable && token.quoted())) {
      long line = fromEnd(3).line();
      pending.subList(pending.size() - 4, pending.size()).clear();
      flush(done);
      done.add(new Statement.ListStart(line));
      pending.add(token);
      depth = 2;
    } else if (depth > 0 && token.is(OPEN)) {
      depth++;
    } else if (depth > 0 && token.is(CLOSE) && --depth == 0) {
      flush(done);
      done.add(new Statement.ListEnd());
    }
  }

  private void followObject(Token token) {
    boolean firstKey = token.quoted() && fromEnd(1).text().equals("{") && !fromEnd(1).quoted();
    if (firstKey && (object < 0 || fromEnd(2).is(OPEN))) {
      object = pending.size() - 2;
      objectDepth = 1;
    } else if (object >= 0 && !token.quoted()) {
      objectDepth += token.is(OPEN) ? 1 : token.is(CLOSE) ? -1 : 0;
      boolean holdsTheMoves = token.is(OPEN) && fromEnd(2).is(MOVES);
      object =
          objectDepth == 0 || holdsTheMoves || pending.size() - object > LONGEST_RECORD
              ? -1
              : object;
    }
  }

  /** Drops the tokens that were read from part of a line, and keeps the rest for the next part. */
  public void resumeAfter(int used) {
    pending = new ArrayList<>(pending.subList(used, pending.size()));
    object = -1;
  }

  /** Returns what is left at the end of the text. */
  public List<Statement> finish() {
    List<Statement> done = new ArrayList<>();
    flush(done);
    return done;
  }

  private void flush(List<Statement> done) {
    if (!pending.isEmpty()) {
      done.add(new Statement.Line(new Tokens(pending), pending.size()));
      pending = new ArrayList<>();
    }
    object = -1;
  }

  /** A row of a table ends with its line, whatever brackets its cells hold. */
  public void expectRows(boolean rows) {
    inTable = rows;
  }

  public boolean isEmpty() {
    return pending.isEmpty();
  }

  public int depth() {
    return depth;
  }

  /** Pretty-printed JSON puts each part of a move on a line of its own. */
  private boolean endsInsideAMove() {
    if (inTable || object >= 0) {
      return !inTable || (fromEnd(0).is(OPEN) && isAssignment(1));
    }
    for (int i = 0; i < MOST_CARRIED && !fromEnd(i).is(CLOSE) && !fromEnd(i).is(ARROW); i++) {
      if (fromEnd(i).is(OPEN)) {
        // A line of prose with a stray bracket does not run on.
        boolean goesOn = i == 0 || fromEnd(0).is(COMMA) || fromEnd(0).line() != fromEnd(i).line();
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
