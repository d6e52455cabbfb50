package org.hanoi.grade.internal.doubts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hanoi.Move;
import org.hanoi.grade.internal.judging.JudgedRun;
import org.hanoi.grade.internal.judging.JudgedRuns;
import org.hanoi.grade.internal.running.GivenTower;
import org.hanoi.text.internal.Format;
import org.hanoi.text.internal.Layout;
import org.hanoi.text.internal.MoveFinder;
import org.hanoi.text.internal.MovePattern;
import org.hanoi.text.internal.PrintedLines;

/**
 * Suggests a pattern for moves in other words. We know the move of one disk, so "Shift 1: A => C"
 * gives "Shift {disk}: {from} => {to}". That is advice for the teacher, and never leads to a
 * verdict.
 */
record PatternAdvice(JudgedRuns runs, Format declared) {
  private static final int MOST_CHOICES = 200;
  private static final int DISKS_TRIED = 3;
  private static final Pattern AROUND_WORDS = Pattern.compile("(?<![A-Za-z\\d])|(?![A-Za-z\\d])");

  /** The "1" may be a disk, a step or a peg, so the larger runs choose among the readings. */
  Optional<String> pattern() {
    JudgedRun one = runs.first();
    if (one.tower().n() != 1) {
      return Optional.empty();
    }
    return firstLines(one).stream()
        .flatMap(line -> readings(line, one.tower()))
        .limit(MOST_CHOICES)
        .filter(this::isReadable)
        .filter(pattern -> readsRight(pattern, one))
        .max(
            Comparator.comparing(
                pattern ->
                    runs.all().stream()
                        .filter(run -> run.tower().n() <= DISKS_TRIED && readsRight(pattern, run))
                        .count()));
  }

  private Stream<String> readings(String line, GivenTower tower) {
    List<String> readings = List.of("");
    for (String word : AROUND_WORDS.split(line, -1)) {
      List<String> choices = new ArrayList<>();
      addIf(word.equals(declared.names().name(tower.from())), "{from}", choices);
      addIf(word.equals(declared.names().name(tower.to())), "{to}", choices);
      addIf(word.equals("1"), "{disk}", choices);
      addIf(word.equals("1"), "{step}", choices);
      choices.add(word);
      readings =
          readings.stream()
              .flatMap(
                  start ->
                      choices.stream()
                          .filter(next -> next.equals(word) || !start.contains(next))
                          .map(start::concat))
              .limit(MOST_CHOICES)
              .toList();
    }
    return readings.stream()
        .filter(pattern -> pattern.contains("{from}") && pattern.contains("{to}"));
  }

  private static void addIf(boolean fits, String placeholder, List<String> choices) {
    if (fits) {
      choices.add(placeholder);
    }
  }

  private boolean isReadable(String pattern) {
    try {
      PrintedLines.checkReadable(formatOf(pattern));
      return true;
    } catch (IllegalArgumentException notAPattern) {
      return false;
    }
  }

  private boolean readsRight(String pattern, JudgedRun run) {
    Format format = formatOf(pattern);
    return movesIn(firstLines(run), format)
        .equals(
            run.rightMoves().stream()
                .map(
                    move ->
                        format.pattern().namesDisks() ? move : new Move(0, move.from(), move.to()))
                .toList());
  }

  private Format formatOf(String pattern) {
    return Format.of(Layout.LINES, MovePattern.of(pattern), declared.names());
  }

  private static List<String> firstLines(JudgedRun run) {
    return run.seen().circumstances().firstLines();
  }

  static List<Move> movesIn(List<String> lines, Format format) {
    MoveFinder finder = new MoveFinder(format);
    List<Move> moves = new ArrayList<>();
    for (String line : lines) {
      for (MoveFinder.Piece piece : finder.split(line, true, moves.size() + 1L)) {
        if (piece instanceof MoveFinder.Found found) {
          moves.add(found.move());
        }
      }
    }
    return moves;
  }
}
