package org.hanoi.grade.internal.reading.lenient.transcript;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.DASH;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.ELLIPSIS;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.NUMBER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.PIPE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.STOP;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hanoi.grade.internal.Puzzle;
import org.hanoi.grade.internal.reading.lenient.classify.Item;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Candidate;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Text;
import org.hanoi.grade.internal.reading.lenient.scan.Tokens;

/**
 * Holds an answer's first items until enough moves have come to judge them by. Only those can tell
 * whether "A -> C" is a title or the first move, and whether "2 A B" names a disk or a step.
 */
final class Opening {
  private static final int MOST_TEXT = 64;

  /** The items with every doubt resolved, and the moves among them. */
  record Settled(List<Item> items, Habits habits, List<Candidate> moves) {}

  private final Puzzle puzzle;
  private final List<Item> items = new ArrayList<>();
  private final Text textBefore;
  private int moves;

  /** {@code textBefore} is the last text before the first candidate, or null. */
  Opening(Puzzle puzzle, Text textBefore) {
    this.puzzle = puzzle;
    this.textBefore = textBefore;
  }

  /** Adds a move or text, and returns whether there is enough now. */
  boolean add(Item item) {
    items.add(item);
    moves += item instanceof Candidate ? 1 : 0;
    return moves > Math.max(puzzle.disks(), puzzle.pegs()) + FirstMove.MOVES_COMPARED
        || items.size() - moves > MOST_TEXT;
  }

  Settled settle() {
    Habits habits = Habits.of(candidatesFrom(0), puzzle);
    Item refusal = drawsBoardsInColumns() ? candidatesFrom(0).get(0).moveOrRemark() : null;
    refusal = refusal != null || habits.numbersAreSteps() ? refusal : stepsOrDisks();
    items.replaceAll(item -> item instanceof Candidate move ? habits.strip(move) : item);
    int first = 0;
    // Each candidate that proves to be a title makes the next one the first.
    while (first < items.size() && judge(first) instanceof Text) {
      first++;
    }
    List<Candidate> kept = candidatesFrom(first);
    if (refusal != null) {
      items.add(first, refusal);
    }
    return new Settled(items, habits, kept);
  }

  private Item judge(int index) {
    if (items.get(index) instanceof Candidate move) {
      Item before = index == 0 ? textBefore : items.get(index - 1);
      Item next = index + 1 < items.size() ? items.get(index + 1) : null;
      items.set(
          index, new FirstMove(puzzle, move, before, next, candidatesFrom(index + 1)).judge());
    }
    return items.get(index);
  }

  /** Refuses "1 A B", "2 A C", "3 B C": too few to show that the numbers are steps, not disks. */
  private Item stepsOrDisks() {
    List<Candidate> all = candidatesFrom(0);
    List<Candidate> run = Habits.countingUp(all);
    if (run.size() < 3) {
      return null;
    }
    Candidate last = run.get(run.size() - 1);
    Predicate<Candidate> alike =
        move -> move.isShapedLike(last) && move.is(last.frame().standing());
    if (all.stream().skip(all.lastIndexOf(last) + 1L).anyMatch(alike)) {
      return null; // a later move breaks the count, which a summary after the moves does not
    }
    List<Candidate> asSteps = run.stream().map(new Habits(null, null, true)::strip).toList();
    String readings =
        "its leading number as a disk or as a step; write a step as \"1.\" and a disk as \"disk 1\"";
    boolean stepsFitBetter =
        FirstMove.legalMoves(puzzle, asSteps) > FirstMove.legalMoves(puzzle, run);
    return stepsFitBetter ? run.get(0).ambiguous(readings) : null;
  }

  /** Beside the texts "1 - -" and "2 - -", the line "- 1 2" is a row of a board too. */
  private boolean drawsBoardsInColumns() {
    Predicate<Item> isRow = item -> item instanceof Text text && isRowOfABoard(text.tokens());
    return isRowOfABoard(candidatesFrom(0).get(0).tokens())
        && Stream.concat(Stream.of(textBefore), items.stream()).filter(isRow).count() >= 2;
  }

  private boolean isRowOfABoard(Tokens row) {
    int marks = row.only(token -> token.isAny(DASH, PIPE, STOP, ELLIPSIS)).size();
    int disks = row.only(token -> token.is(NUMBER)).size();
    return marks > 0
        && marks + disks == row.size()
        && (row.size() >= puzzle.pegs() || row.has(ELLIPSIS));
  }

  private List<Candidate> candidatesFrom(int index) {
    return items.stream()
        .skip(index)
        .filter(Candidate.class::isInstance)
        .map(Candidate.class::cast)
        .toList();
  }
}
