package org.hanoi.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import org.hanoi.benchmarks.runner.CommandLine;

/** Runs the benchmarks. It takes JMH's flags, and those that {@code -h} adds. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    if (!new CommandLine(Generator.byName(), Path.of("target", "benchmark-results"), System.out)
        .run(args)) {
      System.exit(1);
    }
  }
}
