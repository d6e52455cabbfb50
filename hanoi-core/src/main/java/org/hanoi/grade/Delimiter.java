package org.hanoi.grade;

import java.util.ArrayList;
import java.util.List;

/** What parts the cells of a row. */
enum Delimiter {
  PIPE(Symbol.PIPE),
  TAB(null),
  SEMICOLON(Symbol.SEMICOLON),
  COMMA(Symbol.COMMA),
  SPACE(null);

  private static final int MOST_EMPTY_CELLS = 100;

  private final Symbol symbol;

  Delimiter(Symbol symbol) {
    this.symbol = symbol;
  }

  List<List<Token>> cells(List<Token> tokens) {
    List<List<Token>> cells = new ArrayList<>();
    int start = this == PIPE && tokens.get(0).is(Symbol.PIPE) ? 1 : 0; // optional in Markdown
    int depth = 0;
    for (int i = start; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      int breaks = this == TAB ? Math.min(token.tabs(), MOST_EMPTY_CELLS) : 0;
      if (this == SPACE && i > 0 && token.gap() == Token.Gap.SPACE) {
        breaks = 1;
      }
      for (; breaks > 0; breaks--) {
        cells.add(tokens.subList(start, i));
        start = i;
      }
      depth += token.is(Symbol.OPEN) ? 1 : token.is(Symbol.CLOSE) && depth > 0 ? -1 : 0;
      if (token.symbol() == symbol && depth == 0 && !token.quoted()) {
        cells.add(tokens.subList(start, i));
        start = i + 1;
      }
    }
    cells.add(tokens.subList(start, tokens.size()));
    return cells;
  }
}
