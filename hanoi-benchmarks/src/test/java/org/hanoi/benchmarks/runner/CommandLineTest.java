package org.hanoi.benchmarks.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmh.runner.Runner;

class CommandLineTest {
  private static final String SOLVER =
      "import org.hanoi.*; class Mine implements Solver {"
          + " public void solve(int n, PegId from, PegId to, PegId via, MoveSink sink) { BODY } }";

  @TempDir Path folder;

  private static List<Score> run(String flags) throws Exception {
    String quick = "-f 0 -wi 1 -w 20ms -i 1 -r 20ms -v SILENT -p generator=RECURSIVE ";
    return new Runner(Plan.parse((quick + flags).split(" ", -1)).prepare())
        .run().stream().map(Score::of).toList();
  }

  @Test
  void ownSolversAndSinksJoinTheTables() throws Exception {
    Path sink =
        Files.writeString(
            folder.resolve("Tally.java"),
            "package my; import org.hanoi.*; public class Tally implements MoveSink {"
                + " long moves; public void accept(int disk, PegId from, PegId to) { moves++; } }");
    List<Score> scores =
        run("\\.SolveBenchmark.checksum -p n=5 --solver examples/MySolver.java --sink=" + sink);
    assertThat(Chart.bars(scores))
        .map(bar -> bar.method() + " " + bar.generator())
        .containsExactlyInAnyOrder(
            "checksum RECURSIVE",
            "checksum MySolver",
            "sink my.Tally RECURSIVE",
            "sink my.Tally MySolver");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          oops                                                 | Mine.java:1
          ''                                                   | solve(1, A, C, B) stops after 0 of 1 moves
          Hanoi.solve(n, from, via, to, sink);                 | move 1 of solve(1, A, C, B) is Move[disk=1, from=A, to=B]
          Hanoi.solve(n, PegId.A, PegId.C, PegId.B, sink);     | move 1 of solve(1, B, A, C)
          while (true) sink.accept(1, from, to);               | but should be none
          solve(n, from, to, via, sink);                       | throws java.lang.StackOverflowError
          if (n < 12) Hanoi.solve(n, from, to, via, sink);     | solve(12, A, C, B) stops after 0
          """)
  void aWrongSolverIsRefused(String body, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("Mine.java"), SOLVER.replace("BODY", body));
    assertThatThrownBy(() -> run("-p n=12 --solver " + file))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -p n=0                        | n must be 1 to 40
          -p n=-1                       | but was -1
          Solve -p n=65                 | n must be 1 to 40
          --solver Gone.java            | no Java source file Gone.java
          --sink examples/MySolver.java | one class that implements org.hanoi.MoveSink
          --solver                      | needs a source file
          Nothing                       | no benchmark matches
          """)
  void badFlagsAreRefusedBeforeAnyTiming(String flags, String cause) {
    assertThatThrownBy(() -> run(flags)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
  }

  /** Allocation is scaled as time is, and unlike time it is the same in every run. */
  @ParameterizedTest
  @ValueSource(
      strings = {"-bs 1", "-opi 50", "-bm ss -bs 500 -opi 10", "-bm sample -bs 500 -opi 10"})
  void aScoreIsForOneCallUnderAnyBatching(String flags) throws Exception {
    Score score = run("countOnly -p n=1000000 " + flags).get(0);
    assertThat(score.bytes()).as("two numbers of a million bits").isBetween(125_000.0, 1_250_000.0);
  }

  @Test
  void theDefaultRunHasTheTwinAndNoOwnSink() throws Exception {
    assertThat(Plan.parse().benchmarks())
        .contains("org.hanoi.benchmarks.NamedSolveBenchmark.checksum")
        .noneMatch(name -> name.contains("ownSink") || name.contains("Grade"));
  }
}
