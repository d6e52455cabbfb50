package org.hanoi.grade.internal.reading.lenient.transcript;

import org.hanoi.grade.Verdict.Problem;
import org.hanoi.grade.internal.Puzzle;
import org.hanoi.grade.internal.reading.Notes;
import org.hanoi.grade.internal.reading.Reading;
import org.hanoi.grade.internal.reading.Referee;
import org.hanoi.grade.internal.reading.Refusal;
import org.hanoi.grade.internal.reading.lenient.classify.Frame.Standing;
import org.hanoi.grade.internal.reading.lenient.classify.Item;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Candidate;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Hint;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Listed;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Text;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Unreadable;
import org.hanoi.grade.internal.reading.lenient.syntax.Counts;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Form;
import org.hanoi.grade.internal.reading.lenient.syntax.Refusals;
import org.hanoi.text.internal.PegNames;

/**
 * One candidate answer. It takes each item by its place: before, among or after the moves. This
 * package keeps the lenient reader's three rules.
 *
 * <ol>
 *   <li>No false pass: what may be a move is never skipped.
 *   <li>No false blame: a line that is shaped unlike the moves, and could be a title or a printed
 *       tower, is skipped or refused, and never makes the answer illegal.
 *   <li>Nothing lost: a line that reads as a move, and could be nothing else, is played.
 * </ol>
 */
public final class Transcript {
  private enum Place {
    BEFORE,
    AMONG,
    AFTER
  }

  private final Puzzle puzzle;
  private final Referee referee;
  private final Notes notes = new Notes();
  private final Moves moves;

  /** Whether this is a {@code moves = [[...]]} list, which has no room for a title or summary. */
  private final boolean isList;

  private Place place = Place.BEFORE;
  private boolean begun;

  /** The last text before the moves, or the first text after them. */
  private Text text;

  /** Waits for the next item to show what it is. */
  private Item.Prompted prompted;

  private Opening opening;
  private Habits habits;

  public Transcript(Puzzle puzzle, PegNames names, Referee referee, boolean isList) {
    this.puzzle = puzzle;
    this.referee = referee;
    this.moves = new Moves(puzzle, referee, names, notes);
    this.isList = isList;
  }

  /** Returns whether there was anything that was meant as a move or a state. */
  public boolean hasBegun() {
    return begun;
  }

  public boolean hasStopped() {
    return begun && referee.hasStopped();
  }

  public boolean isList() {
    return isList;
  }

  public void note(String remark) {
    notes.add(remark);
  }

  public void accept(Item item) {
    settlePrompted(item);
    if (item instanceof Item.Prompted state) {
      if (begun || opening != null) {
        accept(state.whole());
      } else {
        prompted = state;
      }
      return;
    }
    if (item instanceof Candidate move) {
      opening = opening == null && moves.last() == null ? new Opening(puzzle, text) : opening;
      if (move.is(Standing.PLAIN)) {
        begin();
      }
    }
    if (opening == null || !(item instanceof Candidate || item instanceof Text)) {
      settle();
      place(item);
    } else if (opening.add(item)) {
      settle();
    }
  }

  /** Judges the items that wait, by the moves that there are. */
  public void settle() {
    settlePrompted(null);
    if (opening != null) {
      Opening.Settled settled = opening.settle();
      opening = null;
      habits = settled.habits();
      moves.expect(new Shapes(settled.moves()));
      if (habits.numbersAreSteps()) {
        note("The leading numbers count up, so they are step numbers and not disks.");
      }
      settled.items().forEach(this::place);
    }
  }

  private void settlePrompted(Item next) {
    if (prompted != null) {
      boolean isState = prompted.isFirstState(puzzle, next);
      place(isState ? new Text(prompted.prompt(), Hint.NONE) : prompted.whole());
      if (isState) {
        place(prompted.listed());
      }
      prompted = null;
    }
  }

  private void place(Item item) {
    if (hasStopped()) {
      return;
    }
    if (item instanceof Candidate move) {
      framedMove(habits.strip(move));
    } else if (item instanceof Text words) {
      text(words);
    } else if (item instanceof Listed listed && enterMoves()) {
      moves.play(listed);
    } else if (item instanceof Unreadable unreadable && enterMoves()) {
      referee.refuse(unreadable.refusal());
    }
  }

  private void framedMove(Candidate move) {
    if (moves.last() != null && !move.is(Standing.PLAIN)) {
      place(moves.judgeAmongWords(move));
      return;
    }
    if (!move.frame().lead().isEmpty()) {
      text(new Text(move.frame().lead(), Hint.NONE));
    }
    Item judged = moves.last() == null ? first(move) : moves.judge(move, place == Place.AFTER);
    if (!(judged instanceof Candidate)) {
      place(judged);
    } else if (enterMoves()) {
      moves.playOrHold(move);
    }
    if (!move.frame().tail().isEmpty()) {
      text(new Text(move.frame().tail(), Hint.NONE));
    }
  }

  /** The first move shows what the text before it was. */
  private Item first(Candidate move) {
    if (text != null && text.hint() == Hint.HEADER && move.step().form() == Form.BARE) {
      // von,nach,scheibe / 1,3,1
      moves.doubt(
          Refusals.ambiguous(
              text.tokens(),
              "as a title, or as a header with its own order of columns; call them disk, from and to"));
    }
    return text != null && text.isGarbled(move)
        ? Unreadable.garbled(text.tokens())
        : move; // XY / AC
  }

  private void text(Text words) {
    if (moves.last() != null && words.isGarbled(moves.last())) {
      place(Unreadable.garbled(words.tokens())); // A -> C / foo -> bar
      return;
    }
    moves.settleHeld();
    if (words.hint() == Hint.CUT_OFF && isList && words.tokens().size() > 1) {
      enterMoves(); // "moves = [[1, 1" is an answer that breaks off in its first move
    }
    text = place == Place.AFTER ? text : words;
    place = place == Place.BEFORE && !isList ? Place.BEFORE : Place.AFTER;
    if (!isCutOff()) {
      Counts.noteSkipped(words.line(), words.tokens(), puzzle.disks(), notes);
    }
  }

  /** A list or a later draft replaces the answer so far, once it has something like a move. */
  private void begin() {
    if (!begun) {
      begun = true;
      referee.restart();
    }
  }

  /** Goes among the moves, and returns whether reading goes on. Text since the last one ends it. */
  private boolean enterMoves() {
    begin();
    moves.playHeld();
    if (place == Place.AFTER) {
      referee.refuse(Refusals.amongMoves(text.tokens()).onLine(text.line()));
    }
    place = Place.AMONG;
    return !referee.hasStopped();
  }

  private boolean isCutOff() {
    return begun && place == Place.AFTER && text.hint() == Hint.CUT_OFF;
  }

  /** Ends a list. It has no room for a summary, so "..." before its last bracket is a gap too. */
  public void closeList() {
    settle();
    if (begun) {
      enterMoves();
    }
  }

  /** Records a problem and returns true, unless there is an earlier one. */
  public boolean stop(Refusal refusal) {
    settle();
    begin();
    boolean first = !referee.hasStopped();
    referee.refuse(refusal);
    return first;
  }

  public Reading finish() {
    settle();
    moves.settleHeld();
    boolean cutOff = isCutOff() && !hasStopped();
    if ((!begun || referee.movesMade() == 0) && !cutOff && puzzle.optimum().signum() > 0) {
      String cause =
          "no moves were found outside comments and headings; write one on each line, such as \"Move disk 1 from A to C\"";
      stop(new Refusal(0, Problem.Kind.NO_MOVES, cause).undeclared());
    }
    return moves.finish(cutOff);
  }
}
