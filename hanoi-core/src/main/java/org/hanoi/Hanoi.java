package org.hanoi;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Optional;

/**
 * Solves the Tower of Hanoi. <b>Arguments go {@code n, from, to, via}.</b> Many textbooks write
 * {@code from, via, to}, which here makes legal moves to the wrong peg.
 *
 * <pre>{@code
 * Hanoi.solve(3, PegId.A, PegId.C, PegId.B,
 *     (disk, from, to) -> System.out.println("disk " + disk + ": " + from + " -> " + to));
 *
 * Solution legend = Hanoi.solution(64, PegId.A, PegId.C);
 * Position later = legend.positionAfter(1_000_000_000L);
 * Optional<Move> next = Hanoi.hint(later, legend.goal());
 * }</pre>
 *
 * <p>Moves are streamed, never stored: any tower of up to 1,000 disks starts at once and needs O(n)
 * memory. The {@linkplain org.hanoi package page} has the rules for bad arguments.
 */
public final class Hanoi {
  private Hanoi() {}

  /**
   * Sends the moves that take a tower from {@code from} to {@code to}, using {@link
   * Strategy#FASTEST}.
   *
   * @param n the number of disks, 0 to 1,000
   * @param from where the tower starts
   * @param to where it ends
   * @param via the spare; any three different pegs will do
   * @param sink hears each move, and may stop the run by throwing
   * @return the number of moves, 2<sup>n</sup> - 1
   */
  public static BigInteger solve(int n, PegId from, PegId to, PegId via, MoveSink sink) {
    return solve(n, from, to, via, Strategy.FASTEST, sink);
  }

  /**
   * Does what {@link #solve(int, PegId, PegId, PegId, MoveSink)} does, with a chosen strategy.
   * {@link Strategy#COUNT_ONLY} takes up to 1,000,000 disks.
   */
  public static BigInteger solve(
      int n, PegId from, PegId to, PegId via, Strategy strategy, MoveSink sink) {
    Arguments.checkDistinct(from, to, via);
    requireNonNull(sink, "sink");
    if (requireNonNull(strategy, "strategy") != Strategy.COUNT_ONLY) {
      Arguments.checkDisks("n", n);
    }
    BigInteger count = moveCount(n);
    if (n > 0) {
      switch (strategy) {
        case RECURSIVE -> RecursiveSolver.solve(n, from, to, via, sink);
        case ITERATIVE -> IterativeSolver.solve(n, from, to, via, sink);
        case FASTEST -> FastSolver.solve(n, 0, from, to, via, sink);
        case COUNT_ONLY -> {}
      }
    }
    return count;
  }

  /**
   * Moves the top {@code n} disks of real stacks from {@code from} to {@code to}. The sink hears of
   * each move after it is made, so if the sink throws, the pegs hold the position after that move.
   *
   * @return the number of moves, 2<sup>n</sup> - 1
   * @throws IllegalArgumentException before the first move, if {@code from} has too few disks or
   *     two pegs share an id
   * @throws IllegalMoveException before the first move, if two pegs hold the same disk or a smaller
   *     disk is in the way
   * @throws IllegalStateException as soon as the sink returns with the pegs changed. It may take a
   *     move back if it also makes it again.
   */
  public static BigInteger solve(int n, Peg from, Peg to, Peg via, MoveSink sink) {
    return solve(n, from, to, via, Strategy.FASTEST, sink);
  }

  /**
   * Does what {@link #solve(int, Peg, Peg, Peg, MoveSink)} does, with any strategy but {@link
   * Strategy#COUNT_ONLY}.
   */
  public static BigInteger solve(
      int n, Peg from, Peg to, Peg via, Strategy strategy, MoveSink sink) {
    Arguments.checkDisks("n", n);
    Arguments.checkDistinct(
        requireNonNull(from, "from").id(),
        requireNonNull(to, "to").id(),
        requireNonNull(via, "via").id());
    requireNonNull(sink, "sink");
    if (requireNonNull(strategy, "strategy") == Strategy.COUNT_ONLY) {
      throw new IllegalArgumentException(
          "strategy must be RECURSIVE, ITERATIVE or FASTEST to move real pegs, but was COUNT_ONLY");
    }
    PegMover.checkSolvable(n, from, to, via);
    return solve(n, from.id(), to.id(), via.id(), strategy, new PegMover(from, to, via, sink));
  }

  /** Returns 2<sup>n</sup> - 1, the fewest moves on three pegs, for 0 to 1,000,000 disks. */
  public static BigInteger moveCount(int n) {
    Arguments.checkRange("n", n, 0, Arguments.MAX_COUNTED_DISKS);
    return Tower.moveCount(n);
  }

  /** Returns the classic solution for 0 to 1,000 disks, between two of the pegs A to C. */
  public static Solution solution(int n, PegId from, PegId to) {
    return frameStewart(n, from, to, 3);
  }

  /**
   * Returns a shortest way between two positions on three pegs. Its {@link Solution#size size} is
   * their distance. Of two equally short ways, it takes the one that moves the largest misplaced
   * disk once.
   *
   * @throws IllegalArgumentException if the positions differ in disks or have more than three pegs
   */
  public static Solution shortestPath(Position start, Position goal) {
    return new Solution(start, goal, ShortestPath.between(start, goal), Variant.classic(3));
  }

  /**
   * Returns the first move of {@link #shortestPath shortestPath(now, goal)}, or nothing at the
   * goal. For more pegs or other rules, use a {@link Planner}.
   *
   * @throws IllegalArgumentException if the positions differ in disks or have more than three pegs
   */
  public static Optional<Move> hint(Position now, Position goal) {
    Route route = ShortestPath.between(requireNonNull(now, "now"), goal);
    return now.equals(goal) ? Optional.empty() : Optional.of(route.moveAt(BigInteger.ZERO));
  }

  /**
   * Returns the Frame-Stewart solution for 0 to 1,000 disks on 3 to 8 pegs. It is proved optimal
   * for three pegs and for four (Bousch, 2014), and is the best known for more.
   */
  public static Solution frameStewart(int n, PegId from, PegId to, int pegs) {
    Arguments.checkDisks("n", n);
    Arguments.checkPegCount(pegs);
    Arguments.checkOnBoard("from", from, pegs);
    Arguments.checkOnBoard("to", to, pegs);
    Arguments.checkDistinct(from, to);
    return new Solution(
        Position.tower(n, from, pegs),
        Position.tower(n, to, pegs),
        FrameStewart.route(n, from, to, pegs),
        Variant.classic(pegs));
  }

  /** Returns the size of {@link #frameStewart}, for 0 to 1,000,000 disks on 3 to 8 pegs. */
  public static BigInteger frameStewartCount(int n, int pegs) {
    Arguments.checkRange("n", n, 0, Arguments.MAX_COUNTED_DISKS);
    Arguments.checkPegCount(pegs);
    return FrameStewartCounts.count(n, pegs);
  }
}
