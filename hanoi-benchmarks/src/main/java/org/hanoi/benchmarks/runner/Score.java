package org.hanoi.benchmarks.runner;

import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/**
 * One JMH result, in its table's unit.
 *
 * @param nanos NaN for a throughput, which is no time
 * @param error half of the 99.9% confidence interval; NaN with too few iterations
 * @param bytes allocated; NaN where that is not known
 */
record Score(Row row, double nanos, double error, double bytes, Space space) {
  static Score of(RunResult run, Row row, Space space) {
    BenchmarkParams params = run.getParams();
    Result<?> allocation = run.getSecondaryResults().get("gc.alloc.rate.norm");
    double nanosPerUnit =
        params.getMode() == Mode.Throughput ? Double.NaN : (double) params.getTimeUnit().toNanos(1);
    // JMH's operation is a whole batch (-bs), divided by the operations that -opi claims.
    double calls = (double) params.getMeasurement().getBatchSize() / params.getOpsPerInvocation();
    double units = calls * row.suite().unitsInOneCall(row.n());
    // In that mode JMH rounds the number of batches down before it divides the bytes by it.
    boolean bytesAreRounded =
        params.getMode() == Mode.AverageTime && params.getMeasurement().getBatchSize() > 1;
    return new Score(
        row,
        run.getPrimaryResult().getScore() * nanosPerUnit / units,
        run.getPrimaryResult().getScoreError() * nanosPerUnit / units,
        allocation == null || bytesAreRounded ? Double.NaN : allocation.getScore() / units,
        space);
  }

  /** Returns the score that this one's ratio is to, such as the recursion's, if it was timed. */
  Optional<Score> baselineAmong(List<Score> scores) {
    return scores.stream()
        .filter(other -> row.setting().equals(other.row.setting()) && row.isComparedWith(other.row))
        .findFirst();
  }

  boolean isTime() {
    return !Double.isNaN(nanos);
  }

  boolean hasInterval() {
    return !Double.isNaN(error);
  }
}
