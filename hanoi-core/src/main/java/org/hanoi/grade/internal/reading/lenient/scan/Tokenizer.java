package org.hanoi.grade.internal.reading.lenient.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hanoi.grade.internal.reading.lenient.scan.Token.Gap;

/** Turns lines into tokens, and drops what means nothing: comments, quotes, emphasis, markup. */
public final class Tokenizer {
  private static final String EMPHASIS_AND_QUOTES = "*`$'‘’“”„";

  /** JSON's escapes for everything but quotes, backslashes and control characters. */
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\u(?!00[01]|0022|005[cC])(\\p{XDigit}{4})");

  private final PegSpellings names;
  private final Markup.Finder markups = new Markup.Finder();
  private final Comments comments = new Comments();
  private final Quoting quoting = new Quoting();
  private final Verbatim verbatim = new Verbatim();
  private List<Token> tokens = List.of();
  private String unscanned = "";
  private long line;
  private long openSince;
  private Gap gap = Gap.SPACE;
  private int tabs;
  private Symbol previous = Symbol.BREAK;

  public Tokenizer(PegSpellings names) {
    this.names = names;
  }

  /** Follows CSV's rules from here on, or no longer if the delimiter is 0. */
  public void expectRows(char delimiter, int columns) {
    quoting.delimiter = delimiter;
    quoting.columns = columns;
  }

  /** Returns the tokens of a line or a part of one. A line ends in a {@link Symbol#BREAK}. */
  public List<Token> scan(String part, long lineNumber, boolean endsLine) {
    String text = unescaped(unscanned.concat(part));
    line = lineNumber;
    tokens = new ArrayList<>();
    int limit = endsLine ? text.length() : text.length() - Token.LONGEST;
    int at = 0;
    while (at < limit) {
      int start = at;
      int known = tokens.size();
      at = comments.isOpen() ? comments.skip(text, at, limit) : scanOne(text, at);
      verbatim.take(text, start, at, tokens, known);
    }
    unscanned = text.substring(at);
    if (endsLine && !quoting.inQuotedCell) {
      verbatim.endLine(tokens, tokens.size());
      comments.endLine();
      quoting.endLine();
      emit(Symbol.BREAK, "", null);
    }
    return tokens;
  }

  /** Returns the line of the comment or quoted cell that is still open, or 0. */
  public long openSince() {
    return comments.isOpen() || quoting.inQuotedCell ? openSince : 0;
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
    quoting.pass(c);
    if (space(c)) {
      return at + Character.charCount(c);
    }
    if (isMinus(text, at)) {
      return number(text, at + 1, "-");
    }
    if (c == '"') {
      openSince = line;
      return quoting.takeQuote(text, at);
    }
    boolean inRow = quoting.isInsideRow(text, at, previous == Symbol.BREAK);
    Markup markup = markups.at(text, at);
    if (markup != null) {
      markup(markup, text.substring(at, markups.end()), inRow);
      return markups.end();
    }
    if (quoting.inQuotes && !quoting.inQuotedCell && c == '\\' && at + 1 < text.length()) {
      return escape(text.charAt(at + 1), at);
    }
    if (!quoting.inQuotes && !inRow && comments.open(text, at, previous, gap.isSpace())) {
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
      gap = gap.isSpace() ? Gap.WIDE : Gap.SPACE;
      tabs += c == '\t' && !quoting.inQuotes ? 1 : 0;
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
      String mark = Token.textOf(plain);
      emit(Symbol.ofMark(mark), mark, null);
    }
  }

  private int number(String text, int start, String sign) {
    Numeral found = Numeral.at(text, start, sign, previous == Symbol.BREAK, names);
    emit(
        found.symbol(),
        found.text(),
        found.symbol() == Symbol.NUMBER ? names.find(found.text()) : null);
    return found.end();
  }

  private int word(String text, int start) {
    int at = start;
    while (at < text.length()
        && at - start < Token.LONGEST
        && Character.isLetter(text.codePointAt(at))) {
      at += Character.charCount(text.codePointAt(at));
    }
    String word = text.substring(start, at);
    Symbol symbol = Symbol.ofWord(word);
    PegSpellings.Name name = names.find(word);
    List<String> pieces =
        symbol == Symbol.WORD && name == null ? CompoundWords.split(word, names) : List.of();
    if (pieces.isEmpty()) {
      emit(symbol, word, name);
    }
    pieces.forEach(piece -> emit(Symbol.ofWord(piece), piece, names.find(piece)));
    return at;
  }

  private void emit(Symbol symbol, String text, PegSpellings.Name name) {
    tokens.add(new Token(symbol, text, name, line, gap, tabs, quoting.inQuotes, text));
    previous = symbol;
    gap = symbol == Symbol.BREAK ? Gap.SPACE : Gap.NONE;
    tabs = 0;
  }
}
