package org.hanoi.grade;

import java.math.BigInteger;
import java.util.Optional;
import org.hanoi.Hanoi;
import org.hanoi.Planner;
import org.hanoi.Position;
import org.hanoi.Variant;
import org.hanoi.grade.internal.reading.Task;

/**
 * What an answer must achieve, and how much of it is played and kept.
 *
 * @param planner empty on four pegs or more, unless a variant was given
 */
record Puzzle(
    Position start,
    Position goal,
    Variant variant,
    Optional<Planner> planner,
    BigInteger optimum,
    long moveLimit,
    boolean keepsMoves) {
  static Puzzle of(Position start, Position goal) {
    checkComparable(start, goal);
    int disks = start.diskCount();
    int pegs = start.pegs().size();
    if (pegs == 3) {
      return of(start, goal, Variant.classic(pegs));
    }
    if (disks > 0 && (start.towerPeg().isEmpty() || goal.towerPeg().isEmpty())) {
      throw new IllegalArgumentException(
          "on "
              + pegs
              + " pegs, start and goal must both be towers; for others, also pass Variant.classic("
              + pegs
              + ")");
    }
    BigInteger best = start.equals(goal) ? BigInteger.ZERO : Hanoi.frameStewartCount(disks, pegs);
    return new Puzzle(
        start, goal, Variant.classic(pegs), Optional.empty(), best, moveLimit(best), false);
  }

  static Puzzle of(Position start, Position goal, Variant variant) {
    checkComparable(start, goal);
    Planner planner = Planner.to(goal, variant);
    BigInteger optimum = planner.distanceFrom(start);
    return new Puzzle(
        start, goal, variant, Optional.of(planner), optimum, moveLimit(optimum), false);
  }

  private static void checkComparable(Position start, Position goal) {
    if (start.diskCount() != goal.diskCount() || !start.pegs().equals(goal.pegs())) {
      throw new IllegalArgumentException(
          "start and goal must have the same disks and pegs, but have %s disks on %s pegs and %s on %s"
              .formatted(
                  start.diskCount(), start.pegs().size(), goal.diskCount(), goal.pegs().size()));
    }
  }

  private static long moveLimit(BigInteger optimum) {
    return Math.max(
        1_000_000, optimum.shiftLeft(2).min(BigInteger.valueOf(Long.MAX_VALUE)).longValue());
  }

  Puzzle withMoveLimit(long moves) {
    return new Puzzle(start, goal, variant, planner, optimum, moves, keepsMoves);
  }

  Puzzle withMovesKept() {
    return new Puzzle(start, goal, variant, planner, optimum, moveLimit, true);
  }

  /** Without a search, Frame-Stewart's count is proved to be the fewest only on four pegs. */
  boolean isOptimumProved() {
    return planner.isPresent() || pegs() == 4;
  }

  int disks() {
    return start.diskCount();
  }

  int pegs() {
    return start.pegs().size();
  }

  Task task() {
    return new Task(start, goal, variant, optimum);
  }
}
