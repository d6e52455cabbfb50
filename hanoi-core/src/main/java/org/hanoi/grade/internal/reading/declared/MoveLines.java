package org.hanoi.grade.internal.reading.declared;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hanoi.PegId;
import org.hanoi.grade.Verdict.Problem;
import org.hanoi.grade.internal.Puzzle;
import org.hanoi.grade.internal.reading.Notes;
import org.hanoi.grade.internal.reading.Referee;
import org.hanoi.grade.internal.reading.Refusal;
import org.hanoi.grade.internal.reading.declared.OtherReading.Caption;
import org.hanoi.text.internal.Excerpt;
import org.hanoi.text.internal.Format;
import org.hanoi.text.internal.Layout;
import org.hanoi.text.internal.MoveFinder;
import org.hanoi.text.internal.MoveFinder.Found;
import org.hanoi.text.internal.MoveFinder.Other;
import org.hanoi.text.internal.MoveFinder.Piece;
import org.hanoi.text.internal.Numbers;

/** Reads the notations that write moves: patterns, sentences, pairs and triples. */
final class MoveLines implements DeclaredReader.Lexicon {
  private static final Pattern COUNT = Pattern.compile("\\p{Cf}*(\\d{1,18})");
  private static final Pattern WORD_OR_QUESTION = Pattern.compile("\\p{L}+|\\?");
  private static final Pattern BRACKETS = Pattern.compile("[\\[\\],\\s\\p{Cf}]*");

  private final Format format;
  private final Referee referee;
  private final Notes notes;
  private final MoveFinder finder;
  private final OtherReading otherReading;
  private long count;
  private long countLine;

  MoveLines(Puzzle puzzle, Format format, Referee referee, Notes notes) {
    this.format = format;
    this.referee = referee;
    this.notes = notes;
    this.finder = new MoveFinder(format);
    this.otherReading = new OtherReading(puzzle, format.pattern(), referee);
  }

  @Override
  public void read(String part, long line, boolean endsLine, boolean isWholeLine) {
    List<Piece> pieces = finder.split(part, endsLine, referee.movesMade() + 1);
    boolean alone = pieces.size() == 1 && pieces.get(0) instanceof Found;
    if (!alone && isWholeLine && finder.isWordless() && StateLines.isBoard(part, pieces, referee)) {
      notes.skip(line, part.strip());
      return;
    }
    // In "1 1 3" the fault is the third number, and not the move that the first two would be.
    boolean spoilt =
        !alone
            && finder.isWordless()
            && format.layout() != Layout.JSON
            && pieces.stream().anyMatch(Piece::isNearMiss);
    for (int i = 0; i < pieces.size() && !referee.hasStopped(); i++) {
      Piece piece = pieces.get(i);
      if (piece instanceof Found found && !spoilt) {
        otherReading.play(found.move(), line, alone ? null : caption(pieces, part), alone);
      } else if (piece instanceof Other other) {
        String context =
            isWholeLine && format.layout() != Layout.JSON ? part.strip() : other.text();
        other(other, context, pieces.size() == 1, line);
      }
    }
  }

  /** Returns the line as a caption if it is one move with words around it, and else null. */
  private static Caption caption(List<Piece> pieces, String line) {
    if (pieces.size() > 3 || pieces.stream().filter(Found.class::isInstance).count() != 1) {
      return null;
    }
    String lead = pieces.get(0) instanceof Other other ? other.text() : "";
    return new Caption(
        line, WORD_OR_QUESTION.matcher(lead).results().map(MatchResult::group).toList());
  }

  private void other(Other other, String context, boolean isWholeLine, long line) {
    Matcher number = COUNT.matcher(other.text());
    if (other.isNearMiss()) {
      otherReading.playHeld();
      referee.refuse(
          new Refusal(
              line,
              Problem.Kind.NOT_A_MOVE,
              "%s is nearly a move, but not like %s (the pegs are %s); correct it"
                  .formatted(
                      Excerpt.of(context),
                      example(),
                      Excerpt.printable(String.join(", ", format.names().list())))));
    } else if (format.layout() == Layout.COUNTED_LINES && isWholeLine && number.matches()) {
      count(Long.parseLong(number.group(1)), line);
    } else if (format.layout() == Layout.JSON
        && other.text().endsWith("[")
        && referee.movesMade() > 0) {
      referee.refuse(
          Refusal.twoWays(
              line,
              Excerpt.of(context),
              "a second list may go on with the first, or replace it; send one list"));
    } else if (format.layout() != Layout.JSON || !BRACKETS.matcher(other.text()).matches()) {
      notes.skip(line, other.text());
      List<PegId> pegs = other.pegsNamed();
      if (pegs.size() == 2 && isWholeLine) {
        otherReading.withMove(
            pegs.get(0),
            pegs.get(1),
            Refusal.twoWays(
                line,
                Excerpt.of(context),
                "as a caption, or as a move in other words; write every move like " + example()));
      }
    }
  }

  /** The last number before the moves counts them. One before that may be the program's input. */
  private void count(long stated, long line) {
    if (referee.movesMade() > 0) {
      checkCount();
    } else if (countLine > 0) {
      notes.skip(countLine, Long.toString(count));
    }
    count = stated;
    countLine = line;
  }

  private void checkCount() {
    if (countLine > 0 && count != referee.movesMade()) {
      referee.refuse(
          new Refusal(
              countLine,
              Problem.Kind.AMBIGUOUS,
              "it states a count of %s, but the answer has %s; correct the one that is wrong"
                  .formatted(count, Numbers.count(referee.movesMade(), "move"))));
    }
  }

  @Override
  public boolean finish() {
    otherReading.playHeld();
    checkCount();
    return finder
        .unfinished()
        .matches(referee.movesMade() > 0 ? "\\[\\s*(?:\\d.*)?" : "\\[\\s*\\d.*");
  }

  @Override
  public String example() {
    return format.example(referee.movesMade() + 1);
  }
}
