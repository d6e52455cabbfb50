package org.hanoi.grade;

import java.util.ArrayList;
import java.util.List;
import org.hanoi.grade.Item.Numbering;
import org.hanoi.grade.Item.Step;
import org.hanoi.grade.Item.Trouble;
import org.hanoi.grade.Verdict.Problem;

/**
 * Decides whether the 2 in "2 A B" is a disk or a step. It is a disk, unless the numbers count up
 * from 0 or 1 past both the disks and the pegs. The first moves wait here until that is known.
 */
final class StepNumbers {
  private final Puzzle puzzle;
  private final Player player;
  private final Notes notes;
  private final List<Step> waiting = new ArrayList<>();
  private boolean decided;
  private boolean areSteps;

  StepNumbers(Puzzle puzzle, Player player, Notes notes) {
    this.puzzle = puzzle;
    this.player = player;
    this.notes = notes;
  }

  void accept(Step step) {
    if (!decided && step.numbering() == Numbering.DISK_OR_STEP && countsOn(step.number())) {
      waiting.add(step);
      if (waiting.size() > Math.max(puzzle.disks(), puzzle.pegs())) {
        areSteps = true;
        notes.add("The leading numbers count up, so they are step numbers and not disks.");
        release();
      }
      return;
    }
    release();
    play(step);
  }

  private boolean countsOn(int number) {
    return waiting.isEmpty() ? number <= 1 : number == waiting.get(0).number() + waiting.size();
  }

  /** Plays the waiting moves, because no more of their kind follow. */
  void flush() {
    if (waiting.size() == puzzle.pegs() && waiting.size() > puzzle.disks()) {
      player.stop(
          new Trouble(
              waiting.get(0).line(),
              Problem.Kind.AMBIGUOUS,
              "its leading number can be read in two ways: as a disk or as a step; write a step"
                  + " as \"1.\" and a disk as \"disk 1\""));
    }
    if (!waiting.isEmpty()) {
      release();
    }
  }

  private void release() {
    if (!decided) {
      decided = true;
      waiting.forEach(this::play);
      waiting.clear();
    }
  }

  private void play(Step step) {
    boolean isStep = areSteps && step.numbering() == Numbering.DISK_OR_STEP;
    player.play(isStep ? step.numbered(Numbering.NONE, 0) : step);
  }
}
