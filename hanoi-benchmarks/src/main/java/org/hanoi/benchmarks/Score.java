package org.hanoi.benchmarks;

import java.util.Objects;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/**
 * One JMH result, for one operation.
 *
 * @param generator empty if the benchmark has none
 * @param n 0 if the benchmark has none
 * @param error half of the 99.9% confidence interval; NaN with too few iterations
 * @param bytes allocated; NaN without the GC profiler
 */
record Score(
    String suite,
    String method,
    String generator,
    int n,
    double nanos,
    double error,
    double bytes) {

  static Score of(RunResult run) {
    BenchmarkParams params = run.getParams();
    String[] name = params.getBenchmark().split("\\.", -1);
    long nanosPerUnit = params.getTimeUnit().toNanos(1);
    Result<?> allocation = run.getSecondaryResults().get("gc.alloc.rate.norm");
    return new Score(
        name[name.length - 2],
        name[name.length - 1],
        Objects.toString(params.getParam("generator"), ""),
        Integer.parseInt(Objects.toString(params.getParam("n"), "0")),
        run.getPrimaryResult().getScore() * nanosPerUnit,
        run.getPrimaryResult().getScoreError() * nanosPerUnit,
        allocation == null ? Double.NaN : allocation.getScore());
  }

  Score perMove() {
    return dividedBy(Math.pow(2, n) - 1);
  }

  Score dividedBy(double divisor) {
    return new Score(
        suite, method, generator, n, nanos / divisor, error / divisor, bytes / divisor);
  }
}
