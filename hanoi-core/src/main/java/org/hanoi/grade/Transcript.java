package org.hanoi.grade;

import org.hanoi.grade.Item.Doubtful;
import org.hanoi.grade.Item.Form;
import org.hanoi.grade.Item.Numbering;
import org.hanoi.grade.Item.State;
import org.hanoi.grade.Item.Step;
import org.hanoi.grade.Item.Text;
import org.hanoi.grade.Item.Trouble;
import org.hanoi.grade.Verdict.Problem;

/** One candidate answer. It judges each item by its place: before, between or after the moves. */
final class Transcript {
  private final Puzzle puzzle;
  private final Notes notes;
  private final Player player;
  private final StepNumbers numbers;

  /** Whether this is a {@code moves = [[...]]} list, which has no room for a title. */
  private final boolean isList;

  private boolean begun;
  private Step lastStep;

  /** The first text after the moves so far. It is a problem if another move follows. */
  private Text gap;

  /** Waits for the first sure move, to be compared with it. */
  private Doubtful doubtful;

  Transcript(Puzzle puzzle, PegNames names, boolean isList) {
    this.puzzle = puzzle;
    this.notes = new Notes(puzzle.disks());
    this.player = new Player(puzzle, names, notes);
    this.numbers = new StepNumbers(puzzle, player, notes);
    this.isList = isList;
  }

  /** Returns whether there was anything that was meant as a move or a state. */
  boolean hasBegun() {
    return begun;
  }

  boolean isList() {
    return isList;
  }

  boolean hasStopped() {
    return player.hasStopped();
  }

  long movesMade() {
    return player.movesMade();
  }

  void note(String remark) {
    notes.add(remark);
  }

  void accept(Item item) {
    if (hasStopped()) {
      return;
    }
    if (item instanceof Step step) {
      step(step);
    } else if (item instanceof State state) {
      enter(null);
      numbers.flush();
      if (!hasStopped()) {
        player.play(state);
      }
    } else if (item instanceof Trouble trouble) {
      enter(null);
      stop(trouble);
    } else if (item instanceof Doubtful line) {
      doubt(line);
    } else if (item instanceof Text text) {
      skip(text);
    }
  }

  private void step(Step step) {
    enter(step);
    boolean bareNumbers =
        step.form() == Form.BARE
            && step.trouble() == null
            && Character.isDigit(step.family().get(0).charAt(0));
    if (bareNumbers && lastStep != null && !step.looksLike(lastStep)) {
      if (lastStep.form() == Form.BARE) {
        ambiguous(
            step, "pairs and triples of numbers are mixed, so a number may be a disk or a peg");
      } else if (spellsTheTower(step)) {
        ambiguous(step, "\"3, 2, 1\" may be a move or the disks on a peg");
      }
    }
    lastStep = step;
    numbers.accept(step);
  }

  private boolean spellsTheTower(Step step) {
    return puzzle.disks() == 3
        && step.number() == 3
        && step.family().get(step.from().index()).equals("2")
        && step.family().get(step.to().index()).equals("1");
  }

  private void ambiguous(Step step, String cause) {
    stop(
        new Trouble(
            step.line(),
            Problem.Kind.AMBIGUOUS,
            cause + "; write every move alike, and nothing else"));
  }

  /** Ends a list. It has no room for a summary, so "..." before its last bracket is a gap too. */
  void closeList() {
    if (begun) {
      enter(null);
    }
  }

  /** Settles what came before a move, a state or trouble. {@code next} is null unless a move. */
  private void enter(Step next) {
    begun = true;
    if (doubtful != null) {
      settle(next);
    }
    if (gap != null) {
      stop(
          Trouble.quoting(
              gap.tokens(),
              Problem.Kind.NOT_A_MOVE,
              "stands among the moves and is not one; write every move out, and remove other"
                  + " text or put it after a #"));
    }
  }

  private void skip(Text text) {
    if (doubtful != null) {
      // With text after it, it was not the first of a row of moves, but may be the only one.
      if (puzzle.optimum().bitLength() == 1 && Prose.isPrompt(doubtful.lead().tokens())) {
        enter(doubtful.step());
      } else {
        settle(null);
      }
    }
    if (gap == null && (begun || isList)) {
      gap = text;
    }
    notes.skip(text);
  }

  private void doubt(Doubtful line) {
    if (!begun && !isList) {
      if (doubtful != null && doubtful.step().looksLike(line.step()) && !isIntroduced(doubtful)) {
        enter(line.step());
      } else if (doubtful != null) {
        settle(null);
      }
      doubtful = line;
    } else if (lastStep != null
        && line.step().looksLike(lastStep)
        && !Prose.isAboutThePuzzle(line.lead().tokens())) {
      enter(null);
      stop(moveOrRemark(line));
    } else {
      skip(line.whole());
    }
  }

  private static boolean isIntroduced(Doubtful line) {
    return Prose.endsOpenly(line.lead().tokens());
  }

  /** A prompt's move is written like the next one. A title's seldom is. */
  private void settle(Step next) {
    Doubtful line = doubtful;
    doubtful = null;
    Step step = line.step();
    if (next != null
        && next.numbering() == Numbering.NONE
        && step.numbering() == Numbering.DISK_OR_STEP
        && step.number() == puzzle.disks()) {
      step = step.numbered(Numbering.NONE, 0); // the number is the reply to the prompt
    }
    if (next == null || !step.looksLike(next)) {
      notes.skip(line.whole());
    } else if (Prose.isPrompt(line.lead().tokens())) {
      notes.skip(line.lead());
      step(step);
    } else {
      stop(moveOrRemark(line));
    }
  }

  private static Trouble moveOrRemark(Doubtful line) {
    return Trouble.ambiguous(
        line.whole().tokens(),
        "as a move, or as a title or summary; put the move on a line of its own, or a # before"
            + " the line");
  }

  /** Records a problem, unless a move before it has one. */
  void stop(Trouble trouble) {
    numbers.flush();
    player.stop(trouble);
  }

  Verdict verdict() {
    if (doubtful != null) {
      enter(doubtful.step());
    }
    numbers.flush();
    if (player.movesMade() == 0 && puzzle.optimum().signum() > 0) {
      stop(
          new Trouble(
              0,
              Problem.Kind.NO_MOVES,
              "no moves were found outside comments and headings; write one on each line, such as"
                  + " \"Move disk 1 from A to C\", and declare any other peg names with withPegNames"));
    }
    return player.verdict();
  }
}
