package org.hanoi.benchmarks;

import org.hanoi.Planner;
import org.hanoi.Position;
import org.hanoi.Solution;
import org.hanoi.benchmarks.runner.Rules;
import org.hanoi.benchmarks.runner.Table;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A planner's solution under a variant, against a recursion written for it and the sink alone. */
@Table(per = Table.Unit.MOVE, ratioTo = "recursive", mostDisks = 25)
public class AdjacentAndCyclicBenchmark extends UsualSettings {
  @Param public Rules variant;

  @Param({"12", "13"})
  public int n;

  private Solution solution;
  private long moves;

  @Setup
  public void plan() {
    solution =
        Planner.to(Position.tower(n, to), variant.variant()).pathFrom(Position.tower(n, from));
    moves = solution.size().longValueExact();
  }

  @Benchmark
  public long sendTo() {
    Checksum sink = new Checksum();
    solution.sendTo(sink);
    return sink.sum();
  }

  @Benchmark
  public long recursive() {
    Checksum sink = new Checksum();
    if (variant == Rules.ADJACENT) {
      VariantRecursions.endToEnd(n, from, to, via, sink);
    } else {
      VariantRecursions.twoPegsOn(n, from, via, to, sink);
    }
    return sink.sum();
  }

  @Benchmark
  public long floor() {
    Checksum sink = new Checksum();
    Baselines.toAndFro(moves, from, to, sink);
    return sink.sum();
  }
}
