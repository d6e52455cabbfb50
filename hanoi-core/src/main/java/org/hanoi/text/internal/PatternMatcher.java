package org.hanoi.text.internal;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.text.internal.MovePattern.Field;

/** Matches one pattern at a place in a text. It holds the last match, so it is for one thread. */
final class PatternMatcher {
  private static final int MOST_DIGITS = 9;
  private static final int UNSET = Integer.MIN_VALUE;

  /** A placeholder or plain text, and whether the pattern has white space before it. */
  record Element(Field field, String text, boolean spaced) {}

  private final Element[] elements;
  private final char[][] texts;
  private final char[][] names;

  /** Longest name first, since one may begin with another. */
  private final int[] pegsToTry;

  private final boolean loose;
  private boolean allowsNegativeDisks;
  private char[] text = {};
  private long step;
  private int disk;
  private int from;
  private int to;

  private PatternMatcher(List<Element> elements, PegNames names, boolean loose) {
    this.elements = elements.toArray(Element[]::new);
    this.texts = elements.stream().map(each -> each.text.toCharArray()).toArray(char[][]::new);
    this.names = names.list().stream().map(String::toCharArray).toArray(char[][]::new);
    this.pegsToTry =
        IntStream.range(0, this.names.length)
            .boxed()
            .sorted(comparingInt(peg -> -this.names[peg].length))
            .mapToInt(Integer::intValue)
            .toArray();
    this.loose = loose;
  }

  /** Matches a move letter for letter, with the line end after it. */
  static PatternMatcher exact(Format format) {
    List<Element> elements = new ArrayList<>();
    for (MovePattern.Piece piece :
        MovePattern.of(Lines.withNewlines(format.pattern().line() + format.layout().afterMove))
            .pieces()) {
      elements.add(new Element(piece.field(), piece.text(), false));
    }
    return new PatternMatcher(elements, format.written(), false);
  }

  /** Matches in folded text, where a space is needed only to part two words or two numbers. */
  static PatternMatcher loose(Format format) {
    List<Element> elements = new ArrayList<>();
    boolean spaced = false;
    for (MovePattern.Piece piece : format.pattern().pieces()) {
      if (piece.field() != Field.TEXT) {
        elements.add(new Element(piece.field(), "", spaced));
        continue;
      }
      String words = Folding.fold(piece.text());
      int at = 0;
      for (String token : Folding.tokens(words)) {
        spaced = words.charAt(at) == ' ';
        elements.add(new Element(Field.TEXT, token, spaced));
        at += token.length() + (spaced ? 1 : 0);
      }
      spaced = at < words.length();
    }
    return new PatternMatcher(
        elements, format.written().map(name -> Folding.fold(name).strip()), true);
  }

  /**
   * Refuses a notation in which some move of this puzzle would be read as another, or as none.
   *
   * @param prepare what is done to a move's text before it is matched
   */
  void checkReadsBack(Format format, int disks, UnaryOperator<String> prepare) {
    String refusal =
        "the pattern " + Excerpt.of(format.pattern().line()) + " cannot be read back: ";
    if (!format.pattern().has(Field.FROM) || !format.pattern().has(Field.TO)) {
      throw new IllegalArgumentException(refusal + "it needs both {from} and {to}");
    }
    boolean named = format.pattern().namesDisks();
    for (int each = 1; each <= (named ? Math.max(disks, 1) : 1); each++) {
      for (int pair = 0; pair < names.length * names.length; pair++) {
        Move move =
            new Move(
                named ? each : 0,
                PegId.ofIndex(pair / names.length),
                PegId.ofIndex(pair % names.length));
        String line = prepare.apply(format.line(1, move));
        if (move.from() != move.to()
            && (match(line.toCharArray(), 0, 1) != line.length() || !move().equals(move))) {
          throw new IllegalArgumentException(
              refusal
                  + Excerpt.of(line.strip())
                  + " could be more than one move; part the placeholders, or rename the pegs");
        }
      }
    }
  }

  void allowNegativeDisks() {
    allowsNegativeDisks = true;
  }

  List<Element> elements() {
    return List.of(elements);
  }

  List<String> names() {
    return Stream.of(names).map(String::new).toList();
  }

  /** Returns a length that no match exceeds. */
  int longestMatch() {
    int field = Math.max(20, names[pegsToTry[0]].length);
    return Stream.of(elements)
        .mapToInt(each -> 1 + (each.field == Field.TEXT ? each.text.length() : field))
        .sum();
  }

  /** Returns where the move that starts at {@code at} ends, or -1 if none starts there. */
  int match(char[] in, int at, long expectedStep) {
    text = in;
    step = expectedStep;
    disk = UNSET;
    from = UNSET;
    to = UNSET;
    return matchFrom(0, at);
  }

  /** Returns the last match. Its disk is 0 if the pattern names none. */
  Move move() {
    return new Move(disk == UNSET ? 0 : disk, PegId.ofIndex(from), PegId.ofIndex(to));
  }

  private int matchFrom(int first, int start) {
    int at = start;
    for (int index = first; index < elements.length && at >= 0; index++) {
      Element element = elements[index];
      if (loose && index > 0 && at < text.length && text[at] == ' ') {
        at++;
      } else if (index > 0 && element.spaced && Folding.splitsWordOrNumber(text, at)) {
        return -1;
      }
      Field field = element.field;
      if (field == Field.TEXT) {
        at = after(texts[index], at);
        continue;
      }
      if (field == Field.DISK && disk == UNSET) {
        return chooseDisk(index + 1, at);
      }
      if ((field == Field.FROM && from == UNSET) || (field == Field.TO && to == UNSET)) {
        return choosePeg(field, index + 1, at);
      }
      if (field == Field.FROM || field == Field.TO) {
        at = after(names[field == Field.FROM ? from : to], at);
      } else {
        at = after(field == Field.STEP ? step : disk, at);
      }
    }
    return at;
  }

  /** Takes as many digits as leave a match for the rest. */
  private int chooseDisk(int next, int start) {
    // In "disk-1" the dash may be a hyphen.
    boolean negative =
        allowsNegativeDisks
            && start < text.length
            && text[start] == '-'
            && (start == 0 || !Character.isLetterOrDigit(text[start - 1]));
    int at = negative ? start + 1 : start;
    int digits = 0;
    int value = 0;
    for (; digits < MOST_DIGITS && digitAt(at + digits) >= 0; digits++) {
      value = 10 * value + digitAt(at + digits);
    }
    for (; digits > 0 && (loose || digitAt(at) > 0); digits--, value /= 10) {
      disk = negative ? -value : value;
      int end = matchFrom(next, at + digits);
      if (end >= 0) {
        return end;
      }
    }
    disk = UNSET;
    return -1;
  }

  private int choosePeg(Field field, int next, int at) {
    for (int peg : pegsToTry) {
      int end = after(names[peg], at);
      if (end >= 0) {
        bind(field, peg);
        end = matchFrom(next, end);
        if (end >= 0) {
          return end;
        }
      }
    }
    bind(field, UNSET);
    return -1;
  }

  private void bind(Field field, int peg) {
    if (field == Field.FROM) {
      from = peg;
    } else {
      to = peg;
    }
  }

  private int after(char[] expected, int at) {
    if (expected.length > text.length - at) {
      return -1;
    }
    for (int i = 0; i < expected.length; i++) {
      if (text[at + i] != expected[i]) {
        return -1;
      }
    }
    return at + expected.length;
  }

  /** A loose number may be padded with zeros, as {@code %02d} prints it. */
  private int after(long expected, int start) {
    long value = 0;
    int at = start;
    while (value < expected && digitAt(at) >= (loose || at > start ? 0 : 1)) {
      value = 10 * value + digitAt(at++);
    }
    return value == expected && at > start ? at : -1;
  }

  private int digitAt(int at) {
    char c = at < text.length ? text[at] : ' ';
    if (c < 0x80) {
      return c >= '0' && c <= '9' ? c - '0' : -1;
    }
    return loose ? Character.digit(c, 10) : -1;
  }
}
