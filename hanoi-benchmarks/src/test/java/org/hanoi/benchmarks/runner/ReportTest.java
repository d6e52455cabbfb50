package org.hanoi.benchmarks.runner;

import static java.lang.Double.NaN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.annotations.Mode;

class ReportTest {
  private static final Row.Setting AVERAGE =
      new Row.Setting(Mode.AverageTime, 1, true, false, "17.0.9");
  private static final Suite SOLVE = Suite.of("org.hanoi.benchmarks.SolveBenchmark.checksum");

  private static Score score(
      Row.Setting setting, String method, String solver, double nanos, double error) {
    Row row = new Row(setting, SOLVE, method, solver, solver.equals("Mine"), 3);
    return new Score(row, nanos, error, 2, new Space(3, 1280));
  }

  private static Score checksum(Mode mode, String solver, double nanos) {
    return score(new Row.Setting(mode, 1, true, false, "17.0.9"), "checksum", solver, nanos, 0);
  }

  private static String report(Score... scores) {
    return Report.of(List.of(scores), List.of()).replaceAll(" +", " ");
  }

  @Test
  void comparesWithRecursionOnTheSameSink() {
    assertThat(
            report(
                score(AVERAGE, "board", "RECURSIVE", 100, 1),
                score(AVERAGE, "checksum", "RECURSIVE", 4, 1),
                score(AVERAGE, "checksum", "FASTEST", 1, 0.5)))
        .contains("| checksum FASTEST | 3 | 1.00 +/- 0.50 | 0.25 | 2.00 | 3 | 1,280 |");
  }

  @Test
  void leavesOutWhatWasNotMeasured() {
    assertThat(report(score(AVERAGE, "checksum", "FASTEST", 7, NaN)))
        .contains("| 3 | 7.00 | 2.00 |")
        .doesNotContain("time /");
  }

  @Test
  void noRatioCrossesModes() {
    Score[] scores = {
      checksum(Mode.SingleShotTime, "RECURSIVE", 100), checksum(Mode.AverageTime, "FASTEST", 1)
    };
    assertThat(report(scores))
        .containsSubsequence("(average time)", "| 1.00 +/- 0.00 | 2.00 |", "(single shot");
    assertThat(Chart.bars(List.of(scores)))
        .map(bar -> bar.row().solver())
        .containsExactly("FASTEST");
  }

  @Test
  void aThroughputRunSaysSoAndLeavesNoOldChart(@TempDir Path folder) throws IOException {
    CommandLine command =
        new CommandLine(
            Map.of(), folder, new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    command.report(
        new CommandLine.Results(List.of(score(AVERAGE, "checksum", "Mine", 1, NaN)), List.of()),
        false);
    BufferedImage chart = ImageIO.read(folder.resolve("chart.png").toFile());
    assertThat(List.of(chart.getWidth(), chart.getHeight())).containsExactly(1920, 1080);
    command.report(
        new CommandLine.Results(List.of(checksum(Mode.Throughput, "FASTEST", NaN)), List.of()),
        false);
    assertThat(folder.resolve("chart.png")).doesNotExist();
    assertThat(folder.resolve("tables.md"))
        .content()
        .contains("No table can be made of throughput")
        .doesNotContain("|");
  }

  @Test
  void theRecursionAndTheTwoStacksComeFirst() {
    Score[] scores =
        Stream.of("FLOOR", "DEQUE_OF_FRAMES", "FASTEST", "ITERATIVE", "RECURSIVE")
            .map(solver -> checksum(Mode.AverageTime, solver, solver.equals("FLOOR") ? 2 : 1))
            .toArray(Score[]::new);
    String[] order = {"RECURSIVE", "ITERATIVE", "DEQUE_OF_FRAMES", "FASTEST", "FLOOR"};
    assertThat(report(scores).lines().filter(line -> line.startsWith("| checksum")))
        .map(line -> line.split(" ", -1)[2])
        .containsExactly(order);
    assertThat(Chart.bySolver(List.of(scores)))
        .map(bars -> bars.get(0).row().solver())
        .containsExactly(order);
  }

  @Test
  void eachStackGetsItsOwnSentence() {
    assertThat(
            Lesson.of(
                    List.of(
                        score(AVERAGE, "checksum", "DEQUE_OF_FRAMES", 18, 1),
                        score(AVERAGE, "checksum", "RECURSIVE", 4, 0.1),
                        score(AVERAGE, "checksum", "ITERATIVE", 4.4, 0.1)))
                .lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("cannot tell recursion from the explicit stack"),
            line ->
                assertThat(line)
                    .endsWith(
                        "recursion was faster: the ArrayDeque of frames took 4.50 times as long."));
  }

  @ParameterizedTest
  @CsvSource({"STRING_LIST, 20", "Mine, 140"})
  void aSlowSolverIsCutFromTheChartUnlessItIsTheUsers(String slowest, double longest) {
    List<Score> bars = new ArrayList<>(List.of(checksum(Mode.AverageTime, slowest, 140)));
    Stream.of(1, 4, 5, 20).forEach(nanos -> bars.add(checksum(Mode.AverageTime, "", nanos)));
    assertThat(Chart.longest(bars)).isEqualTo(longest);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3 | 4.5 | 0.2 | false | recursion was faster: the explicit stack took 1.50 times as long
          6 | 4   | 0.2 | false | the explicit stack was faster: recursion took 1.50 times as long
          4 | 5.1 | 0   | false | cannot tell recursion from the explicit stack: their times are within 30%
          3 | 4.5 | 0.8 | false | cannot tell recursion from the explicit stack: their intervals overlap
          3 | 4.5 | NaN | false | cannot tell recursion from the explicit stack: there were too few
          3 | 4.5 | 0.2 | true  | cannot tell recursion from the explicit stack: the rows distort
          """)
  void theLessonIsOnlyWhatTheRunShows(
      double recursion, double stack, double error, boolean inBulk, String words) {
    Row.Setting setting = new Row.Setting(Mode.AverageTime, 1, true, inBulk, "17.0.9");
    assertThat(
            Lesson.of(
                List.of(
                    score(setting, "checksum", "FASTEST", 1, 0),
                    score(setting, "checksum", "RECURSIVE", recursion, error),
                    score(setting, "checksum", "ITERATIVE", stack, error))))
        .startsWith("At 3 disks, ")
        .contains(words)
        .hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({
    "2, Mine was faster: recursion took 2.00 times as long.",
    "6, Mine took 1.50 times as long: recursion was faster.",
    "5, 'Mine is not ranked, as this run cannot tell it from recursion: their times are within'"
  })
  void theUsersSolverGetsASentenceUnderTheSameRule(double nanos, String words) {
    Score recursion = checksum(Mode.AverageTime, "RECURSIVE", 4);
    assertThat(Lesson.of(List.of(checksum(Mode.AverageTime, "Mine", nanos), recursion)))
        .startsWith("At 3 disks, " + words)
        .hasLineCount(1);
  }

  @Test
  void theChartSpeaksPlainlyAndGivesNoRatioWithoutTheRecursion() {
    Score stack = checksum(Mode.AverageTime, "DEQUE_OF_FRAMES", 18);
    List<Score> bars = List.of(stack, checksum(Mode.AverageTime, "RECURSIVE", 4));
    assertThat(Captions.solver(stack.row())).isEqualTo("Stack of new frames");
    assertThat(Captions.bar(stack, bars)).isEqualTo("18.0 ns,  4.50 ×");
    assertThat(Captions.bar(stack, List.of(stack))).isEqualTo("18.0 ns");
    assertThat(Captions.footnotes(bars).get(1)).matches("JDK 17.0.9 on \\S.* cores; average time");
  }
}
