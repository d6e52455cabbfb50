package org.hanoi.grade.internal.reading.lenient.scan;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The kinds of token, each with its spellings: the grammar's whole vocabulary. */
public enum Symbol {
  VERB(
      "move moved moving take took taken put place placed transfer transferred shift shifted go goes"),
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
  MODIFIER("the top topmost upper single of number no nr num id size"),
  /** Words that can stand between the parts of a move. */
  FILLER("is it was has been gets with"),
  CONNECTIVE("and then first next now finally lastly"),
  NUMBER(""),
  /** A time of day, or a date. */
  CLOCK(""),
  WORD(""),
  // Words come before this point, and marks after it.
  ARROW("→ ⟶ ⟹ ▶ ► >"),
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
  /** A {@code </think>} whose opening tag was left out. */
  END_OF_DRAFT(""),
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

  public static Symbol ofWord(String word) {
    return BY_SPELLING.getOrDefault(word.toLowerCase(Locale.ROOT), WORD);
  }

  static Symbol ofMark(String mark) {
    Symbol listed = BY_SPELLING.get(mark);
    if (listed != null || mark.charAt(0) < '←') {
      return listed == null ? OTHER : listed;
    }
    // Unicode has hundreds of arrows, and their names tell where they point.
    String name = String.valueOf(Character.getName(mark.codePointAt(0)));
    boolean arrow =
        name.contains("ARROW") && name.contains("RIGHTWARDS") != name.contains("LEFTWARDS");
    return !arrow ? OTHER : name.contains("RIGHTWARDS") ? ARROW : BACK_ARROW;
  }

  public boolean isWordOrNumber() {
    return compareTo(ARROW) < 0;
  }

  public boolean linksPegs() {
    return this == TO || this == ARROW || this == BACK_ARROW || this == DASH;
  }

  public boolean separatesCells() {
    return this == COMMA || this == SEMICOLON || this == PIPE;
  }
}
