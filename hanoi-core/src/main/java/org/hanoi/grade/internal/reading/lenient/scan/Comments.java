package org.hanoi.grade.internal.reading.lenient.scan;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows where comments begin, and follows the one that is open. */
final class Comments {
  private static final Pattern LINE_END = Pattern.compile("\n");
  private static final Pattern BLOCK_END = Pattern.compile("\\*/");
  private static final Pattern HTML_END = Pattern.compile("-->");
  private static final List<String> SPREADSHEET_ERRORS =
      List.of("#N/A", "#DIV/0", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!");

  /** What ends the open comment, or null outside one. */
  private Pattern end;

  boolean isOpen() {
    return end != null;
  }

  void openThinking() {
    end = Markup.END_OF_THINKING.pattern;
  }

  /** Opens the comment that begins at {@code at}, if one does. */
  boolean open(String text, int at, Symbol previous, boolean spaced) {
    if (text.startsWith("<!--", at)) {
      end = HTML_END;
    } else if (text.startsWith("/*", at) && spaced) {
      end = BLOCK_END;
    } else if ((text.startsWith("//", at) && (previous != Symbol.COLON || spaced))
        || (text.charAt(at) == '#' && !isNumberSign(text, at, previous))) {
      end = LINE_END;
    }
    return isOpen();
  }

  /** Returns where the open comment ends, or {@code limit} if it goes on. */
  int skip(String text, int at, int limit) {
    Matcher found = end.matcher(text);
    if (!found.find(at)) {
      return limit;
    }
    end = null;
    return found.end();
  }

  void endLine() {
    end = LINE_END.equals(end) ? null : end;
  }

  /** Tells "disk #2", a column headed "#" and a broken cell from a comment. */
  private static boolean isNumberSign(String text, int at, Symbol previous) {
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
}
