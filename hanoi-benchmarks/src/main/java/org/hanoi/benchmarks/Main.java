package org.hanoi.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.hanoi.Solver;
import org.hanoi.benchmarks.runner.CommandLine;

/** Runs the benchmarks. It takes JMH's flags, and those that {@code -h} adds. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    Map<String, Solver> solvers = new HashMap<>();
    for (Generator generator : Generator.values()) {
      solvers.put(generator.name(), generator::run);
    }
    solvers.put(NamedSolveBenchmark.TWIN, Baselines::dequeOfRecords);
    if (!new CommandLine(solvers, Path.of("target", "benchmark-results"), System.out).run(args)) {
      System.exit(1);
    }
  }
}
