package org.hanoi.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ReportTest {
  @Test
  void dividesByTheMovesAndComparesWithRecursionOnTheSameSink() {
    String report =
        Report.of(
            List.of(
                new Score("SolveBenchmark", "board", "RECURSIVE", 3, 700, 7, 0),
                new Score("SolveBenchmark", "checksum", "RECURSIVE", 3, 28, 7, 0),
                new Score("SolveBenchmark", "checksum", "FASTEST", 3, 7, 3.5, 14)));
    assertThat(report.replaceAll(" +", " "))
        .contains("| checksum FASTEST | 3 | 1.00 +/- 0.50 | 0.25 | 2.00 |");
  }

  @Test
  void leavesOutWhatWasNotMeasured() {
    String report =
        Report.of(List.of(new Score("SweepBenchmark", "checksum", "FASTEST", 3, 7, Double.NaN, 0)));
    assertThat(report.replaceAll(" +", " ")).contains("| 7.00 +/- - | - |").doesNotContain("Solve");
  }
}
