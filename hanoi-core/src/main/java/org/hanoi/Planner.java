package org.hanoi;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * Finds shortest ways to one goal, on any pegs and under any {@link Variant}. Immutable, and safe
 * to share between threads.
 *
 * <pre>{@code
 * Planner planner = Planner.to(Position.tower(6, PegId.D, 4));
 * Position now = Position.tower(6, PegId.A, 4);
 * planner.distanceFrom(now); // 17
 * Optional<Move> next = planner.hint(now);
 * }</pre>
 *
 * <p>On three pegs it needs no search, and takes 1,000 disks. On more, it searches every position
 * once, when it is made, and keeps a byte for each: so make one for a whole game. It takes up to
 * 2<sup>24</sup> positions, which is 12 disks on four pegs, 10 on five, 9 on six and 8 on more.
 */
public final class Planner {
  private final Position goal;
  private final Variant variant;
  private final Ways ways;

  /** One way of finding routes to the goal. */
  interface Ways {
    Route from(Position start);

    /** Returns the first move from any position but the goal. */
    default Move firstMove(Position start) {
      return from(start).moveAt(BigInteger.ZERO);
    }
  }

  private Planner(Position goal, Variant variant, Ways ways) {
    this.goal = goal;
    this.variant = variant;
    this.ways = ways;
  }

  /** Does what {@link #to(Position, Variant)} does, under the classic rules. */
  public static Planner to(Position goal) {
    return to(goal, Variant.classic(requireNonNull(goal, "goal").pegs().size()));
  }

  /**
   * Returns a planner for a goal.
   *
   * @throws IllegalArgumentException if the variant has another number of pegs, or there are too
   *     many positions to search
   * @throws CancellationException if the thread is interrupted during the search; its interrupt
   *     flag stays set
   */
  public static Planner to(Position goal, Variant variant) {
    requireNonNull(variant, "variant").checkFits("goal", goal);
    if (goal.pegs().size() > 3) {
      return new Planner(goal, variant, BreadthFirstSearch.towards(goal, variant));
    }
    // The classic rules have a closed form, which is many times quicker.
    return new Planner(
        goal,
        variant,
        variant.isClassic()
            ? start -> ShortestPath.between(start, goal)
            : new Detours(goal, variant));
  }

  /**
   * Returns the fewest moves to the goal.
   *
   * @throws IllegalArgumentException if the position has other disks or pegs than the goal
   */
  public BigInteger distanceFrom(Position now) {
    return pathFrom(now).size();
  }

  /**
   * Returns the first move of {@link #pathFrom}, or nothing at the goal.
   *
   * @throws IllegalArgumentException if the position has other disks or pegs than the goal
   */
  public Optional<Move> hint(Position now) {
    return checked(now).equals(goal) ? Optional.empty() : Optional.of(ways.firstMove(now));
  }

  /**
   * Returns a shortest way to the goal.
   *
   * @throws IllegalArgumentException if the position has other disks or pegs than the goal
   */
  public Solution pathFrom(Position now) {
    return new Solution(now, goal, ways.from(checked(now)), variant);
  }

  private Position checked(Position now) {
    if (requireNonNull(now, "now").diskCount() != goal.diskCount()
        || !now.pegs().equals(goal.pegs())) {
      throw new IllegalArgumentException(
          "now must have the goal's %s disks on %s pegs, but has %s on %s"
              .formatted(goal.diskCount(), goal.pegs().size(), now.diskCount(), now.pegs().size()));
    }
    return now;
  }
}
