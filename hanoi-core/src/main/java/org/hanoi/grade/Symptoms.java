package org.hanoi.grade;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.hanoi.Move;
import org.hanoi.text.internal.Excerpt;
import org.hanoi.text.internal.Numbers;

/** Puts into words what a solver's runs show, without guessing at its code. */
record Symptoms(List<Run> runs, boolean namesDisks) {
  private static final int MOVES_SHOWN = 8;
  private static final int LONGEST_MESSAGE = 300;

  /** Says how a run ended, if it did not just return. */
  static String ending(Run run) {
    String after =
        run.moves().isEmpty()
            ? "before any move"
            : "after " + Numbers.count(run.moves().size(), "move");
    String thrown = run.thrown().substring(0, Math.min(run.thrown().length(), LONGEST_MESSAGE));
    return switch (run.ending()) {
      case RETURNED -> "It returned " + after + ".";
      case OVERFLOWED -> "It ended in a StackOverflowError " + after + ".";
      case ENDLESS -> "Its moves seem endless: it was stopped " + after + ".";
      case NULL_PEG -> "It passed a null peg " + after + ".";
      case THREW -> "It threw an exception " + after + ": " + Excerpt.printable(thrown);
    };
  }

  /** Lists a run's moves beside the right ones, up to where they part. */
  String sideBySide(Run run) {
    List<Move> right = run.arguments().rightMoves();
    int same = run.rightAtFirst(namesDisks);
    int end = Math.min(same + 1, Math.max(right.size(), run.moves().size()));
    int start = Math.max(0, end - MOVES_SHOWN);
    StringBuilder table = new StringBuilder(row("move", "yours", "right"));
    table.append(start > 0 ? row("...", "the same", "") : "");
    for (int i = start; i < end; i++) {
      table.append(row(Integer.toString(i + 1), words(run.moves(), i), words(right, i)));
    }
    return table.toString();
  }

  private static String row(String number, String yours, String right) {
    return "%6s  %-20s  %s".formatted(number, yours, right).stripTrailing() + "\n";
  }

  private String words(List<Move> moves, int index) {
    if (index >= moves.size()) {
      return "none";
    }
    Move move = moves.get(index);
    return (namesDisks ? "disk " + move.disk() + " " : "")
        + "from "
        + move.from()
        + " to "
        + move.to();
  }

  /** Returns the first pattern that holds across all the runs, or "". */
  String pattern() {
    if (runs.stream().anyMatch(run -> run.ending() == Run.Ending.THREW)) {
      return "";
    }
    if (runs.stream()
        .allMatch(run -> run.moves().isEmpty() && run.ending() == Run.Ending.RETURNED)) {
      return "It makes no moves at all. If it prints them, it must pass them to the sink instead.";
    }
    if (isRightExactlyWhen(n -> n % 2 == 1) || isRightExactlyWhen(n -> n % 2 == 0)) {
      return "It is right only for " + (runs.get(0).isRight(namesDisks) ? "odd" : "even") + " n.";
    }
    if (runs.stream().anyMatch(run -> !run.moves().isEmpty())
        && runs.stream()
            .collect(
                groupingBy(run -> run.arguments().n(), Collectors.mapping(Run::moves, toSet())))
            .values()
            .stream()
            .allMatch(moves -> moves.size() == 1)) {
      return "It ignores the pegs that it is given: its moves are the same for any of them.";
    }
    return namesDisks && runs.stream().allMatch(Symptoms::isRightFromTheLargest)
        ? "Its moves are right, but it numbers the disks from the largest. Disk 1 is the smallest."
        : "";
  }

  private boolean isRightExactlyWhen(IntPredicate disks) {
    return runs.stream()
        .allMatch(run -> run.isRight(namesDisks) == disks.test(run.arguments().n()));
  }

  private static boolean isRightFromTheLargest(Run run) {
    int n = run.arguments().n();
    return run.moves().stream()
        .map(move -> new Move(n + 1 - move.disk(), move.from(), move.to()))
        .toList()
        .equals(run.arguments().rightMoves());
  }
}
