package org.hanoi.benchmarks.runner;

import java.util.Locale;
import java.util.Objects;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/**
 * One JMH result, for one call of the benchmark's method.
 *
 * @param method the method, or {@link #OWN_SINK} and the class of the user's sink
 * @param generator the solver; empty if the benchmark has none
 * @param n {@link #NO_DISKS} if the benchmark has none
 * @param nanos NaN for a throughput, which is no time
 * @param error half of the 99.9% confidence interval; NaN with too few iterations
 * @param bytes allocated; NaN where that is not known
 */
record Score(
    Setting setting,
    String suite,
    String method,
    String generator,
    int n,
    double nanos,
    double error,
    double bytes) {
  static final int NO_DISKS = -1;
  static final String OWN_SINK = "sink ";

  /** Scores are comparable only within one setting. */
  record Setting(Mode mode, int threads, boolean forked) {
    String label() {
      return mode.longLabel().replace(", time/op", "").toLowerCase(Locale.ROOT)
          + (threads > 1 ? ", on each of " + threads + " threads" : "")
          + (forked ? "" : ", not forked, so earlier rows distort later ones");
    }
  }

  static Score of(RunResult run) {
    BenchmarkParams params = run.getParams();
    String[] name = params.getBenchmark().split("\\.", -1);
    Result<?> allocation = run.getSecondaryResults().get("gc.alloc.rate.norm");
    double nanosPerUnit =
        params.getMode() == Mode.Throughput ? Double.NaN : (double) params.getTimeUnit().toNanos(1);
    // JMH's operation is a whole batch (-bs), divided by the operations that -opi claims.
    double calls = (double) params.getMeasurement().getBatchSize() / params.getOpsPerInvocation();
    // In that mode JMH rounds the number of batches down before it divides the bytes by it.
    boolean bytesAreRounded =
        params.getMode() == Mode.AverageTime && params.getMeasurement().getBatchSize() > 1;
    return new Score(
            new Setting(params.getMode(), params.getThreads(), params.getForks() > 0),
            name[name.length - 2].replace("NamedSolve", "Solve"),
            params.getParam("sink") == null
                ? name[name.length - 1]
                : OWN_SINK + params.getParam("sink"),
            Objects.toString(
                params.getParam("generator"), Objects.toString(params.getParam("solver"), "")),
            params.getParam("n") == null ? NO_DISKS : Integer.parseInt(params.getParam("n")),
            run.getPrimaryResult().getScore() * nanosPerUnit,
            run.getPrimaryResult().getScoreError() * nanosPerUnit,
            allocation == null || bytesAreRounded ? Double.NaN : allocation.getScore())
        .dividedBy(calls);
  }

  boolean isTime() {
    return !Double.isNaN(nanos);
  }

  /** Returns the score for one move, where a tower has {@code base}^n - 1. */
  Score perMove(int base) {
    return dividedBy(Math.pow(base, n) - 1);
  }

  private Score dividedBy(double divisor) {
    return new Score(
        setting, suite, method, generator, n, nanos / divisor, error / divisor, bytes / divisor);
  }
}
