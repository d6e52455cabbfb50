package org.hanoi.benchmarks;

import org.hanoi.MoveSink;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The race for each {@link Generator}. */
public class SolveBenchmark extends Race {
  @Param public Generator generator;

  @Override
  void solve(int disks, MoveSink sink) {
    generator.run(disks, from, to, via, sink);
  }

  @Benchmark
  public long fourSinks(FourSinks four) {
    return four.solveWithNext(this, n);
  }

  /** Four sink classes that take turns. */
  @State(Scope.Thread)
  public static class FourSinks extends SinkRotation {
    @Setup
    public void showAllFour(SolveBenchmark run) {
      introduce(run);
    }
  }
}
