package org.hanoi.benchmarks.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;

/** Runs JMH with its own flags, then prints tables and draws a chart. */
public final class CommandLine {
  private static final Path RESULTS = Path.of("target", "benchmark-results");

  private CommandLine() {}

  public static void main(String[] args) throws IOException {
    System.setProperty("java.awt.headless", "true");
    try {
      Plan plan = Plan.parse(args);
      if (plan.asksForListOrHelp()) {
        org.openjdk.jmh.Main.main(plan.jmhArguments().toArray(String[]::new));
        if (plan.flags().shouldHelp()) {
          System.out.println(
              "  --solver FILE, --sink FILE  Add the Solver or MoveSink in this source file.");
        }
      } else {
        report(new Runner(plan.prepare()).run().stream().map(Score::of).toList(), RESULTS);
      }
    } catch (CommandLineOptionException
        | RunnerException
        | Refusal
        | PatternSyntaxException
        | InterruptedException e) {
      System.err.println("Cannot run: " + e.getMessage());
      System.exit(1);
    }
  }

  /** Replaces both files, so that neither is left over from another run. */
  static void report(List<Score> scores, Path folder) throws IOException {
    String tables = Report.of(scores);
    System.out.println(tables);
    Files.createDirectories(folder);
    Path chart = folder.resolve("chart.png");
    Files.deleteIfExists(chart);
    System.out.println("Tables: " + Files.writeString(folder.resolve("tables.md"), tables));
    List<Score> bars = Chart.bars(scores);
    if (bars.isEmpty()) {
      System.out.println("Chart:  none, as no solver was timed with the checksum sink or your own");
    } else {
      Chart.write(bars, chart);
      System.out.println("Chart:  " + chart);
    }
  }
}
