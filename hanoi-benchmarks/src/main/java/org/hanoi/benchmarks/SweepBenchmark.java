package org.hanoi.benchmarks;

import org.hanoi.Hanoi;
import org.hanoi.Strategy;
import org.hanoi.benchmarks.runner.Table;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** The time for a whole tower, as the tower grows. */
@Table(per = Table.Unit.CALL, ratioTo = Table.ONE_DISK_FEWER)
public class SweepBenchmark extends UsualSettings {
  @Param({"RECURSIVE", "ITERATIVE", "FASTEST"})
  public Strategy strategy;

  @Param({"18", "19", "20", "21", "22"})
  public int n;

  @Benchmark
  public long checksum() {
    Checksum sink = new Checksum();
    Hanoi.solve(n, from, to, via, strategy, sink);
    return sink.sum();
  }
}
