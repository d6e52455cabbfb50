package org.hanoi.grade.internal.reading.declared;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hanoi.grade.Verdict.Problem;
import org.hanoi.grade.internal.Puzzle;
import org.hanoi.grade.internal.reading.Notes;
import org.hanoi.grade.internal.reading.Playback;
import org.hanoi.grade.internal.reading.Referee;
import org.hanoi.grade.internal.reading.Refusal;
import org.hanoi.grade.internal.reading.State;
import org.hanoi.text.internal.Excerpt;
import org.hanoi.text.internal.MoveFinder.Piece;

/** Reads a list of positions, with captions between them. */
final class StateLines implements DeclaredReader.Lexicon {
  private static final Pattern PEG = Pattern.compile("\\[([\\d,\\s]*)]");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern PEG_LABEL =
      Pattern.compile("(?i)\\s*(?:\\p{L}+ )?[A-H\\d]\\s*[:=|]");

  /** More than a state of 1,000 disks takes. */
  private static final int LONGEST_STATE = 8_192;

  private final Puzzle puzzle;
  private final Referee referee;
  private final Playback playback;
  private final Notes notes;
  private final Pattern state;
  private String carried = "";

  StateLines(Puzzle puzzle, Referee referee, Playback playback, Notes notes) {
    this.puzzle = puzzle;
    this.referee = referee;
    this.playback = playback;
    this.notes = notes;
    this.state =
        Pattern.compile("\\[[\\d,\\s]*+](?:[\\s,]*+\\[[\\d,\\s]*+]){" + (puzzle.pegs() - 1) + "}");
  }

  /** Returns whether a line shows the position now, or one peg of it, as "A: 3 2" does. */
  static boolean isBoard(String line, List<Piece> pieces, Referee referee) {
    Matcher label = PEG_LABEL.matcher(line);
    boolean labelled = label.lookingAt();
    if (!labelled && pieces.stream().noneMatch(Piece::isNearMiss) && !line.contains("[]")) {
      return false;
    }
    State now = State.of(referee.position());
    if (stateIn(line).equals(now)) {
      return true;
    }
    // "1: 2 1" may be the first step, so a number labels a peg only after a word.
    boolean step = labelled && Character.isDigit(label.group().strip().charAt(0));
    String disks = labelled ? line.substring(label.end()) : "";
    return labelled
        && !step
        && disks.matches("[\\d\\s,|\\[\\]()]*")
        && now.pegs().contains(numbersIn(disks));
  }

  @Override
  public void read(String part, long line, boolean endsLine, boolean isWholeLine) {
    String text = carried + part.replace('\u00A0', ' ');
    int limit = endsLine ? text.length() : text.length() - LONGEST_STATE;
    int done = 0;
    for (Matcher found = state.matcher(text);
        found.find() && found.start() < limit;
        done = found.end()) {
      boolean captioned = caption(text.substring(done, found.start()), line);
      State listed = stateIn(found.group());
      // "Final: [] [] [2, 1]" may show the last state again.
      if (!(captioned && listed.equals(State.of(referee.position())))) {
        playback.play(listed, line);
      }
    }
    int end = Math.max(done, limit);
    caption(text.substring(done, end), line);
    carried = text.substring(end);
  }

  /** Skips text beside the states, and returns whether there was any. */
  private boolean caption(String text, long line) {
    long brackets = text.chars().filter(c -> c == '[' || c == ']').count();
    boolean onlyNumbers =
        text.chars().noneMatch(Character::isLetter) && text.chars().anyMatch(Character::isDigit);
    if (brackets >= 2L * puzzle.pegs() - 2 || (brackets > 0 && onlyNumbers)) {
      referee.refuse(
          new Refusal(
              line,
              Problem.Kind.BAD_STATE,
              Excerpt.of(text.strip())
                  + " is nearly a state, but not like "
                  + example()
                  + "; correct it"));
    }
    boolean any = text.chars().anyMatch(Character::isLetterOrDigit) || text.contains("...");
    if (any) {
      notes.skip(line, text.strip());
    }
    return any;
  }

  private static State stateIn(String text) {
    return new State(PEG.matcher(text).results().map(peg -> numbersIn(peg.group(1))).toList());
  }

  private static List<Integer> numbersIn(String text) {
    return NUMBER
        .matcher(text)
        .results()
        .map(digits -> State.disk((long) Double.parseDouble(digits.group())))
        .toList();
  }

  @Override
  public boolean finish() {
    return false; // a state that is cut off has been refused already
  }

  @Override
  public String example() {
    return Excerpt.of(puzzle.start().toString());
  }
}
