package org.hanoi.benchmarks;

import org.hanoi.MoveSink;
import org.hanoi.PegId;
import org.hanoi.Planner;
import org.hanoi.Position;
import org.hanoi.Solution;
import org.hanoi.Variant;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A planner's solution for neighbours only, against a recursion written for that variant. */
public class AdjacentBenchmark extends ShortRun {
  @Param({"12", "13"})
  public int n;

  private Solution solution;

  @Setup
  public void plan() {
    solution =
        Planner.to(Position.tower(n, to), Variant.adjacent(3)).pathFrom(Position.tower(n, from));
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
    endToEnd(n, from, to, via, sink);
    return sink.sum();
  }

  /** It stops at one disk, as the library's recursion does. */
  private static void endToEnd(int n, PegId from, PegId to, PegId middle, MoveSink sink) {
    if (n == 1) {
      sink.accept(1, from, middle);
      sink.accept(1, middle, to);
      return;
    }
    endToEnd(n - 1, from, to, middle, sink);
    sink.accept(n, from, middle);
    endToEnd(n - 1, /* from= */ to, /* to= */ from, middle, sink);
    sink.accept(n, middle, to);
    endToEnd(n - 1, from, to, middle, sink);
  }
}
