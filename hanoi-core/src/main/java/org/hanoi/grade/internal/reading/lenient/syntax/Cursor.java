package org.hanoi.grade.internal.reading.lenient.syntax;

import java.util.function.Function;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.scan.Tokens;

/** A place in a list of tokens. */
final class Cursor {
  private final Tokens tokens;
  private int at;

  Cursor(Tokens tokens, int at) {
    this.tokens = tokens;
    this.at = at;
  }

  int at() {
    return at;
  }

  void moveTo(int index) {
    at = index;
  }

  Token peek() {
    return peek(0);
  }

  /** Looks ahead, or back for a negative distance. */
  Token peek(int distance) {
    return tokens.at(at + distance);
  }

  boolean sees(Symbol symbol) {
    return peek().is(symbol);
  }

  boolean seesAny(Symbol... symbols) {
    return peek().isAny(symbols);
  }

  Token take() {
    Token token = peek();
    at++;
    return token;
  }

  /** Passes the next token if it is one of these, and returns whether it was. */
  boolean skip(Symbol... symbols) {
    boolean found = seesAny(symbols);
    at += found ? 1 : 0;
    return found;
  }

  /** Applies a rule, and goes back to where it started if the rule returns null. */
  <T> T attempt(Function<Cursor, T> rule) {
    int start = at;
    T result = rule.apply(this);
    if (result == null) {
      at = start;
    }
    return result;
  }

  Tokens since(int start) {
    return tokens.subList(start, at);
  }
}
