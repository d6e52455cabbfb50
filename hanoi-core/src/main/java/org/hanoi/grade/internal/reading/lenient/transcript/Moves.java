package org.hanoi.grade.internal.reading.lenient.transcript;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.STEP;

import java.util.List;
import org.hanoi.grade.internal.Puzzle;
import org.hanoi.grade.internal.reading.Notes;
import org.hanoi.grade.internal.reading.Playback;
import org.hanoi.grade.internal.reading.Reading;
import org.hanoi.grade.internal.reading.Referee;
import org.hanoi.grade.internal.reading.Refusal;
import org.hanoi.grade.internal.reading.lenient.classify.Frame.Standing;
import org.hanoi.grade.internal.reading.lenient.classify.Item;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Candidate;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Listed;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;
import org.hanoi.text.internal.PegNames;

/** Plays a transcript's moves, and tells them from the summaries and boards that look like one. */
final class Moves {
  private final Puzzle puzzle;
  private final Referee referee;
  private final Notes notes;
  private final Playback playback;
  private final StepOrDiskLabels labels = new StepOrDiskLabels();
  private Shapes shapes;
  private Candidate last;

  /** A line such as "From A to C": a move if another follows, and else perhaps a summary. */
  private Candidate held;

  /** Why no move can be blamed: an unknown header, or a move that may have been a printed peg. */
  private Refusal doubt;

  private List<Symbol> doubtedShape;

  Moves(Puzzle puzzle, Referee referee, PegNames names, Notes notes) {
    this.puzzle = puzzle;
    this.referee = referee;
    this.notes = notes;
    this.playback = new Playback(referee, names, notes);
  }

  /** Returns the last move that was played, or null. */
  Candidate last() {
    return last;
  }

  void expect(Shapes usual) {
    shapes = usual;
  }

  void doubt(Refusal refusal) {
    doubt = refusal;
  }

  /** Judges a later move that has words around it. Only the first can follow a prompt. */
  Item judgeAmongWords(Candidate move) {
    if (move.is(Standing.GARBLED) || move.isSure()) {
      return move.garbled(); // Do not move disk 2 from A to C
    }
    // After arrows, "Oops: C -> A" may be one more move, and "All disks: A -> C" is a summary.
    boolean alike =
        move.is(Standing.TITLE)
            ? move.isShapedLike(last) && !move.restates(puzzle)
            : move.step().looksLike(last.step());
    return alike && !move.frame().isAboutThePuzzle() ? move.moveOrRemark() : move.asText();
  }

  /** Judges a later move that stands alone, and returns it, text or a refusal. */
  Item judge(Candidate move, boolean afterText) {
    if (shapes.isUsual(move)) {
      return move;
    }
    playHeld();
    Step step = move.step();
    if (move.listsAPeg(referee.position()) && (afterText || !isLegal(step))) {
      // "3 2 1" is a printed peg. With a label, as in "7. 3 2 1", it may still be a move.
      return move.shape().contains(STEP) || doubt != null ? move.moveOrRemark() : move.asText();
    }
    if (step.isBareNumbers() && last.step().isBareNumbers() && !step.looksLike(last.step())) {
      return move.ambiguous( // 1 1 2 / 1 3
          "pairs and triples of numbers are mixed, so a number may be a disk or a peg; write every move alike");
    }
    // "1 2" after sentences, or "(3, 2, 1)" after "1 1 3", may be anything, so it is not blamed.
    boolean otherNumbers =
        step.isBareNumbers() && (!last.step().isBareNumbers() || move.listsAPeg(puzzle.start()));
    return otherNumbers && !isLegal(step) ? move.moveOrRemark() : move;
  }

  void playOrHold(Candidate move) {
    if (last == null || shapes.isUsual(move)) {
      play(move);
    } else if (move.listsAPeg(referee.position())) {
      doubt = move.moveOrRemark().refusal(); // "2 1" is a legal move here, and what a peg holds
      doubtedShape = move.shape();
      play(move);
    } else if (move.restates(puzzle)) {
      held = move;
    } else {
      shapes.trust(move); // a program may word its base case in another way
      doubt = move.shape().equals(doubtedShape) ? null : doubt;
      play(move);
    }
  }

  /**
   * No move followed the held line. It counts only if it is legal, and the shapes are mixed anyway.
   */
  void settleHeld() {
    if (held != null
        && (!isLegal(held.step()) || (shapes.areAllAlike() && referee.movesMade() > 2))) {
      referee.refuse(held.moveOrRemark().refusal());
    }
    playHeld();
  }

  void playHeld() {
    if (held != null) {
      shapes.trust(held);
      send(held);
      held = null;
    }
  }

  void play(Listed listed) {
    playback.play(listed.state(), listed.line());
  }

  private void play(Candidate move) {
    if (doubt != null && move.step().flaw() == null && !isLegal(move.step())) {
      referee.refuse(doubt);
    }
    send(move);
  }

  private void send(Candidate move) {
    last = move;
    Step step = move.step();
    if (step.flaw() != null) {
      referee.refuse(step.flaw());
      return;
    }
    int disk = playback.play(step.move(0), step.isNumbered(), step.from().family(), move.line());
    if (step.label() != null && !step.isNumbered() && !referee.hasStopped()) {
      labels.check(step.label(), referee.movesMade(), disk, move.line());
    }
  }

  private boolean isLegal(Step step) {
    return step.tryIn(puzzle, referee.position(), playback.shift()) != null;
  }

  Reading finish(boolean cutOff) {
    labels.finish(puzzle, referee, notes);
    return playback.finish(cutOff);
  }
}
