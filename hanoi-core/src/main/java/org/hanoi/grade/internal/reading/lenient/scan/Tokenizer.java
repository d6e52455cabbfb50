package org.hanoi.grade.internal.reading.lenient.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hanoi.grade.internal.reading.lenient.scan.Token.Gap;

/** Turns lines into tokens, and drops what means nothing: comments, quotes, emphasis, markup. */
public final class Tokenizer {
  /** No token is longer, so none is cut where a long line comes in parts. */
  private static final int LOOKAHEAD = 4 * PegSpellings.MAX_LENGTH;

  private static final int LONGEST_FRACTION = 20;
  private static final String EMPHASIS_AND_QUOTES = "*`$'‘’“”„";

  /** What may be run together with peg names, as in "fromPegA". A longer word comes first. */
  private static final List<String> RUN_TOGETHER =
      List.of("move", "disk", "disc", "from", "tower", "to", "peg", "rod", "pole", "post");

  /** Shared, so that a long list does not make a string for each comma and digit. */
  private static final List<String> ASCII =
      IntStream.range(0, 128).mapToObj(Character::toString).toList();

  private static final Pattern CLOCK =
      Pattern.compile(
          "\\d{4}[-/]\\d\\d[-/]\\d\\dT?|\\d\\d\\.\\d\\d\\.\\d{2,4}(?![.\\d])|\\d\\d?:\\d\\d(?::\\d\\d(?:[.,]\\d{3,9})?Z?(?: ?[AP]M)?|(?= ))(?!\\d)");

  /** JSON's escapes for everything but quotes, backslashes and control characters. */
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\u(?!00[01]|0022|005[cC])(\\p{XDigit}{4})");

  private final PegSpellings names;
  private final Markup.Finder markups = new Markup.Finder();
  private final Comments comments = new Comments();
  private List<Token> tokens = List.of();
  private String unscanned = "";
  private long line;
  private long openSince;
  private Gap gap = Gap.SPACE;
  private int tabs;
  private boolean quoted;
  private Symbol previous = Symbol.BREAK;

  /** What parts the cells of the CSV rows that are expected, or 0; and how many a row has. */
  private char delimiter;

  private int columns;
  private int cell;
  private boolean inQuotedCell;

  public Tokenizer(PegSpellings names) {
    this.names = names;
  }

  /** Follows CSV's rules from here on, or no longer if the delimiter is 0. */
  public void expectRows(char newDelimiter, int newColumns) {
    delimiter = newDelimiter;
    columns = newColumns;
  }

  /** Returns the tokens of a line or a part of one. A line ends in a {@link Symbol#BREAK}. */
  public List<Token> scan(String part, long lineNumber, boolean endsLine) {
    String text = unescaped(unscanned.concat(part));
    line = lineNumber;
    tokens = new ArrayList<>();
    int limit = endsLine ? text.length() : text.length() - LOOKAHEAD;
    int at = 0;
    while (at < limit) {
      at = comments.isOpen() ? comments.skip(text, at, limit) : scanOne(text, at);
    }
    unscanned = text.substring(at);
    if (endsLine && !inQuotedCell) {
      comments.endLine();
      quoted = false;
      cell = 0;
      emit(Symbol.BREAK, "", null);
    }
    return tokens;
  }

  /** Returns the line of the comment or quoted cell that is still open, or 0. */
  public long openSince() {
    return comments.isOpen() || inQuotedCell ? openSince : 0;
  }

  private static String unescaped(String text) {
    return text.indexOf('\\') < 0
        ? text
        : ESCAPE
            .matcher(text)
            .replaceAll(
                escape ->
                    Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(escape.group(1), 16))));
  }

  private int scanOne(String text, int at) {
    PegSpellings.Spelling spelling = names.findAt(text, at);
    if (spelling != null) {
      emit(Symbol.WORD, spelling.text(), spelling.name());
      return at + spelling.text().length();
    }
    int c = text.codePointAt(at);
    if (Character.isDigit(c) && Character.isBmpCodePoint(c)) {
      return number(text, at, "");
    }
    if (Character.isLetter(c)) {
      return word(text, at);
    }
    cell += c == delimiter && !quoted ? 1 : 0;
    if (space(c)) {
      return at + Character.charCount(c);
    }
    if (isMinus(text, at)) {
      return number(text, at + 1, "-");
    }
    if (c == '"') {
      return quote(text, at);
    }
    // In a cell that is quoted or has others after it, no mark starts a comment or breaks the row.
    boolean inRow =
        inQuotedCell
            || (delimiter != 0
                && previous != Symbol.BREAK
                && cell < columns - 1
                && text.indexOf(delimiter, at) > 0);
    Markup markup = markups.at(text, at);
    if (markup != null) {
      markup(markup, text.substring(at, markups.end()), inRow);
      return markups.end();
    }
    if (quoted && !inQuotedCell && c == '\\' && at + 1 < text.length()) {
      return escape(text.charAt(at + 1), at);
    }
    if (!quoted
        && !inRow
        && comments.open(text, at, previous, gap == Gap.SPACE || gap == Gap.WIDE)) {
      openSince = line;
      gap = Gap.SPACE;
      return at + 1;
    }
    mark(c);
    return at + Character.charCount(c);
  }

  private boolean space(int c) {
    int type = Character.getType(c);
    if (c == '\f' || c == 0x85 || c == 0x2028 || c == 0x2029) {
      emit(Symbol.BREAK, "", null);
    } else if (c == '\t' || Character.isSpaceChar(c)) {
      gap = gap == Gap.SPACE || gap == Gap.WIDE ? Gap.WIDE : Gap.SPACE;
      tabs += c == '\t' && !quoted ? 1 : 0;
    } else {
      // Invisible: NUL padding, the DOS end-of-file mark, byte order marks, emoji selectors.
      return c == 0 || c == 0x1A || type == Character.FORMAT || type == Character.NON_SPACING_MARK;
    }
    return true;
  }

  /** Tells the minus in "disk -1" and "[0,-1]" from the dash in "disk-1" and "1-3". */
  private boolean isMinus(String text, int at) {
    return "-−–".indexOf(text.charAt(at)) >= 0
        && at + 1 < text.length()
        && Character.isDigit(text.charAt(at + 1))
        && (gap != Gap.NONE
            || text.charAt(at) == '−'
            || !(previous.isWordOrNumber() || previous == Symbol.CLOSE || previous == Symbol.DASH));
  }

  private int quote(String text, int at) {
    if (inQuotedCell && text.startsWith("\"\"", at)) {
      return at + 2;
    }
    boolean opensCell = !quoted && delimiter != 0 && (at == 0 || text.charAt(at - 1) == delimiter);
    // Inside an unquoted cell, a quote with no partner is an ordinary character.
    quoted = !quoted && (opensCell || delimiter == 0 || text.indexOf('"', at + 1) > 0);
    inQuotedCell = opensCell;
    openSince = line;
    return at + 1;
  }

  private void markup(Markup markup, String text, boolean inRow) {
    if (markup == Markup.THINKING && !inRow) {
      comments.openThinking();
      openSince = line;
    } else if (markup.symbol != null && !(inRow && markup.symbol == Symbol.BREAK)) {
      emit(markup.symbol, text, null);
    }
    if (markup == Markup.HEADING_END) {
      emit(Symbol.BREAK, "", null);
    }
  }

  /** Reads a backslash inside a string of JSON. */
  private int escape(char escaped, int at) {
    switch (escaped) {
      case 'n', 'r' -> emit(Symbol.BREAK, "", null);
      case 't' -> gap = Gap.SPACE;
      case '"', '/', '\\' -> {}
      default -> {
        mark('\\');
        return at + 1;
      }
    }
    return at + 2;
  }

  private void mark(int c) {
    if (c == '_') {
      gap = gap == Gap.NONE ? Gap.UNDERSCORE : gap;
    } else if (c == '-' && gap == Gap.NONE && (previous == Symbol.DISK || previous == Symbol.PEG)) {
      gap = Gap.UNDERSCORE; // "disk-1"
    } else if (c != '#' && EMPHASIS_AND_QUOTES.indexOf(c) < 0) {
      boolean fullWidth = c >= 0xFF01 && c <= 0xFF5E;
      int plain = fullWidth ? c - 0xFF01 + '!' : c;
      String mark = plain < ASCII.size() ? ASCII.get(plain) : Character.toString(plain);
      emit(Symbol.ofMark(mark), mark, null);
    }
  }

  private int number(String text, int start, String sign) {
    StringBuilder digits = new StringBuilder(sign);
    int at = start;
    while (at < text.length() && at - start < LOOKAHEAD && Character.isDigit(text.charAt(at))) {
      digits.append(Character.digit(text.charAt(at++), 10));
    }
    if (at + 2 < text.length()
        && ":-/.".indexOf(text.charAt(at)) >= 0
        && Character.isDigit(text.charAt(at + 2))) {
      Matcher clock = CLOCK.matcher(text).region(start, text.length());
      if (clock.lookingAt()) {
        emit(Symbol.CLOCK, clock.group(), null);
        return clock.end();
      }
    }
    // Spreadsheets write 2 as 2.0. But where a peg is called 0, "2.0 1" is step 2.
    boolean stepAndPeg = previous == Symbol.BREAK && names.find("0") != null;
    String number = digits.length() == 1 ? ASCII.get(digits.charAt(0)) : digits.toString();
    if (previous == Symbol.BREAK && (number.length() == 10 || number.length() == 13)) {
      emit(Symbol.CLOCK, number, null); // seconds or milliseconds since 1970
      return at;
    }
    emit(Symbol.NUMBER, number, names.find(number));
    return stepAndPeg ? at : afterZeroFraction(text, at);
  }

  private static int afterZeroFraction(String text, int at) {
    if (!text.startsWith(".0", at)) {
      return at;
    }
    int end = at + 1;
    while (end - at < LONGEST_FRACTION && text.startsWith("0", end)) {
      end++;
    }
    return end < text.length() && Character.isDigit(text.charAt(end)) ? at : end;
  }

  private int word(String text, int start) {
    int at = start;
    while (at < text.length()
        && at - start < LOOKAHEAD
        && Character.isLetter(text.codePointAt(at))) {
      at += Character.charCount(text.codePointAt(at));
    }
    String word = text.substring(start, at);
    Symbol symbol = Symbol.ofWord(word);
    PegSpellings.Name name = names.find(word);
    List<String> pieces = symbol == Symbol.WORD && name == null ? pieces(word) : List.of();
    if (pieces.isEmpty()) {
      emit(symbol, word, name);
    }
    pieces.forEach(piece -> emit(Symbol.ofWord(piece), piece, names.find(piece)));
    return at;
  }

  /** Splits "AC" or "fromPegA" into known words. Returns none for any other word. */
  private List<String> pieces(String word) {
    List<String> pieces = new ArrayList<>();
    PegSpellings.Name lastPeg = null;
    int pegs = 0;
    int at = 0;
    while (at < word.length()) {
      int length = keywordLength(word, at);
      String piece = word.substring(at, at + Math.max(1, length));
      if (length == 0) {
        PegSpellings.Name peg = names.find(piece);
        if (peg == null
            || ++pegs > 2
            || (lastPeg != null && !lastPeg.family().equals(peg.family()))) {
          return List.of();
        }
        lastPeg = peg;
      }
      pieces.add(piece);
      at += piece.length();
    }
    return pieces;
  }

  private static int keywordLength(String word, int at) {
    for (String keyword : RUN_TOGETHER) {
      if (word.regionMatches(true, at, keyword, 0, keyword.length())) {
        return keyword.length();
      }
    }
    return 0;
  }

  private void emit(Symbol symbol, String text, PegSpellings.Name name) {
    tokens.add(new Token(symbol, text, name, line, gap, tabs, quoted));
    previous = symbol;
    gap = symbol == Symbol.BREAK ? Gap.SPACE : Gap.NONE;
    tabs = 0;
  }
}
