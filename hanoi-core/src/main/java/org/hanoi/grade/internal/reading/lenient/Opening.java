package org.hanoi.grade.internal.reading.lenient;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hanoi.Move;
import org.hanoi.Position;
import org.hanoi.grade.internal.reading.lenient.Item.Candidate;
import org.hanoi.grade.internal.reading.lenient.Item.Frame;
import org.hanoi.grade.internal.reading.lenient.Item.Hint;
import org.hanoi.grade.internal.reading.lenient.Item.Standing;
import org.hanoi.grade.internal.reading.lenient.Item.Text;
import org.hanoi.grade.internal.reading.lenient.Item.Unreadable;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Form;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Numbering;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;
import org.hanoi.grade.internal.reading.lenient.syntax.Refusal;

/**
 * Holds an answer's first items until enough moves have come to judge them by. Only those can tell
 * whether "A -> C" is a title or the first move, and whether "2 A B" names a disk or a step.
 */
final class Opening {
  private static final int MOVES_COMPARED = 8;
  private static final int MOST_TEXT = 64;

  /** The items with every doubt resolved, and the shapes that are beyond suspicion from now on. */
  record Settled(List<Item> items, Habits habits, Set<List<Symbol>> shapes) {}

  private final Task task;
  private final List<Item> items = new ArrayList<>();
  private final boolean afterPlan;
  private int moves;

  Opening(Task task, boolean afterPlan) {
    this.task = task;
    this.afterPlan = afterPlan;
  }

  /** Adds a move or text, and returns whether there is enough now. */
  boolean add(Item item) {
    items.add(item);
    moves += item instanceof Candidate ? 1 : 0;
    return moves > Math.max(task.disks(), task.pegs()) + MOVES_COMPARED
        || items.size() - moves > MOST_TEXT;
  }

  Settled settle() {
    Habits habits = Habits.of(candidates(0), task);
    Item stepsOrDisks = habits.numbersAreSteps() ? null : stepsOrDisks();
    items.replaceAll(item -> item instanceof Candidate move ? habits.strip(move) : item);
    int first = 0;
    for (; first < items.size(); first++) {
      if (items.get(first) instanceof Candidate move) {
        items.set(first, judge(move, first));
        if (!(items.get(first) instanceof Text)) {
          break;
        }
      }
    }
    Set<List<Symbol>> shapes = usualShapes(candidates(first));
    if (stepsOrDisks != null) {
      items.add(first, stepsOrDisks);
    }
    return new Settled(items, habits, shapes);
  }

  /** Refuses numbers that count up to the end, but too briefly to show that they are no disks. */
  private Item stepsOrDisks() {
    List<Candidate> all = candidates(0);
    List<Candidate> run = Habits.countingUp(all);
    if (run.size() < 3 || !run.get(run.size() - 1).equals(all.get(all.size() - 1))) {
      return null;
    }
    List<Candidate> asSteps = run.stream().map(new Habits(null, null, true)::strip).toList();
    return legalMoves(asSteps) > legalMoves(run)
        ? new Unreadable(
            Refusal.ambiguous(
                    run.get(0).tokens(),
                    "its leading number as a disk or as a step; write a step as \"1.\" and a disk as \"disk 1\"")
                .onLine(run.get(0).line()))
        : null;
  }

  /** Decides on the first candidate that is left: it is a move, text or unreadable. */
  private Item judge(Candidate first, int index) {
    List<Candidate> later =
        candidates(index + 1).stream()
            .filter(move -> move.frame().standing().compareTo(Standing.INTRODUCED) <= 0)
            .limit(MOVES_COMPARED)
            .toList();
    Candidate move = withoutTheReply(first, later);
    Item next = index + 1 < items.size() ? items.get(index + 1) : null;
    next =
        next instanceof Candidate title && title.frame().standing() == Standing.TITLE
            ? title.asText()
            : next;
    boolean apart = next instanceof Text;
    int without = legalMoves(later);
    int with = legalMoves(Stream.concat(Stream.of(move), later.stream()).toList()) - 1;
    Evidence seen =
        new Evidence(
            later,
            apart,
            with < without && !later.isEmpty(),
            with > without,
            with < 0,
            without == later.size(),
            move.restates(task),
            next instanceof Candidate after
                && after.frame().standing() == Standing.PLAIN
                && after.step().looksLike(move.step())
                && (!move.restates(task) || after.shape().equals(move.shape())));
    if (isPlan(next) && (index == 0 ? afterPlan : isPlan(items.get(index - 1))) && seen.isIllegal) {
      return move.asText();
    }
    return switch (move.frame().standing()) {
      case PLAIN -> alone(move, seen);
      case PROMPTED, ANNOUNCED -> prompted(move, seen);
      case INTRODUCED -> seen.harms && seen.restIsLegal ? move.moveOrRemark() : move;
      case DOUBTFUL ->
          seen.isLikeTheNext || (seen.helps && !seen.restates) || next == null
              ? move.moveOrRemark()
              : move.asText();
      case TITLE ->
          seen.helps && !seen.restates && move.step().form() != Form.BARE
              ? move.moveOrRemark()
              : move.asText();
      case GARBLED -> new Unreadable(Refusal.garbled(move.tokens()).onLine(move.line()));
    };
  }

  /**
   * What the lines after a candidate say of it.
   *
   * @param isApart whether text follows it
   * @param harms whether the later moves stay legal for longer without it
   * @param helps whether they stay legal for longer with it
   */
  private record Evidence(
      List<Candidate> later,
      boolean isApart,
      boolean harms,
      boolean helps,
      boolean isIllegal,
      boolean restIsLegal,
      boolean restates,
      boolean isLikeTheNext) {}

  private Item alone(Candidate move, Evidence seen) {
    if (seen.later.isEmpty() || move.step().flaw() != null) {
      return move;
    }
    boolean bare = move.step().isBareNumbers();
    boolean tower = move.listsAPeg(task.start());
    // A title or tower may come again as the last line, which does not make its shape a usual one.
    Candidate last = seen.later.get(seen.later.size() - 1);
    boolean comesAgain =
        seen.later.size() > 2
            && ((seen.restates && last.restates(task)) || (tower && last.listsAPeg(task.start())));
    boolean odd =
        !move.isSure()
            && seen.later.stream()
                .limit(seen.later.size() - (comesAgain ? 1 : 0))
                .noneMatch(other -> other.shape().equals(move.shape()));
    boolean nextIsBare = seen.later.get(0).step().isBareNumbers();
    if (!odd) {
      boolean standsApart = seen.isApart && !seen.restates && (bare || seen.restIsLegal);
      return seen.isIllegal && (standsApart || (tower && !nextIsBare)) ? move.moveOrRemark() : move;
    }
    if (tower && !seen.helps) {
      return nextIsBare && seen.isApart ? move.moveOrRemark() : move.asText();
    }
    if (seen.restates) {
      boolean theOthersAgree =
          seen.later.size() >= 2
              && seen.later.stream().map(Candidate::shape).distinct().count() == 1;
      return seen.harms || seen.isApart
          ? move.asText()
          : theOthersAgree ? move.moveOrRemark() : move;
    }
    boolean fromTheTower =
        task.disks() > 0 && move.step().from().peg() == task.start().pegOf(task.disks());
    return seen.harms && (bare || seen.isApart || (fromTheTower && seen.restIsLegal))
        ? move.moveOrRemark()
        : move;
  }

  private Item prompted(Candidate move, Evidence seen) {
    if (move.isSure()
        || (seen.helps && (move.frame().standing() == Standing.PROMPTED || seen.later.isEmpty()))) {
      return move;
    }
    if (seen.later.isEmpty()) {
      return seen.isApart && task.optimum().bitLength() != 1 ? move.asText() : move;
    }
    if (seen.isApart
        || seen.later.stream().limit(2).noneMatch(other -> other.step().looksLike(move.step()))) {
      return seen.helps ? move.moveOrRemark() : move.asText();
    }
    return move.frame().standing() == Standing.ANNOUNCED
            && seen.restates
            && seen.harms
            && seen.restIsLegal
        ? move.moveOrRemark()
        : move;
  }

  /** In "Enter n: 3 A -> C", the 3 is what was typed. */
  private Candidate withoutTheReply(Candidate move, List<Candidate> later) {
    Step step = move.step();
    boolean reply =
        !move.frame().lead().isEmpty()
            && step.numbering() == Numbering.DISK_OR_STEP
            && step.number() == task.disks()
            && !later.isEmpty()
            && !later.get(0).step().isNumbered();
    if (!reply) {
      return move;
    }
    // Nobody types the comma in "n = 3, A -> C", so that is no prompt.
    Frame frame = move.frame();
    Standing standing = move.shape().get(1) == Symbol.COMMA ? Standing.DOUBTFUL : frame.standing();
    return move.with(
        step.numbered(Numbering.NONE, 0),
        new Frame(standing, frame.lead(), frame.tail(), false, frame.isAboutThePuzzle()));
  }

  private static boolean isPlan(Item item) {
    return item instanceof Text text && text.hint() == Hint.PLAN;
  }

  /** The first move's shape, and those that recur. Bare numbers among words stay suspect. */
  private static Set<List<Symbol>> usualShapes(List<Candidate> moves) {
    Set<List<Symbol>> seen = new HashSet<>();
    Set<List<Symbol>> usual = new HashSet<>();
    for (Candidate move : moves) {
      boolean suspect = move.step().isBareNumbers() && !moves.get(0).step().isBareNumbers();
      boolean recurs = !seen.add(move.shape());
      if (usual.isEmpty() || (recurs && !suspect)) {
        usual.add(move.shape());
      }
    }
    return usual;
  }

  private List<Candidate> candidates(int from) {
    return items.stream()
        .skip(from)
        .filter(Candidate.class::isInstance)
        .map(Candidate.class::cast)
        .toList();
  }

  /** Returns how many of these moves can be played from the start, under the classic rules. */
  private int legalMoves(List<Candidate> all) {
    Position now = task.start();
    int shift =
        !all.isEmpty() && all.get(0).step().isNumbered() && all.get(0).step().number() == 0 ? 1 : 0;
    int made = 0;
    for (; made < all.size(); made++) {
      Move move = Playback.legalMove(all.get(made).step(), shift, now);
      if (move == null) {
        break;
      }
      now = now.after(move);
    }
    return made;
  }
}
