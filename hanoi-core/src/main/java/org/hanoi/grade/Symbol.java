package org.hanoi.grade;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The kinds of token, each with its spellings: the grammar's whole vocabulary. */
enum Symbol {
  VERB("move moved moving take took taken put place placed transfer transferred shift go goes"),
  DISK("disk disc ring plate"),
  PEG("peg rod pole post tower stack pin needle pillar spindle stick column pile"),
  FROM("from off"),
  TO("to onto into on"),
  SOURCE("source src origin start"),
  TARGET("target destination dest dst end finish"),
  SPARE("spare auxiliary aux helper temporary temp"),
  STEP("step turn"),
  MOVES("moves"),
  /** Words that can stand before a disk or a peg. */
  MODIFIER("the top topmost upper of number no nr num id size"),
  /** Words that can stand between the parts of a move. */
  FILLER("is it was has been gets with"),
  CONNECTIVE("and then first next now finally lastly"),
  NUMBER(""),
  WORD(""),
  // Words come before this point, and marks after it.
  ARROW("→ ⟶ ⇒ ⟹ ➔ ➜ ➝ ➞ ➡ ↦ ⇨ ⮕ >"),
  BACK_ARROW("← ⟵ ⇐ ⬅"),
  DASH("- ‐ ‑ – — −"),
  OPEN("[ ( {"),
  CLOSE("] ) }"),
  COMMA(","),
  SEMICOLON(";"),
  PIPE("| │"),
  COLON(":"),
  EQUALS("="),
  STOP(". ! 。"),
  BULLET("• ◦ ‣ ▪ ● · + ─ ═ ✓ ✔ ✅"),
  ELLIPSIS("… ⋮ ⋯"),

  OTHER(""),
  /** Markup that ends a line, such as {@code <br>}. */
  BREAK(""),
  /** What lies past the last token. */
  END("");

  private static final Map<String, Symbol> BY_SPELLING = new HashMap<>();

  static {
    for (Symbol symbol : values()) {
      for (String spelling : symbol.spellings.split(" ", -1)) {
        BY_SPELLING.put(spelling, symbol);
      }
    }
  }

  private final String spellings;

  Symbol(String spellings) {
    this.spellings = spellings;
  }

  static Symbol ofWord(String word) {
    return BY_SPELLING.getOrDefault(word.toLowerCase(Locale.ROOT), WORD);
  }

  static Symbol ofMark(String mark) {
    return BY_SPELLING.getOrDefault(mark, OTHER);
  }

  boolean isWordOrNumber() {
    return compareTo(ARROW) < 0;
  }

  boolean linksPegs() {
    return this == TO || this == ARROW || this == BACK_ARROW || this == DASH;
  }

  boolean separatesCells() {
    return this == COMMA || this == SEMICOLON || this == PIPE;
  }
}
