package org.hanoi.text.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.text.internal.MovePattern.Field;

/** Finds a pattern's moves wherever they stand in the lines that it is given in turn. */
public final class MoveFinder {
  /** More than a move of JSON has, when it is spread over several lines. */
  private static final int MOST_CARRIED = 400;

  private static final int LONGEST_PROMPT = 200;
  private static final Pattern BEFORE_A_CAPITAL = Pattern.compile("[\\p{Ll}\\p{M}](?=\\p{Lu})");
  private static final int FIRST_STEP_ABOVE_ALL_DISKS = 1_001;

  /** A stretch of a line. */
  public sealed interface Piece {
    default boolean isNearMiss() {
      return false;
    }
  }

  /** A move. Its disk is 0 if the pattern names none. */
  public record Found(Move move) implements Piece {}

  /** Other text, which may look too much like a move to be skipped. */
  public record Other(String text, boolean isNearMiss, List<PegId> pegsNamed) implements Piece {}

  private final PatternMatcher matcher;
  private final Likeness likeness;
  private final boolean json;
  private final boolean opensWithText;
  private final boolean closesWithText;
  private final int longestMatch;
  private final boolean countsSteps;
  private final boolean namesDisks;
  private final boolean splitsAtBrackets;
  private final LineCache<List<Piece>> known = new LineCache<>();
  private String carried = "";

  /** Refuses a notation in which the moves of so many disks could not be told apart. */
  public static void checkReadable(Format format, int disks) {
    if (Lines.withNewlines(format.pattern().line().strip()).contains("\n")) {
      throw new IllegalArgumentException(
          "the pattern must be one line, but was " + Excerpt.of(format.pattern().line()));
    }
    PatternMatcher.loose(format).checkReadsBack(format, disks, line -> Folding.fold(line).strip());
  }

  /** For a running program, whose "disk -1" is a wrong move and no slip of the pen. */
  static MoveFinder withNegativeDisks(Format format) {
    MoveFinder finder = new MoveFinder(format);
    finder.matcher.allowNegativeDisks();
    return finder;
  }

  public MoveFinder(Format format) {
    matcher = PatternMatcher.loose(format);
    likeness = new Likeness(matcher.elements(), matcher.names());
    json = format.layout() == Layout.JSON;
    List<PatternMatcher.Element> elements = matcher.elements();
    opensWithText = elements.get(0).field() == Field.TEXT;
    closesWithText = elements.get(elements.size() - 1).field() == Field.TEXT;
    namesDisks = format.pattern().namesDisks();
    countsSteps = format.pattern().countsSteps();
    splitsAtBrackets =
        json && format.written().list().stream().noneMatch(name -> name.contains("]"));
    longestMatch = matcher.longestMatch();
  }

  /** Returns whether the pattern is only placeholders and marks, which a board can look like. */
  public boolean isWordless() {
    return likeness.isWordless();
  }

  /**
   * Splits a line, or the next part of a long one. The end of a part may wait for the next call.
   *
   * @param step the number of the next move, counted from 1
   */
  public List<Piece> split(String part, boolean endsLine, long step) {
    if (splitsAtBrackets && part.length() > MOST_CARRIED) {
      return splitElements(part, endsLine);
    }
    if (!endsLine || !carried.isEmpty()) {
      return search(carried + part, endsLine, step);
    }
    if (countsSteps) {
      return splitNumbered(part, step);
    }
    List<Piece> pieces = known.find(part);
    if (pieces == null) {
      pieces = search(part, true, step);
      if (carried.isEmpty()) {
        known.add(part, pieces);
      }
    }
    return pieces;
  }

  /** Numbered lines repeat too, but for the step, once that can be told from a disk. */
  private List<Piece> splitNumbered(String line, long step) {
    int start = 0;
    int end = 0;
    long number = 0;
    for (; end < line.length() && number != step; end++) {
      int digit = line.charAt(end) - '0';
      number = digit >= 0 && digit <= 9 ? 10 * number + digit : 0;
      start = number == 0 ? end + 1 : start;
    }
    if (number != step || step < FIRST_STEP_ABOVE_ALL_DISKS) {
      return search(line, true, step);
    }
    List<Piece> pieces = known.findWithGap(line, start, end);
    if (pieces == null) {
      pieces = search(line, true, step);
      if (pieces.size() == 1
          && pieces.get(0) instanceof Found
          && line.indexOf(Long.toString(step), end) < 0) {
        known.add(LineCache.withGap(line, start, end), pieces);
      }
    }
    return pieces;
  }

  /** JSON on one line repeats its elements as other notations repeat their lines. */
  private List<Piece> splitElements(String part, boolean endsLine) {
    List<Piece> pieces = new ArrayList<>();
    int at = 0;
    for (int end = part.indexOf(']') + 1; end > 0; at = end, end = part.indexOf(']', at) + 1) {
      String element = part.substring(at, end);
      pieces.addAll(
          element.length() > MOST_CARRIED
              ? search(carried + element, true, 0)
              : split(element, true, 0));
    }
    pieces.addAll(search(carried + part.substring(at), endsLine, 0));
    return pieces;
  }

  private List<Piece> search(String original, boolean endsLine, long step) {
    char[] text = Folding.foldToChars(original);
    int limit = endsLine ? text.length : text.length - 2 * longestMatch;
    List<Piece> pieces = new ArrayList<>(1);
    long next = step;
    int done = 0;
    int at = 0;
    while (at < limit) {
      boolean insideAWord = at > done && !mayStart(text, at);
      boolean tried = text[at] != ' ' && (!insideAWord || (done == 0 && at < LONGEST_PROMPT));
      int end = tried ? matcher.match(text, at, next) : -1;
      Move move = end < 0 ? null : matcher.move();
      if (move == null
          || (insideAWord && !followsAPrompt(original, at))
          || startsInADecimal(text, at, end, move)
          || !mayEnd(text, end, next + 1)) {
        at++;
        continue;
      }
      addOther(text, original, done, at, pieces);
      pieces.add(new Found(move));
      next++;
      done = end;
      at = end;
    }
    int judged = endsLine ? openBracket(text, done) : Math.max(done, at - longestMatch);
    if (endsLine || judged - done > longestMatch) {
      addOther(text, original, done, judged, pieces);
    } else {
      judged = done;
    }
    carried =
        judged == text.length
            ? ""
            : shown(text, original, judged, text.length) + (endsLine ? " " : "");
    return pieces;
  }

  /** Returns the move that was begun and never ended, or "". */
  public String unfinished() {
    return carried.strip();
  }

  private boolean mayStart(char[] text, int at) {
    if (opensWithText) {
      return !Folding.splitsWordOrNumber(text, at);
    }
    boolean negative = (text[at - 1] == '-' || text[at - 1] == '−') && Character.isDigit(text[at]);
    return !negative && !Folding.splitsName(text, at);
  }

  /** In "Number of disksMove disk 1", the capital shows where the prompt ends. */
  private static boolean followsAPrompt(String original, int at) {
    return BEFORE_A_CAPITAL
        .matcher(original.substring(0, Math.min(original.length(), 2 * LONGEST_PROMPT)))
        .results()
        .anyMatch(found -> Folding.foldToChars(original.substring(0, found.end())).length == at);
  }

  /** "1.0,A,B" moves no disk 0, and "1.0 2.0" is no move from peg 0. "1.0 2" is step 1. */
  private boolean startsInADecimal(char[] text, int at, int end, Move move) {
    return text[at] == '0'
        && at >= 2
        && (text[at - 1] == '.' || text[at - 1] == ',')
        && Character.isDigit(text[at - 2])
        && ((namesDisks && move.disk() == 0)
            || new String(text, end, Math.min(2, text.length - end)).equals(".0"));
  }

  /** A move ends with its word, unless the next one was printed straight after it. */
  private boolean mayEnd(char[] text, int end, long nextStep) {
    boolean splits =
        closesWithText ? Folding.splitsWordOrNumber(text, end) : Folding.splitsName(text, end);
    return !splits || (!isWordless() && matcher.match(text, end, nextStep) >= 0);
  }

  /** Returns where a move of JSON begins that goes on in the next line, or the line's length. */
  private int openBracket(char[] text, int done) {
    for (int at = text.length - 1;
        json && at >= Math.max(done, text.length - MOST_CARRIED) && text[at] != ']';
        at--) {
      if (text[at] == '[') {
        return at;
      }
    }
    return text.length;
  }

  private void addOther(char[] text, String original, int start, int end, List<Piece> pieces) {
    int first = start;
    while (first < end && (text[first] == ' ' || text[first] == ',' || text[first] == ';')) {
      first++;
    }
    if (first < end) {
      String other = new String(text, start, end - start);
      List<PegId> pegs = likeness.pegsNamed(other);
      String quote =
          start == 0 && end == text.length ? original : shown(text, original, first, end);
      int named = pegs.size() == likeness.articlesIn(quote.strip()) ? 0 : pegs.size();
      boolean nearMiss = likeness.isNearMiss(other, named, start > 0, end < text.length);
      pieces.add(new Other(quote.strip(), nearMiss, pegs));
    }
  }

  /** Returns the student's own letters, if folding has left them in their places. */
  private static String shown(char[] text, String original, int start, int end) {
    return original.length() == text.length
        ? original.substring(start, end)
        : new String(text, start, end - start);
  }
}
