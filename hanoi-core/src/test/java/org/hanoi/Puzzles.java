package org.hanoi;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Generators whose values shrink towards few disks on the first pegs. */
public final class Puzzles {
  private Puzzles() {}

  public static Arbitrary<PegId> pegs(int count) {
    return Arbitraries.of(PegId.first(count));
  }

  public static Arbitrary<Position> positions(int disks, int pegs) {
    return pegs(pegs).array(PegId[].class).ofSize(disks).map(all -> new Position(all, pegs));
  }

  public static Arbitrary<Position> positions(int fewestDisks, int mostDisks, int mostPegs) {
    return Combinators.combine(between(fewestDisks, mostDisks), between(3, mostPegs))
        .flatAs(Puzzles::positions);
  }

  /** Returns moves of disks 0 to {@code largest}, legal or not. */
  public static Arbitrary<Move> moves(int largest, int pegs) {
    return Combinators.combine(between(0, largest), pegs(pegs), pegs(pegs)).as(Move::new);
  }

  public static Arbitrary<Solution> shortestPaths(int fewestDisks, int mostDisks) {
    return between(fewestDisks, mostDisks)
        .flatMap(
            n -> Combinators.combine(positions(n, 3), positions(n, 3)).as(Hanoi::shortestPath));
  }

  public static Arbitrary<Solution> towers(int disks, int pegs) {
    return pegs(pegs)
        .list()
        .ofSize(2)
        .uniqueElements()
        .map(ends -> Hanoi.frameStewart(disks, ends.get(0), ends.get(1), pegs));
  }

  /** Returns the classic rules less some directions, as far as that cuts no peg off. */
  public static Arbitrary<Variant> variants(int pegs) {
    return moves(0, pegs)
        .list()
        .ofMaxSize(3 * pegs * pegs)
        .map(
            directions -> {
              Variant variant = Variant.classic(pegs);
              for (Move direction : directions) {
                try {
                  variant = variant.forbidding(direction.from(), direction.to());
                } catch (IllegalArgumentException needed) {
                  // That direction stays.
                }
              }
              return variant;
            });
  }

  public static Arbitrary<Solution> plans(int disks, int pegs) {
    return Combinators.combine(variants(pegs), positions(disks, pegs), positions(disks, pegs))
        .as((variant, start, goal) -> Planner.to(goal, variant).pathFrom(start));
  }

  /**
   * Returns solutions of every classic kind. Those on more pegs are short, so they get more disks.
   */
  public static Arbitrary<Solution> solutions(int fewestDisks, int mostDisks) {
    Arbitrary<Integer> disks = between(fewestDisks, mostDisks);
    return Arbitraries.oneOf(
        List.of(
            disks.flatMap(n -> towers(n, 3)),
            shortestPaths(fewestDisks, mostDisks),
            Combinators.combine(disks, between(4, 8))
                .flatAs((n, pegs) -> towers(Math.min(4 * n, 1000), pegs))));
  }

  public static Arbitrary<Integer> between(int min, int max) {
    return Arbitraries.integers().between(min, max);
  }
}
