package org.hanoi.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.hanoi.grade.Token.Gap;

/** Turns lines into tokens, and drops what means nothing: comments, quotes, emphasis, markup. */
final class Tokenizer {
  /** No token is longer, so none is cut where a long line comes in parts. */
  private static final int LOOKAHEAD = 4 * PegNames.MAX_LENGTH;

  private static final int LONGEST_FRACTION = 20;
  private static final String EMPHASIS_AND_QUOTES = "*`$'‘’“”„";

  /** What may be run together with peg names, as in "fromPegA". A longer word comes first. */
  private static final List<String> RUN_TOGETHER =
      List.of("move", "disk", "disc", "from", "tower", "to", "peg", "rod", "pole", "post");

  private static final List<String> ASCII =
      IntStream.range(0, 128).mapToObj(Character::toString).toList();

  private static final List<String> SPREADSHEET_ERRORS =
      List.of("#N/A", "#DIV/0", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!");

  private final PegNames names;
  private final Consumer<Token> out;
  private final Markup.Finder markups = new Markup.Finder();
  private long line;
  private Gap gap = Gap.SPACE;
  private int tabs;
  private boolean quoted;
  private Symbol previous = Symbol.BREAK;

  /** What ends the open comment, or null outside one. */
  private String commentEnd;

  private long commentLine;

  Tokenizer(PegNames names, Consumer<Token> out) {
    this.names = names;
    this.out = out;
  }

  /** Returns how much of the text it used: all of a complete line, and most of any other part. */
  int scan(String text, long lineNumber, boolean complete) {
    line = lineNumber;
    int limit = complete ? text.length() : text.length() - LOOKAHEAD;
    int at = 0;
    while (at < limit) {
      at = commentEnd == null ? scanOne(text, at) : skipComment(text, at, limit);
    }
    if (complete) {
      commentEnd = "\n".equals(commentEnd) ? null : commentEnd;
      gap = Gap.SPACE;
      tabs = 0;
      quoted = false;
      previous = Symbol.BREAK;
    }
    return at;
  }

  /** Returns the line on which the open comment began, or 0 outside one. */
  long openCommentLine() {
    return commentEnd == null ? 0 : commentLine;
  }

  private int skipComment(String text, int at, int limit) {
    int found = text.indexOf(commentEnd, at);
    if (found < 0) {
      return limit;
    }
    int end = found + commentEnd.length();
    commentEnd = null;
    gap = Gap.SPACE;
    return end;
  }

  private int scanOne(String text, int at) {
    PegNames.Spelling spelling = names.findAt(text, at);
    if (spelling != null) {
      emit(Symbol.WORD, spelling.text(), spelling.name());
      return at + spelling.text().length();
    }
    int c = text.codePointAt(at);
    if (Character.isDigit(c) && Character.isBmpCodePoint(c)) {
      return number(text, at);
    }
    if (Character.isLetter(c)) {
      return word(text, at);
    }
    if (space(c)) {
      return at + Character.charCount(c);
    }
    Markup markup = markups.at(text, at);
    if (markup != null) {
      if (markup.symbol != null) {
        emit(markup.symbol, text.substring(at, markups.end()), null);
      }
      return markups.end();
    }
    commentEnd = quoted ? null : commentEndFor(text, at);
    if (commentEnd != null) {
      commentLine = line;
      return at + 1;
    }
    return mark(at, c);
  }

  private boolean space(int c) {
    int type = Character.getType(c);
    if (c == '\f' || c == 0x85 || c == 0x2028 || c == 0x2029) {
      emit(Symbol.BREAK, "", null);
    } else if (c == '\t' || Character.isSpaceChar(c)) {
      gap = Gap.SPACE;
      tabs += c == '\t' && !quoted ? 1 : 0;
    } else {
      // Invisible: NUL padding, the DOS end-of-file mark, byte order marks, emoji selectors.
      return c == 0 || c == 0x1A || type == Character.FORMAT || type == Character.NON_SPACING_MARK;
    }
    return true;
  }

  private String commentEndFor(String text, int at) {
    if (text.startsWith("<!--", at)) {
      return "-->";
    }
    if (text.startsWith("/*", at) && gap == Gap.SPACE) {
      return "*/";
    }
    boolean slashes = text.startsWith("//", at) && (previous != Symbol.COLON || gap == Gap.SPACE);
    return slashes || (text.charAt(at) == '#' && !isNumberSign(text, at)) ? "\n" : null;
  }

  /** Tells "disk #2", a column headed "#" and a broken cell from a comment. */
  private boolean isNumberSign(String text, int at) {
    char next = at + 1 < text.length() ? text.charAt(at + 1) : '\n';
    return Character.isDigit(next)
        || ",;\t".indexOf(next) >= 0
        || SPREADSHEET_ERRORS.stream().anyMatch(error -> text.startsWith(error, at))
        || text.startsWith("#|", at)
        || text.startsWith("# |", at)
        || (previous == Symbol.PIPE && text.indexOf('|', at) >= 0)
        || previous == Symbol.DISK
        || previous == Symbol.STEP
        || previous == Symbol.VERB;
  }

  private int mark(int at, int c) {
    if (c == '"') {
      quoted = !quoted;
    } else if (c == '_') {
      gap = gap == Gap.NONE ? Gap.UNDERSCORE : gap;
    } else if (c == '-' && gap == Gap.NONE && (previous == Symbol.DISK || previous == Symbol.PEG)) {
      gap = Gap.UNDERSCORE; // "disk-1"
    } else if (c != '#' && EMPHASIS_AND_QUOTES.indexOf(c) < 0) {
      boolean fullWidth = c >= 0xFF01 && c <= 0xFF5E;
      int plain = fullWidth ? c - 0xFF01 + '!' : c;
      String mark = plain < ASCII.size() ? ASCII.get(plain) : Character.toString(plain);
      emit(Symbol.ofMark(mark), mark, null);
    }
    return at + Character.charCount(c);
  }

  private int number(String text, int start) {
    StringBuilder digits = new StringBuilder();
    int at = start;
    while (at < text.length() && at - start < LOOKAHEAD && Character.isDigit(text.charAt(at))) {
      digits.append(Character.digit(text.charAt(at++), 10));
    }
    // Spreadsheets write 2 as 2.0. But where a peg is called 0, "2.0 1" is step 2.
    boolean stepAndPeg = previous == Symbol.BREAK && names.find("0") != null;
    String number = digits.toString();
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
    PegNames.Name name = names.find(word);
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
    PegNames.Name lastPeg = null;
    int pegs = 0;
    int at = 0;
    while (at < word.length()) {
      int length = keywordLength(word, at);
      String piece = word.substring(at, at + Math.max(1, length));
      if (length == 0) {
        PegNames.Name peg = names.find(piece);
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

  private void emit(Symbol symbol, String text, PegNames.Name name) {
    out.accept(new Token(symbol, text, name, line, gap, tabs, quoted));
    previous = symbol;
    gap = symbol == Symbol.BREAK ? Gap.SPACE : Gap.NONE;
    tabs = 0;
  }
}
