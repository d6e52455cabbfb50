package org.hanoi.grade.internal.reading.lenient;

import java.util.List;
import org.hanoi.grade.internal.reading.lenient.Item.Candidate;
import org.hanoi.grade.internal.reading.lenient.Item.Frame;
import org.hanoi.grade.internal.reading.lenient.Item.Hint;
import org.hanoi.grade.internal.reading.lenient.Item.Listed;
import org.hanoi.grade.internal.reading.lenient.Item.Standing;
import org.hanoi.grade.internal.reading.lenient.Item.Text;
import org.hanoi.grade.internal.reading.lenient.Item.Unreadable;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;
import org.hanoi.grade.internal.reading.lenient.syntax.Refusal;
import org.hanoi.text.internal.PegNames;

/**
 * One candidate answer. It takes each item by its place: before, among or after the moves. The
 * lenient reader's three rules are kept here and in its {@link Opening}.
 *
 * <ol>
 *   <li>No false pass: what may be a move is never skipped.
 *   <li>No false blame: a line that is shaped unlike the moves, and could be a title or a printed
 *       tower, is skipped or refused, and never makes the answer illegal.
 *   <li>Nothing lost: a line that reads as a move, and could be nothing else, is played.
 * </ol>
 */
final class Transcript {
  private static final int MOST_SHAPES = 100;

  private enum Place {
    BEFORE,
    AMONG,
    AFTER
  }

  private final Task task;
  private final Referee referee;
  private final Notes notes = new Notes();
  private final Playback playback;

  /** Whether this is a {@code moves = [[...]]} list, which has no room for a title or summary. */
  private final boolean isList;

  private Place place = Place.BEFORE;
  private boolean begun;

  /** The last text before the moves, or the first text after them. */
  private Text text;

  private Opening opening;
  private Opening.Settled settled;
  private Candidate last;

  /** A line that is a move if another follows, and else may be a summary. */
  private Candidate held;

  /** Why no move can be blamed: an unknown header, or a move that may have been a printed tower. */
  private Refusal doubt;

  private List<Symbol> doubtedShape;

  Transcript(Task task, PegNames names, Referee referee, boolean isList) {
    this.task = task;
    this.referee = referee;
    this.playback = new Playback(referee, names, notes);
    this.isList = isList;
  }

  /** Returns whether there was anything that was meant as a move or a state. */
  boolean hasBegun() {
    return begun;
  }

  boolean hasStopped() {
    return begun && referee.hasStopped();
  }

  boolean isList() {
    return isList;
  }

  void note(String remark) {
    notes.add(remark);
  }

  void accept(Item item) {
    if (item instanceof Candidate && last == null && opening == null) {
      opening = new Opening(task, text != null && text.hint() == Hint.PLAN);
    }
    if (item instanceof Candidate move && move.frame().standing() == Standing.PLAIN) {
      begin();
    }
    boolean waits = opening != null && (item instanceof Candidate || item instanceof Text);
    if (waits && !opening.add(item)) {
      return;
    }
    settle();
    if (!waits) {
      place(item);
    }
  }

  /**
   * Plays a repeated line if nothing is in doubt, which spares most lines of a long answer a copy.
   */
  boolean playsAgain(Candidate move, long line) {
    boolean plain =
        last != null
            && place == Place.AMONG
            && held == null
            && doubt == null
            && !settled.habits().numbersAreSteps()
            && isBeyondSuspicion(move);
    if (plain) {
      last = move;
      playback.play(move.step(), line);
    }
    return plain;
  }

  private boolean isBeyondSuspicion(Candidate move) {
    return move.isSure() || settled.shapes().contains(move.shape());
  }

  /** A list or a later draft replaces the answer so far, once it has something like a move. */
  private void begin() {
    if (!begun) {
      begun = true;
      referee.restart();
    }
  }

  /** Judges the items that wait, by the moves that there are. */
  void settle() {
    if (opening != null) {
      settled = opening.settle();
      opening = null;
      if (settled.habits().numbersAreSteps()) {
        note("The leading numbers count up, so they are step numbers and not disks.");
      }
      settled.items().forEach(this::place);
    }
  }

  private void place(Item item) {
    if (hasStopped()) {
      return;
    }
    if (item instanceof Candidate move) {
      move(settled.habits().strip(move));
    } else if (item instanceof Text words) {
      text(words);
    } else if (item instanceof Listed listed && enter()) {
      playback.play(listed.state().pegs(), listed.line());
    } else if (item instanceof Unreadable unreadable && enter()) {
      referee.refuse(unreadable.refusal());
    }
  }

  private void move(Candidate move) {
    Frame frame = move.frame();
    if (last != null && frame.standing() != Standing.PLAIN) {
      place(framedAfterTheFirst(move));
      return;
    }
    if (!frame.lead().isEmpty()) {
      text(Text.of(frame.lead()));
    }
    if (last == null || isBeyondSuspicion(move)) {
      play(move);
    } else {
      oddlyShaped(move);
    }
    if (!frame.tail().isEmpty()) {
      text(Text.of(frame.tail()));
    }
  }

  /** Only the first move can share its line with a prompt. */
  private Item framedAfterTheFirst(Candidate move) {
    Standing standing = move.frame().standing();
    if (standing == Standing.GARBLED || move.isSure()) {
      return new Unreadable(Refusal.garbled(move.tokens()).onLine(move.line()));
    }
    boolean alike =
        standing == Standing.TITLE
            ? move.shape().equals(last.shape()) && !move.restates(task)
            : move.step().looksLike(last.step());
    return alike && !move.frame().isAboutThePuzzle() ? move.moveOrRemark() : move.asText();
  }

  private void oddlyShaped(Candidate move) {
    Step step = move.step();
    releaseHeld();
    boolean listsAPeg = move.listsAPeg(referee.position());
    if (listsAPeg && (place == Place.AFTER || !playback.isLegal(step))) {
      place(
          move.shape().contains(Symbol.STEP) || doubt != null
              ? move.moveOrRemark()
              : move.asText());
    } else if (step.isBareNumbers()
        && last.step().isBareNumbers()
        && !step.looksLike(last.step())) {
      place(
          new Unreadable(
              Refusal.ambiguous(
                      move.tokens(),
                      "pairs and triples of numbers are mixed, so a number may be a disk or a peg; write every move alike")
                  .onLine(move.line())));
    } else if (step.isBareNumbers()
        && (!last.step().isBareNumbers() || move.listsAPeg(task.start()))
        && !playback.isLegal(step)) {
      place(move.moveOrRemark());
    } else if (listsAPeg) {
      doubt = move.moveOrRemark().refusal();
      doubtedShape = move.shape();
      play(move);
    } else if (!move.restates(task)) {
      trustShapeOf(move);
      doubt = move.shape().equals(doubtedShape) ? null : doubt;
      play(move);
    } else if (enter()) {
      held = move;
    }
  }

  private void trustShapeOf(Candidate move) {
    if (settled.shapes().size() < MOST_SHAPES) {
      settled.shapes().add(move.shape());
    }
  }

  private void play(Candidate move) {
    if (last == null
        && text != null
        && text.hint() == Hint.HEADER
        && move.step().form() == Entry.Form.BARE) {
      doubt =
          Refusal.ambiguous(
              text.tokens(),
              "as a title, or as a header with its own order of columns; call them disk, from and to");
    }
    if (last == null && text != null && text.isGarbled(move)) {
      place(new Unreadable(Refusal.garbled(text.tokens())));
    } else if (enter()) {
      if (doubt != null && move.step().flaw() == null && !playback.isLegal(move.step())) {
        referee.refuse(doubt);
      }
      last = move;
      playback.play(move.step(), move.line());
    }
  }

  private void text(Text words) {
    if (last != null && words.isGarbled(last)) {
      place(new Unreadable(Refusal.garbled(words.tokens())));
      return;
    }
    doubtHeld();
    if (words.hint() == Hint.CUT_OFF && isList && words.tokens().size() > 1) {
      enter();
    }
    if (place != Place.AFTER) {
      text = words;
    }
    place = place == Place.BEFORE && !isList ? Place.BEFORE : Place.AFTER;
    if (!isCutOff()) {
      notes.skip(words, task.disks());
    }
  }

  /** No move followed the held line. It is played only if taking it for one can do no harm. */
  private void doubtHeld() {
    if (held != null
        && (!playback.isLegal(held.step())
            || (settled.shapes().size() == 1 && referee.movesMade() > 2))) {
      referee.refuse(held.moveOrRemark().refusal());
    }
    releaseHeld();
  }

  private void releaseHeld() {
    if (held != null) {
      trustShapeOf(held);
      last = held;
      held = null;
      playback.play(last.step(), last.line());
    }
  }

  /** Goes among the moves, and returns whether reading goes on. Text since the last one ends it. */
  private boolean enter() {
    begin();
    releaseHeld();
    if (place == Place.AFTER) {
      referee.refuse(Refusal.amongMoves(text.tokens()).onLine(text.line()));
    }
    place = Place.AMONG;
    return !referee.hasStopped();
  }

  private boolean isCutOff() {
    return begun && place == Place.AFTER && text.hint() == Hint.CUT_OFF;
  }

  /** Ends a list. It has no room for a summary, so "..." before its last bracket is a gap too. */
  void closeList() {
    settle();
    if (begun) {
      enter();
    }
  }

  /** Records a problem and returns true, unless there is an earlier one. */
  boolean stop(Refusal refusal) {
    settle();
    begin();
    boolean first = !referee.hasStopped();
    referee.refuse(refusal);
    return first;
  }

  Reading finish() {
    settle();
    doubtHeld();
    boolean cutOff = isCutOff() && !hasStopped();
    if ((!begun || referee.movesMade() == 0) && !cutOff && task.optimum().signum() > 0) {
      stop(
          Refusal.undeclared(
              0,
              Refusal.Kind.NO_MOVES,
              "no moves were found outside comments and headings; write one on each line, such as \"Move disk 1 from A to C\""));
    }
    return playback.finish(task, cutOff);
  }
}
