package org.hanoi.benchmarks;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hanoi.Move;
import org.hanoi.Planner;
import org.hanoi.Position;
import org.hanoi.benchmarks.runner.Table;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** The whole search for a goal on four pegs, against the same search on the library's objects. */
@Table(per = Table.Unit.CALL, ratioTo = "planner", mostDisks = 12)
public class PlannerBenchmark extends SlowRun {
  @Param({"8", "9"})
  public int n;

  @Benchmark
  public BigInteger planner() {
    return Planner.to(Position.tower(n, to, 4)).distanceFrom(Position.tower(n, from, 4));
  }

  @Benchmark
  public BigInteger hashMap() {
    Position goal = Position.tower(n, to, 4);
    Map<Position, Integer> distances = new HashMap<>(Map.of(goal, 0));
    Deque<Position> queue = new ArrayDeque<>(List.of(goal));
    while (!queue.isEmpty()) {
      Position now = queue.remove();
      int distance = distances.get(now) + 1;
      for (Move move : now.legalMoves()) {
        Position next = now.after(move);
        if (distances.putIfAbsent(next, distance) == null) {
          queue.add(next);
        }
      }
    }
    return BigInteger.valueOf(distances.get(Position.tower(n, from, 4)));
  }
}
