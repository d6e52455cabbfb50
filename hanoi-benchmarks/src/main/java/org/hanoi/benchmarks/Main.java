package org.hanoi.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs JMH with its own flags, then prints tables and draws a chart. */
public final class Main {
  private static final String DEFAULT_BENCHMARKS = "\\.(Solve|Sweep|Count)Benchmark";
  private static final Path RESULTS = Path.of("target", "benchmark-results");

  private Main() {}

  public static void main(String[] args) throws IOException {
    System.setProperty("java.awt.headless", "true");
    try {
      CommandLineOptions flags = new CommandLineOptions(args);
      if (asksForListOrHelp(flags)) {
        org.openjdk.jmh.Main.main(args);
      } else {
        report(run(flags));
      }
    } catch (CommandLineOptionException | RunnerException e) {
      String cause =
          e.getMessage() == null ? "no benchmark matches; -l lists them" : e.getMessage();
      System.err.println("Cannot run: " + cause);
      System.exit(1);
    }
  }

  private static boolean asksForListOrHelp(CommandLineOptions flags) {
    return flags.shouldHelp()
        || flags.shouldList()
        || flags.shouldListWithParams()
        || flags.shouldListProfilers()
        || flags.shouldListResultFormats();
  }

  private static List<Score> run(CommandLineOptions flags) throws RunnerException {
    ChainedOptionsBuilder options = new OptionsBuilder().parent(flags);
    options.shouldFailOnError(flags.shouldFailOnError().orElse(true));
    if (flags.getIncludes().isEmpty()) {
      options.include(DEFAULT_BENCHMARKS);
    }
    if (flags.getProfilers().isEmpty()) {
      options.addProfiler(GCProfiler.class);
    }
    return new Runner(options.build())
        .run().stream()
            .filter(run -> run.getParams().getMode() != Mode.Throughput) // the tables show times
            .map(Score::of)
            .toList();
  }

  private static void report(List<Score> scores) throws IOException {
    String tables = Report.of(scores);
    System.out.println(tables);
    Files.createDirectories(RESULTS);
    System.out.println("Tables: " + Files.writeString(RESULTS.resolve("tables.md"), tables));
    List<Score> bars = Chart.bars(scores);
    if (!bars.isEmpty()) {
      Path chart = RESULTS.resolve("chart.png");
      Chart.write(bars, chart);
      System.out.println("Chart:  " + chart);
    }
  }
}
