package org.hanoi.grade.internal.reading.lenient.transcript;

import static java.util.stream.Collectors.joining;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CLOCK;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.ELLIPSIS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.hanoi.grade.internal.Puzzle;
import org.hanoi.grade.internal.reading.lenient.classify.Frame;
import org.hanoi.grade.internal.reading.lenient.classify.Frame.Standing;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Candidate;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.scan.Tokens;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Numbering;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;

/**
 * How an answer writes its moves, as its first few show.
 *
 * @param lead the words that stand before every move, such as a log's prefix; or null
 * @param tail the words that stand after every move; or null
 * @param numbersAreSteps whether the 2 in "2 A B" is a step, and not a disk
 */
record Habits(String lead, String tail, boolean numbersAreSteps) {
  static Habits of(List<Candidate> moves, Puzzle puzzle) {
    boolean steps = countingUp(moves).size() > Math.max(puzzle.disks(), puzzle.pegs());
    // The first may differ, since it can be a title or follow a prompt.
    List<Frame> frames = moves.stream().map(Candidate::frame).toList();
    Frame last = frames.get(frames.size() - 1);
    Frame usual = frames.size() > 2 ? frames.get(frames.size() / 2) : last;
    String lead = words(usual.lead());
    String tail = words(usual.tail());
    Predicate<Frame> alike =
        frame ->
            frame.isTag() && words(frame.lead()).equals(lead) && words(frame.tail()).equals(tail);
    boolean habitual =
        frames.stream().filter(alike).count() >= 2 && frames.indexOf(Frame.NONE) <= 0;
    return habitual ? new Habits(lead, tail, steps) : new Habits(null, null, steps);
  }

  /** Returns the first moves whose bare leading numbers count up from 0 or 1. */
  static List<Candidate> countingUp(List<Candidate> moves) {
    List<Candidate> run = new ArrayList<>();
    for (int i = 0; i < moves.size(); i++) {
      Step step = moves.get(i).step();
      boolean counts =
          run.isEmpty()
              ? step.number() == 0 || step.number() == 1
              : step.number() == run.get(0).step().number() + run.size();
      if (counts && step.numbering() == Numbering.DISK_OR_STEP) {
        run.add(moves.get(i));
      } else if (!run.isEmpty() || (step.isNumbered() && i > 0)) {
        break;
      }
    }
    return run;
  }

  /** Returns the move without its step number and without the words that every line has. */
  Candidate strip(Candidate move) {
    Step step = move.step();
    Frame frame = move.frame();
    if (numbersAreSteps && step.numbering() == Numbering.DISK_OR_STEP) {
      step = step.unnumbered();
    }
    if (tail != null && words(frame.tail()).equals(tail)) {
      if (words(frame.lead()).equals(lead)) {
        frame = Frame.NONE;
      } else if (move.is(Standing.PROMPTED) || move.is(Standing.ANNOUNCED)) {
        frame = new Frame(frame.standing(), frame.lead(), Tokens.NONE, false); // Enter n: A -> B...
      }
    }
    return numbersAreSteps || tail != null ? move.with(step, frame) : move;
  }

  private static String words(Tokens tokens) {
    Tokens kept = tokens.only(token -> token.symbol().isWordOrNumber() || token.is(ELLIPSIS));
    return kept.stream().filter(token -> !token.is(CLOCK)).map(Token::text).collect(joining(" "));
  }
}
