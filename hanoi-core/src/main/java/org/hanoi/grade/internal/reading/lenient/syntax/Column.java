package org.hanoi.grade.internal.reading.lenient.syntax;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.scan.Tokens;

/** What a table's heading or a record's key says of its values. */
enum Column {
  DISK,
  /** A heading such as "n", whose numbers must prove to be the steps or the disks. */
  PERHAPS_DISK,
  FROM,
  TO,
  /** A whole move, such as "A -> C". */
  MOVE,
  OTHER;

  private static final Pattern WORD_BOUNDARY =
      Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?i)(?<=^dis[ck]|^ring)(?=id|n[oru]|size|index)");
  private static final Set<Symbol> JOINTS =
      EnumSet.of(Symbol.ARROW, Symbol.DASH, Symbol.OPEN, Symbol.CLOSE, Symbol.STOP);
  private static final Set<String> MOVE_HEADINGS = Set.of("move", "action", "instruction");
  private static final Set<String> QUALIFIERS =
      Set.of("index", "idx", "name", "label", "which", "current");
  private static final Set<String> MAY_MEAN_DISK =
      Set.of(
          "n", "d", "no", "nr", "num", "number", "size", "piece", "block", "item", "disks",
          "discs");

  static Column named(Tokens heading) {
    List<String> words = new ArrayList<>();
    for (Token token : heading) {
      if (!JOINTS.contains(token.symbol())) {
        boolean mayBeCompound = token.is(Symbol.WORD) && token.text().length() > 3;
        for (String word :
            mayBeCompound ? WORD_BOUNDARY.split(token.text(), -1) : new String[] {token.text()}) {
          words.add(word.toLowerCase(Locale.ROOT));
        }
      }
    }
    Set<Column> named = EnumSet.noneOf(Column.class);
    for (String word : words) {
      switch (Symbol.ofWord(word)) {
        case DISK -> named.add(DISK);
        case FROM, SOURCE -> named.add(FROM);
        case TO, TARGET -> named.add(TO);
        case PEG, MODIFIER, VERB -> {}
        default -> named.addAll(QUALIFIERS.contains(word) ? Set.of() : Set.of(OTHER));
      }
    }
    String only = words.size() == 1 ? words.get(0) : "";
    if (named.equals(Set.of(FROM, TO)) || MOVE_HEADINGS.contains(only)) {
      return MOVE;
    }
    if (MAY_MEAN_DISK.contains(only) || (named.contains(DISK) && named.size() > 1)) {
      return PERHAPS_DISK;
    }
    return named.size() == 1 ? named.iterator().next() : OTHER;
  }

  /** Returns whether a word can head a column all by itself. */
  static boolean isHeading(Token token) {
    return token.is(Symbol.STEP)
        || (token.symbol().isWordOrNumber() && named(new Tokens(List.of(token))) != OTHER);
  }
}
