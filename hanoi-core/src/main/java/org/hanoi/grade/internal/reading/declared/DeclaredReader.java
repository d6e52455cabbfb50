package org.hanoi.grade.internal.reading.declared;

import java.io.IOException;
import java.io.Reader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hanoi.grade.internal.reading.Notes;
import org.hanoi.grade.internal.reading.Playback;
import org.hanoi.grade.internal.reading.Reading;
import org.hanoi.grade.internal.reading.Referee;
import org.hanoi.grade.internal.reading.Refusal;
import org.hanoi.grade.internal.reading.Task;
import org.hanoi.grade.internal.reading.TextBudget;
import org.hanoi.text.internal.Format;
import org.hanoi.text.internal.Layout;
import org.hanoi.text.internal.Lines;
import org.hanoi.text.internal.MoveFinder;

/** Reads an answer whose notation is known. It stops at the first problem. */
public final class DeclaredReader {
  private static final Pattern THINKING = Pattern.compile("(?i)<(/?)think(?:ing)?>");

  /** One kind of notation. It plays the moves in each line, and skips or refuses the rest. */
  interface Lexicon {
    void read(String part, Lines lines);

    /** Ends the text, and returns whether that is in the middle of a move. */
    boolean finish();

    /** Shows in a message what a line should look like. */
    String example();
  }

  private final Task task;
  private final Referee referee;
  private final Notes notes = new Notes();
  private final Playback playback;
  private final Lexicon lexicon;
  private final TextBudget budget;
  private long thinkingSince;

  /** Refuses a notation in which the moves of so many disks could not be told apart. */
  public static void checkReadable(Format format, int disks) {
    if (format.layout() != Layout.STATES) {
      MoveFinder.checkReadable(format, disks);
    }
  }

  public DeclaredReader(Task task, Format format, Referee referee) {
    this.task = task;
    this.referee = referee;
    this.playback = new Playback(referee, format.names(), notes);
    boolean states = format.layout() == Layout.STATES;
    this.lexicon =
        states
            ? new StateLines(task, referee, playback, notes)
            : new MoveLines(task, format, referee, notes);
    this.budget =
        new TextBudget(
            task,
            states
                ? 0
                : format.pattern().pieces().size() * format.written().longest()
                    + format.pattern().line().length());
  }

  public Reading read(Reader text) throws IOException {
    Lines lines = new Lines(text);
    for (String part = lines.next();
        part != null;
        part = referee.hasStopped() ? null : lines.next()) {
      lexicon.read(
          thinkingSince == 0 && part.indexOf('<') < 0
              ? part
              : withoutThinking(part, lines.number()),
          lines);
      if (budget.isSpentAfter(part.length() + 1, referee.movesMade())) {
        referee.refuse(TextBudget.refusal(lines.number()));
      }
    }
    if (thinkingSince > 0) {
      referee.refuse(
          new Refusal(
              thinkingSince,
              Refusal.Kind.NOT_A_MOVE,
              "a <think> opens there and never closes; close it"));
    }
    boolean cutOff = !referee.hasStopped() && lexicon.finish();
    if (referee.movesMade() == 0 && !cutOff && task.optimum().signum() > 0) {
      referee.refuse(
          new Refusal(
              0,
              Refusal.Kind.NO_MOVES,
              "no moves were found; write each like " + lexicon.example()));
    }
    return playback.finish(cutOff);
  }

  /** A language model's reasoning holds drafts, which are no part of its answer. */
  private String withoutThinking(String part, long line) {
    StringBuilder kept = new StringBuilder();
    int at = 0;
    for (Matcher tag = THINKING.matcher(part); tag.find(); at = tag.end()) {
      kept.append(thinkingSince == 0 ? part.substring(at, tag.start()) : "").append(' ');
      thinkingSince = tag.group(1).isEmpty() ? line : 0;
    }
    return kept.append(thinkingSince == 0 ? part.substring(at) : "").toString();
  }
}
