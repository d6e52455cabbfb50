package org.hanoi.grade.internal;

import java.math.BigInteger;
import java.util.Optional;
import org.hanoi.Hanoi;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Planner;
import org.hanoi.Position;
import org.hanoi.Variant;

/**
 * What an answer must achieve, and how much of it is played and kept.
 *
 * @param planner empty on four pegs or more, unless a variant was given
 */
public record Puzzle(
    Position start,
    Position goal,
    Variant variant,
    Optional<Planner> planner,
    BigInteger optimum,
    long moveLimit,
    boolean keepsMoves) {
  public static Puzzle of(Position start, Position goal) {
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

  public static Puzzle of(Position start, Position goal, Variant variant) {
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

  public Puzzle withMoveLimit(long moves) {
    return new Puzzle(start, goal, variant, planner, optimum, moves, keepsMoves);
  }

  public Puzzle withMovesKept() {
    return new Puzzle(start, goal, variant, planner, optimum, moveLimit, true);
  }

  /** Without a search, Frame-Stewart's count is proved to be the fewest only on four pegs. */
  public boolean isOptimumProved() {
    return planner.isPresent() || pegs() == 4;
  }

  public int disks() {
    return start.diskCount();
  }

  public int pegs() {
    return start.pegs().size();
  }

  public Puzzle underClassicRules() {
    return new Puzzle(
        start, goal, Variant.classic(pegs()), Optional.empty(), optimum, moveLimit, keepsMoves);
  }

  /** Returns whether this is the way that the whole tower goes, as a title would give it. */
  public boolean goes(PegId from, PegId to) {
    return disks() > 0 && start.pegOf(disks()) == from && goal.pegOf(disks()) == to;
  }

  /**
   * Tries a move, or the top disk if it names none. Returns the new position, or null if illegal.
   */
  public Position after(Position now, Move move, boolean namesDisk) {
    for (Move legal : variant.legalMoves(now)) {
      if (namesDisk ? legal.equals(move) : legal.from() == move.from() && legal.to() == move.to()) {
        return now.after(legal);
      }
    }
    return null;
  }
}
