package org.hanoi.grade.internal.reading.lenient.syntax;

import java.util.List;
import java.util.function.Function;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.scan.Token;

/** A place in a list of tokens. */
final class Cursor {
  private final List<Token> tokens;
  private int at;

  Cursor(List<Token> tokens, int at) {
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
    int index = at + distance;
    return index >= 0 && index < tokens.size() ? tokens.get(index) : Token.END;
  }

  boolean sees(Symbol symbol) {
    return peek().is(symbol);
  }

  Token take() {
    Token token = peek();
    at++;
    return token;
  }

  boolean skip(Symbol symbol) {
    boolean found = sees(symbol);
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

  List<Token> since(int start) {
    return tokens.subList(start, at);
  }
}
