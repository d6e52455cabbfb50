package org.hanoi.grade.internal.reading.lenient.syntax;

import java.util.ArrayList;
import java.util.List;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.scan.Tokens;

/** What parts the cells of a row. */
enum Delimiter {
  PIPE('|', Symbol.PIPE),
  TAB('\t', null),
  SEMICOLON(';', Symbol.SEMICOLON),
  COMMA(',', Symbol.COMMA),
  WIDE_SPACE(' ', null),
  SPACE(' ', null);

  private static final int MOST_EMPTY_CELLS = 100;

  final char character;
  private final Symbol symbol;

  Delimiter(char character, Symbol symbol) {
    this.character = character;
    this.symbol = symbol;
  }

  /** Splits a row. With {@code keepLists}, "[3, 2]" is one cell, though CSV would part it. */
  List<Tokens> cells(Tokens tokens, boolean keepLists) {
    List<Tokens> cells = new ArrayList<>();
    int start = this == PIPE && tokens.get(0).is(Symbol.PIPE) ? 1 : 0; // optional in Markdown
    int depth = 0;
    for (int i = start; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      for (int breaks = breaksBefore(tokens, i); breaks > 0; breaks--) {
        cells.add(tokens.subList(start, i));
        start = i;
      }
      if (keepLists && !token.quoted()) {
        depth += token.is(Symbol.OPEN) ? 1 : token.is(Symbol.CLOSE) && depth > 0 ? -1 : 0;
      }
      if (token.symbol() == symbol && depth == 0 && !token.quoted()) {
        cells.add(tokens.subList(start, i));
        start = i + 1;
      }
    }
    cells.add(tokens.subList(start, tokens.size()));
    return cells;
  }

  private int breaksBefore(Tokens tokens, int i) {
    Token token = tokens.get(i);
    if (this == TAB) {
      return Math.min(token.tabs(), MOST_EMPTY_CELLS);
    }
    // "From Peg" and "Disk No" are one heading each.
    boolean qualifies = !token.isPeg() && token.isAny(Symbol.PEG, Symbol.MODIFIER);
    boolean breaks =
        this == WIDE_SPACE
            ? token.gap() == Token.Gap.WIDE || token.tabs() > 0
            : this == SPACE && token.isSpaced() && !qualifies;
    return breaks && i > 0 ? 1 : 0;
  }
}
