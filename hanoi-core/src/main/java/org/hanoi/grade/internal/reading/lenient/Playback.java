package org.hanoi.grade.internal.reading.lenient;

import java.util.List;
import org.hanoi.Board;
import org.hanoi.Move;
import org.hanoi.Position;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;
import org.hanoi.grade.internal.reading.lenient.syntax.Refusal;
import org.hanoi.text.internal.Excerpt;
import org.hanoi.text.internal.PegNames;

/** Plays an answer's moves and states in the game, in the answer's own numbering of the disks. */
public final class Playback {
  private final Referee referee;
  private final Notes notes;
  private PegNames names;
  private int shift;
  private boolean afterMove;
  private boolean afterState;
  private boolean movedByState;

  /** What the labels so far could be: steps counted from 0 or from 1, or disks likewise. */
  private final boolean[] labelReadings = {true, true, true, true};

  private Refusal strayLabel;

  public Playback(Referee referee, PegNames names, Notes notes) {
    this.referee = referee;
    this.names = names;
    this.notes = notes;
  }

  /** Returns the step as a move, if the classic rules allow it here, and else null. */
  static Move legalMove(Step step, int shift, Position now) {
    if (step.flaw() != null || now.faultOf(step.from().peg(), step.to().peg()).isPresent()) {
      return null;
    }
    Move move = Board.of(now).move(step.from().peg(), step.to().peg());
    return !step.isNumbered() || move.disk() == step.number() + shift ? move : null;
  }

  boolean isLegal(Step step) {
    return legalMove(step, shift, referee.position()) != null;
  }

  void play(Step step, long line) {
    if (step.flaw() != null) {
      referee.refuse(step.flaw());
      return;
    }
    if (movedByState) {
      badState(line, "a move follows states that had none; list either moves or states");
      return;
    }
    if (!afterMove) {
      names = step.from().family();
      countDisksFromZeroIf(step.isNumbered() && step.number() == 0);
    }
    afterMove = true;
    afterState = false;
    if (step.isNumbered()) {
      referee.play(line, step.number() + shift, step.from().peg(), step.to().peg());
    } else {
      int disk = referee.playTop(line, step.from().peg(), step.to().peg());
      if (step.label() != null && strayLabel == null && !referee.hasStopped()) {
        accountFor(step.label(), disk, line);
      }
    }
  }

  private void accountFor(Token label, int disk, long line) {
    long[] readings = {referee.movesMade() - 1, referee.movesMade(), disk - 1, disk};
    boolean any = false;
    for (int i = 0; i < readings.length; i++) {
      labelReadings[i] &= label.number() == readings[i];
      any |= labelReadings[i];
    }
    if (!any) {
      strayLabel =
          Refusal.undeclared(
              line,
              Refusal.Kind.AMBIGUOUS,
              "the number %s there neither counts the steps nor is the disk that moves; write a step as \"Step 1\" and a disk as \"disk 1\""
                  .formatted(Excerpt.of(label.text())));
    }
  }

  /** A state repeats the start or the result of the move before it, or else is itself a move. */
  public void play(List<List<Integer>> state, long line) {
    if (!afterMove && !afterState) {
      countDisksFromZeroIf(state.stream().anyMatch(disks -> disks.contains(0)));
    }
    Position now = referee.position();
    List<List<Integer>> listed =
        state.stream().map(disks -> disks.stream().map(disk -> disk + shift).toList()).toList();
    Move move = StateChange.between(now, listed);
    if (!afterState && listed.equals(StateChange.listsOf(now))) {
      afterState = true;
    } else if (move == null || afterMove) {
      badState(
          line,
          "the state listed there does not follow from the position before it; list each peg bottom first, and one state for each move");
    } else {
      afterState = true;
      movedByState = true;
      referee.play(line, move.disk(), move.from(), move.to());
    }
  }

  private void countDisksFromZeroIf(boolean beginsWithZero) {
    if (beginsWithZero && shift == 0) {
      shift = 1;
      notes.add("Disks are counted from 0, as the answer begins with disk 0.");
    }
  }

  private void badState(long line, String cause) {
    referee.refuse(new Refusal(line, Refusal.Kind.BAD_STATE, cause, ""));
  }

  /** Ends the answer. A number that nothing accounts for may be a wrong disk, so it bars a pass. */
  public Reading finish(Task task, boolean cutOff) {
    if (strayLabel != null && referee.position().equals(task.goal())) {
      referee.refuse(strayLabel);
    } else if (strayLabel != null) {
      notes.add("On line " + strayLabel.line() + ", " + strayLabel.cause() + ".");
    }
    return new Reading(
        names, shift == 1, cutOff, notes.finish(referee.movesMade(), !referee.hasStopped()));
  }
}
