package org.hanoi.grade;

import java.util.List;
import java.util.Optional;
import org.hanoi.IllegalMoveException;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.grade.Item.Numbering;
import org.hanoi.grade.Item.State;
import org.hanoi.grade.Item.Step;
import org.hanoi.grade.Item.Trouble;
import org.hanoi.grade.Verdict.Problem;

/** Plays an answer's moves and states in a game, up to the first problem. */
final class Player {
  private final Game game;
  private final Notes notes;
  private Wording wording;
  private Problem problem;
  private boolean afterMove;
  private boolean afterState;
  private boolean movedByState;

  Player(Puzzle puzzle, PegNames names, Notes notes) {
    this.game = new Game(puzzle);
    this.notes = notes;
    this.wording = new Wording(names.shown(), false);
  }

  boolean hasStopped() {
    return problem != null;
  }

  long movesMade() {
    return game.movesMade();
  }

  void play(Step step) {
    if (step.trouble() != null) {
      stop(step.trouble());
    } else if (movedByState) {
      badState(step.line(), "a move follows states that had none; list either moves or states");
    }
    if (hasStopped()) {
      return;
    }
    boolean numbered = step.numbering() != Numbering.NONE;
    if (game.movesMade() == 0) {
      begin(step.family(), numbered && step.number() == 0);
    }
    afterMove = true;
    afterState = false;
    play(step.line(), numbered, step.number() + firstDiskShift(), step.from(), step.to());
  }

  /** A state repeats the start or the result of the move before it, or else is itself a move. */
  void play(State state) {
    if (!afterMove && !afterState) {
      begin(wording.pegNames(), state.pegs().stream().anyMatch(disks -> disks.contains(0)));
    }
    Position now = game.position();
    List<List<Integer>> listed =
        state.pegs().stream()
            .map(disks -> disks.stream().map(disk -> disk + firstDiskShift()).toList())
            .toList();
    Move move = StateChange.between(now, listed);
    if (!afterState && listed.equals(StateChange.listsOf(now))) {
      afterState = true;
    } else if (move == null || afterMove) {
      badState(
          state.line(),
          "the state listed there does not follow from the position before it; list each peg"
              + " bottom first, and one state for each move");
    } else {
      afterState = true;
      movedByState = true;
      play(state.line(), true, move.disk(), move.from(), move.to());
    }
  }

  private void begin(List<String> pegNames, boolean disksFromZero) {
    if (disksFromZero && !wording.disksFromZero()) {
      notes.add("Disks are counted from 0, as the answer begins with disk 0.");
    }
    wording = new Wording(pegNames, disksFromZero || wording.disksFromZero());
  }

  private int firstDiskShift() {
    return wording.disksFromZero() ? 1 : 0;
  }

  private void play(long line, boolean numbered, int disk, PegId from, PegId to) {
    try {
      if (numbered) {
        game.play(disk, from, to);
      } else {
        game.play(from, to);
      }
    } catch (IllegalMoveException | Game.LimitReached e) {
      problem = game.problem(line, wording);
    }
  }

  private void badState(long line, String cause) {
    stop(new Trouble(line, Problem.Kind.BAD_STATE, cause));
  }

  /** Records a problem, unless there is an earlier one. Line 0 means the answer as a whole. */
  void stop(Trouble trouble) {
    if (problem == null) {
      problem = game.atNextMove(trouble.kind(), trouble.line(), Optional.empty(), trouble.cause());
    }
  }

  Verdict verdict() {
    return new Verdict(game, problem, wording, notes.finish(game.movesMade(), problem == null));
  }
}
