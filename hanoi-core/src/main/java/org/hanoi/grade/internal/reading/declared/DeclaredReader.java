package org.hanoi.grade.internal.reading.declared;

import java.io.IOException;
import java.io.Reader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hanoi.grade.Verdict.Problem;
import org.hanoi.grade.internal.Puzzle;
import org.hanoi.grade.internal.reading.Notes;
import org.hanoi.grade.internal.reading.Playback;
import org.hanoi.grade.internal.reading.Reading;
import org.hanoi.grade.internal.reading.ReasoningTags;
import org.hanoi.grade.internal.reading.Referee;
import org.hanoi.grade.internal.reading.Refusal;
import org.hanoi.grade.internal.reading.TextBudget;
import org.hanoi.text.internal.Format;
import org.hanoi.text.internal.Layout;
import org.hanoi.text.internal.Lines;
import org.hanoi.text.internal.MoveFinder;

/**
 * Reads an answer whose notation is known. After a problem it only looks for the end of reasoning,
 * which would show that the problem was in a draft.
 */
public final class DeclaredReader {
  private static final Pattern TAG =
      Pattern.compile("(" + ReasoningTags.OPENING + ")|" + ReasoningTags.CLOSING);

  /** One kind of notation. It plays the moves in each line, and skips or refuses the rest. */
  interface Lexicon {
    void read(String part, long line, boolean endsLine, boolean isWholeLine);

    /** Ends the text, and returns whether that is in the middle of a move. */
    boolean finish();

    /** Shows in a message what a line should look like. */
    String example();
  }

  private final Puzzle puzzle;
  private final Format format;
  private final Referee referee;
  private final TextBudget budget;
  private Notes notes;
  private Playback playback;
  private Lexicon lexicon;

  /** The last draft that had moves. It is the answer if none follow. */
  private Reading draft;

  private long reasoningSince;

  /** What may be the start of a tag, at the end of a part of a long line. */
  private String carried = "";

  public DeclaredReader(Puzzle puzzle, Format format, Referee referee) {
    this.puzzle = puzzle;
    this.format = format;
    this.referee = referee;
    int wording =
        format.layout() == Layout.STATES
            ? 0
            : format.pattern().pieces().size() * format.written().longest()
                + format.pattern().line().length();
    this.budget = new TextBudget(puzzle, wording);
    beginAnswer();
  }

  /** Refuses a notation in which the moves of so many disks could not be told apart. */
  public static void checkReadable(Format format, int disks) {
    if (format.layout() != Layout.STATES) {
      MoveFinder.checkReadable(format, disks);
    }
  }

  private void beginAnswer() {
    notes = new Notes();
    playback = new Playback(referee, format.names(), notes);
    lexicon =
        format.layout() == Layout.STATES
            ? new StateLines(puzzle, referee, playback, notes)
            : new MoveLines(puzzle, format, referee, notes);
  }

  public Reading read(Reader text) throws IOException {
    Lines lines = new Lines(text);
    for (String part = lines.next(); part != null; part = lines.next()) {
      boolean plain = reasoningSince == 0 && carried.isEmpty() && part.indexOf('<') < 0;
      play(plain ? part : withoutReasoning(carried + part, lines), lines, lines.endsLine());
      if (budget.isSpentAfter(part.length() + 1, referee.movesMade())) {
        if (referee.hasStopped()) {
          notes.add(TextBudget.NOTE);
        }
        referee.refuse(TextBudget.refusal(lines.number()));
        break;
      }
    }
    if (reasoningSince > 0) {
      String cause = "reasoning, as in <think>, opens there and never closes; close it";
      referee.refuse(new Refusal(reasoningSince, Problem.Kind.NOT_A_MOVE, cause));
    }
    Reading answer = finishAnswer();
    if (answer == null && draft != null) {
      referee.undoRestart();
      return draft;
    }
    if (answer == null && puzzle.optimum().signum() > 0) {
      String cause = "no moves were found; write each like " + lexicon.example();
      referee.refuse(new Refusal(0, Problem.Kind.NO_MOVES, cause));
    }
    return answer == null ? playback.finish(false) : answer;
  }

  private void play(String text, Lines lines, boolean endsLine) {
    if (!referee.hasStopped()) {
      lexicon.read(text, lines.number(), endsLine, lines.isWholeLine());
    }
  }

  /** Returns null if nothing was meant as a move. */
  private Reading finishAnswer() {
    boolean cutOff = !referee.hasStopped() && lexicon.finish();
    return cutOff || referee.hasStopped() || referee.movesMade() > 0
        ? playback.finish(cutOff)
        : null;
  }

  private String withoutReasoning(String text, Lines lines) {
    int open = text.lastIndexOf('<');
    boolean mayBeCut =
        !lines.endsLine() && open >= Math.max(0, text.length() - ReasoningTags.LONGEST);
    int end = mayBeCut ? open : text.length();
    carried = text.substring(end);
    StringBuilder kept = new StringBuilder();
    int at = 0;
    for (Matcher tag = TAG.matcher(text).region(0, end); tag.find(); at = tag.end()) {
      kept.append(reasoningSince == 0 ? text.substring(at, tag.start()) : "").append(' ');
      if (tag.group(1) == null && reasoningSince == 0) {
        play(kept.toString(), lines, true);
        kept.setLength(0);
        endDraft(lines.number());
      }
      reasoningSince = tag.group(1) == null ? 0 : lines.number();
    }
    return kept.append(reasoningSince == 0 ? text.substring(at, end) : "").toString();
  }

  /** A closing tag with no opening one makes a draft of all the text before it. */
  private void endDraft(long line) {
    Reading ended = finishAnswer();
    budget.rivalOpened();
    if (ended != null && (referee.hasStopped() || referee.movesMade() > 0)) {
      draft = ended;
      referee.restart();
      budget.answerReplaced();
    }
    beginAnswer();
    notes.add(ReasoningTags.draftEnded(line));
  }
}
