package org.hanoi.grade;

import java.math.BigInteger;
import org.hanoi.Hanoi;
import org.hanoi.Position;
import org.hanoi.grade.internal.answer.Task;

/** What an answer must achieve, and how much of it is played and kept. */
record Puzzle(
    Position start, Position goal, BigInteger optimum, long moveLimit, boolean keepsMoves) {

  static Puzzle of(Position start, Position goal) {
    BigInteger optimum = optimum(start, goal);
    long fourTimes = optimum.shiftLeft(2).min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    return new Puzzle(start, goal, optimum, Math.max(1_000_000, fourTimes), false);
  }

  private static BigInteger optimum(Position start, Position goal) {
    int disks = start.diskCount();
    int pegs = start.pegs().size();
    if (disks != goal.diskCount() || pegs != goal.pegs().size()) {
      throw new IllegalArgumentException(
          "start and goal must have the same disks and pegs, but have "
              + (disks + " disks on " + pegs + " pegs and ")
              + (goal.diskCount() + " on " + goal.pegs().size()));
    }
    if (pegs == 3) {
      return Hanoi.shortestPath(start, goal).size();
    }
    if (disks > 0 && (start.towerPeg().isEmpty() || goal.towerPeg().isEmpty())) {
      throw new IllegalArgumentException(
          "on " + pegs + " pegs, start and goal must both be towers: no other optimum is known");
    }
    return start.equals(goal) ? BigInteger.ZERO : Hanoi.frameStewartCount(disks, pegs);
  }

  Puzzle withMoveLimit(long moves) {
    return new Puzzle(start, goal, optimum, moves, keepsMoves);
  }

  Puzzle withMovesKept() {
    return new Puzzle(start, goal, optimum, moveLimit, true);
  }

  int disks() {
    return start.diskCount();
  }

  int pegs() {
    return start.pegs().size();
  }

  Task task() {
    return new Task(start, goal, optimum);
  }
}
