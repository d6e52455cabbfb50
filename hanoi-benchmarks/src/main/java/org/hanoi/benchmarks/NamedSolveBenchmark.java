package org.hanoi.benchmarks;

import org.hanoi.MoveSink;
import org.hanoi.Solver;
import org.hanoi.benchmarks.runner.OwnCode;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The race for solvers that go by name, since {@link Generator} is released and cannot grow: one
 * more baseline, and the classes from {@code --solver}. They share the generators' table.
 */
public class NamedSolveBenchmark extends Race {
  static final String TWIN = "DEQUE_OF_RECORDS";

  @Param(TWIN)
  public String solver;

  private Solver chosen;

  @Setup
  public void choose() {
    chosen = solver.equals(TWIN) ? Baselines::dequeOfRecords : OwnCode.create(solver, Solver.class);
  }

  @Override
  void solve(int disks, MoveSink sink) {
    chosen.solve(disks, from, to, via, sink);
  }

  @Benchmark
  public long fourSinks(FourSinks four) {
    return four.solveWithNext(this, n);
  }

  /** Four sink classes that take turns. */
  @State(Scope.Thread)
  public static class FourSinks extends SinkRotation {
    @Setup
    public void showAllFour(NamedSolveBenchmark run) {
      introduce(run);
    }
  }
}
