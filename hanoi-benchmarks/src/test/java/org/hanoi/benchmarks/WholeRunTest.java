package org.hanoi.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a JVM of its own can show: its exit status, and a system without fonts. */
@Tag("slow")
class WholeRunTest {
  private static final String QUICK = "-wi 0 -i 1 -r 20ms -p n=9 -v SILENT ";
  private static final String ONE_ROW = "\\.SolveBenchmark.checksum -p generator=FASTEST ";

  @TempDir Path folder;

  /** Returns what a run without fonts printed, and then its status. */
  private String run(String flags) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.home=" + folder,
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    command.addAll(List.of((QUICK + flags).split(" ", -1)));
    Path output = folder.resolve("output");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    Path noFonts = Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>");
    builder.environment().put("FONTCONFIG_FILE", noFonts.toString());
    int status = builder.start().waitFor();
    return Files.readString(output).replaceAll(" +", " ") + "status " + status;
  }

  private void writeSink(String move) throws IOException {
    Files.writeString(
        folder.resolve("Quits.java"),
        """
        import org.hanoi.*;
        class Quits implements MoveSink {
          public void accept(int disk, PegId from, PegId to) { %s }
        }
        """
            .formatted(move));
  }

  @ParameterizedTest
  @ValueSource(strings = {"System.exit(0);", "Runtime.getRuntime().halt(0);"})
  void aRowWhoseJvmEndsIsAFailureAndTheOthersAreKept(String move) throws Exception {
    writeSink(move);
    assertThat(run(ONE_ROW + "-f 1 --sink Quits.java"))
        .contains("| checksum FASTEST | 9 |", "sink Quits FASTEST, n = 9: its JVM ended without")
        .endsWith("status 1");
  }

  @Test
  void soIsARowThatLosesOneOfItsForks() throws Exception {
    writeSink("if (disk == 9 && new java.io.File(\"once\").mkdir()) System.exit(0);");
    assertThat(run(ONE_ROW + "-f 2 --sink Quits.java"))
        .contains("sink Quits FASTEST, n = 9: its JVM ended without")
        .endsWith("status 1");
  }

  @ParameterizedTest
  @CsvSource({
    "-f 1 --solver Mine.java, Mine.solve(Mine.java:5)",
    "-f 0 --sink Quits.java, Quits.accept"
  })
  void codeThatEndsTheRunnersOwnJvmIsNamed(String flags, String place) throws Exception {
    writeSink("Runtime.getRuntime().exit(0);");
    Files.writeString(
        folder.resolve("Mine.java"),
        """
        import org.hanoi.*;
        class Mine implements Solver {
          public void solve(int n, PegId from, PegId to, PegId via, MoveSink sink) {
            Hanoi.solve(n, from, to, via, sink);
            System.exit(0);
          }
        }
        """);
    assertThat(run(ONE_ROW + flags))
        .contains("System.exit was called at " + place)
        .endsWith("status 1");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void withoutFontsThereIsNoChartButStillALesson() throws Exception {
    assertThat(run("--short -f 0"))
        .containsSubsequence("Chart: none, as this Java cannot draw it", "At 9 disks, ")
        .endsWith("status 0");
    assertThat(folder.resolve("target/benchmark-results/chart.png")).doesNotExist();
  }
}
