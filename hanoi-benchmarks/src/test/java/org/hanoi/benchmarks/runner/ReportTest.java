package org.hanoi.benchmarks.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.annotations.Mode;

class ReportTest {
  private static final Score.Setting AVERAGE = new Score.Setting(Mode.AverageTime, 1, true);

  @Test
  void dividesByTheMovesAndComparesWithRecursionOnTheSameSink() {
    String report =
        Report.of(
            List.of(
                new Score(AVERAGE, "SolveBenchmark", "board", "RECURSIVE", 3, 700, 7, 0),
                new Score(AVERAGE, "SolveBenchmark", "checksum", "RECURSIVE", 3, 28, 7, 0),
                new Score(AVERAGE, "SolveBenchmark", "checksum", "FASTEST", 3, 7, 3.5, 14)));
    assertThat(report.replaceAll(" +", " "))
        .contains("| checksum FASTEST | 3 | 1.00 +/- 0.50 | 0.25 | 2.00 |");
  }

  @Test
  void leavesOutWhatWasNotMeasured() {
    String report =
        Report.of(
            List.of(
                new Score(AVERAGE, "SweepBenchmark", "checksum", "FASTEST", 3, 7, Double.NaN, 0)));
    assertThat(report.replaceAll(" +", " ")).contains("| 7.00 +/- - | - |").doesNotContain("Solve");
  }

  private static Score checksum(Mode mode, String generator, double nanos) {
    return new Score(
        new Score.Setting(mode, 1, true), "SolveBenchmark", "checksum", generator, 1, nanos, 0, 0);
  }

  @Test
  void noRatioCrossesModes() {
    List<Score> scores =
        List.of(
            checksum(Mode.SingleShotTime, "RECURSIVE", 100),
            checksum(Mode.AverageTime, "FASTEST", 1));
    assertThat(Report.of(scores).replaceAll(" +", " "))
        .containsSubsequence(
            "(average time)", "| checksum FASTEST | 1 | 1.00 +/- 0.00 | - |", "(single shot");
    assertThat(Chart.bars(scores)).map(Score::generator).containsExactly("FASTEST");
  }

  @Test
  void aThroughputRunSaysSoAndLeavesNoOldChart(@TempDir Path folder) throws IOException {
    CommandLine.report(List.of(checksum(Mode.AverageTime, "FASTEST", 1)), folder);
    assertThat(folder.resolve("chart.png")).isNotEmptyFile();
    CommandLine.report(List.of(checksum(Mode.Throughput, "FASTEST", Double.NaN)), folder);
    assertThat(folder.resolve("chart.png")).doesNotExist();
    assertThat(folder.resolve("tables.md"))
        .content()
        .contains("No table can be made of throughput")
        .doesNotContain("|");
  }

  @Test
  void oneSlowSolverDoesNotSquashTheChart() {
    assertThat(
            Chart.axisEnd(
                Stream.of(1, 4, 5, 20, 140)
                    .map(nanos -> checksum(Mode.AverageTime, "", nanos))
                    .toList()))
        .isEqualTo(24);
  }
}
