package org.hanoi.benchmarks.runner;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/** Turns scores into Markdown tables, one for each benchmark class and mode that was run. */
final class Report {
  /** The unit of a table's rows. */
  private enum Unit {
    MOVE("ns a move", "bytes a move"),
    ADJACENT_MOVE("ns a move", "bytes a move"),
    CALL("ns a call", "bytes a call");

    final String time;
    final String memory;

    Unit(String time, String memory) {
      this.time = time;
      this.memory = memory;
    }

    Score of(Score score) {
      return this == CALL ? score : score.perMove(this == MOVE ? 2 : 3);
    }
  }

  /** {@code isBaseline} takes a row and a candidate. A row's ratio is to the first that passes. */
  private record Table(
      String suite, Unit unit, String ratio, BiPredicate<Score, Score> isBaseline) {}

  private static final List<Table> TABLES =
      List.of(
          new Table(
              "SolveBenchmark",
              Unit.MOVE,
              "time / RECURSIVE",
              (row, other) ->
                  other.generator().equals("RECURSIVE")
                      && other.method().equals(row.method())
                      && other.n() == row.n()),
          new Table(
              "SweepBenchmark",
              Unit.CALL,
              "time / one disk fewer",
              (row, other) ->
                  other.generator().equals(row.generator()) && other.n() == row.n() - 1),
          new Table("CountBenchmark", Unit.CALL, "time / fewest disks", Report::sameMethod),
          new Table("SeekBenchmark", Unit.CALL, "time / stream1023Moves", named("stream1023Moves")),
          new Table("IterateBenchmark", Unit.MOVE, "time / recursive", named("recursive")),
          new Table("WriteBenchmark", Unit.MOVE, "time / write", named("write")),
          new Table("WriteFileBenchmark", Unit.MOVE, "time / readyBytes", named("readyBytes")),
          new Table("GradeBenchmark", Unit.MOVE, "time / regex", named("regex")),
          new Table(
              "AdjacentBenchmark", Unit.ADJACENT_MOVE, "time / recursive", named("recursive")),
          new Table("PlannerBenchmark", Unit.CALL, "time / planner", named("planner")),
          new Table(
              "LargestPlanBenchmark",
              Unit.CALL,
              "time / four pegs",
              named("twelveDisksOnFourPegs")),
          new Table("TextScaleBenchmark", Unit.CALL, "time / fewest disks", Report::sameMethod));

  private Report() {}

  static String of(List<Score> scores) {
    StringBuilder text = new StringBuilder();
    scores.stream()
        .filter(Score::isTime)
        .collect(groupingBy(score -> score.setting().label(), TreeMap::new, Collectors.toList()))
        .forEach((setting, alike) -> text.append(tables(setting, alike)));
    if (scores.isEmpty()) {
      text.append("\nNo table can be made: no benchmark gave a result.\n");
    } else if (!scores.stream().allMatch(Score::isTime)) {
      text.append("\nNo table can be made of throughput: the tables show times. Use -bm avgt.\n");
    }
    return text.toString();
  }

  private static String tables(String setting, List<Score> scores) {
    StringBuilder text = new StringBuilder();
    for (Table table : TABLES) {
      List<Score> rows =
          scores.stream()
              .filter(score -> score.suite().equals(table.suite))
              .sorted(
                  comparing(Score::method).thenComparing(Score::generator).thenComparing(Score::n))
              .map(table.unit::of)
              .toList();
      if (!rows.isEmpty()) {
        text.append("\n### ").append(table.suite).append(" (").append(setting).append(")\n\n");
        text.append(line("Benchmark", "n", table.unit.time, table.ratio, table.unit.memory));
        text.append(line("-".repeat(28), "--:", "--:", "--:", "--:"));
        rows.forEach(row -> text.append(line(table, row, rows)));
      }
    }
    return text.toString();
  }

  private static boolean sameMethod(Score row, Score other) {
    return other.method().equals(row.method());
  }

  private static BiPredicate<Score, Score> named(String method) {
    return (row, other) ->
        other.method().equals(method) && (other.n() == row.n() || other.n() == Score.NO_DISKS);
  }

  private static String line(Table table, Score row, List<Score> rows) {
    double baseline =
        rows.stream()
            .filter(other -> table.isBaseline.test(row, other))
            .mapToDouble(Score::nanos)
            .findFirst()
            .orElse(Double.NaN);
    return line(
        (row.method() + " " + row.generator()).strip(),
        row.n() == Score.NO_DISKS ? "-" : Integer.toString(row.n()),
        number(row.nanos()) + " +/- " + number(row.error()),
        number(row.nanos() / baseline),
        number(row.bytes()));
  }

  private static String line(String name, String n, String time, String ratio, String bytes) {
    return "| %-28s | %7s | %28s | %22s | %12s |\n".formatted(name, n, time, ratio, bytes);
  }

  private static String number(double value) {
    return Double.isNaN(value)
        ? "-"
        : String.format(Locale.ROOT, value < 100 ? "%.2f" : "%,.0f", value);
  }
}
