package org.hanoi.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.hanoi.JavaProcess;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each example in a JVM of its own, with only the library beside it. */
class ExamplesTest {

  private static final String FORMS = "src/test/resources/forms/";

  private static final String BUILT_CLASSES =
      Path.of("target/classes").toAbsolutePath()
          + File.pathSeparator
          + Path.of("target/example-classes").toAbsolutePath();
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

  @TempDir Path scratch;

  private static List<String> command(String example, String... arguments) {
    List<String> command = new ArrayList<>(List.of(QUICK_START, "-cp", BUILT_CLASSES, example));
    command.addAll(List.of(arguments));
    return command;
  }

  private JavaProcess run(String input, String example, String... arguments)
      throws IOException, InterruptedException {
    return JavaProcess.run(scratch, input, command(example, arguments));
  }

  @Test
  void solvePrintsTheMovesOrWritesThem() throws Exception {
    String moves = Files.readString(Path.of(FORMS + "sentence.txt"));
    assertThat(run("", "Solve", "3")).isEqualTo(new JavaProcess(0, moves, ""));
    Path file = scratch.resolve("moves.txt");
    assertThat(run("", "Solve", "3", file.toString())).isEqualTo(new JavaProcess(0, "", ""));
    assertThat(file).hasContent(moves);
  }

  @Test
  void solveEndsWhenItsPipeCloses() throws Exception {
    Process process = JavaProcess.builder(command("Solve", "64")).start();
    try (BufferedReader out = process.inputReader(UTF_8)) {
      assertThat(out.readLine()).isEqualTo("Move disk 1 from peg A to peg B.");
    }
    assertThat(JavaProcess.await(process)).isOne();
  }

  @Test
  void traceIndentsTheCalls() throws Exception {
    assertThat(run("", "Trace", "2").out())
        .isEqualTo(
            """
            start: [2, 1] [] []
            solve(2, from A, to C, via B)
            |  solve(1, from A, to B, via C)
            |  |  move disk 1 from A to B: [2] [1] []
            |  move disk 2 from A to C: [] [1] [2]
            |  solve(1, from B, to C, via A)
            |  |  move disk 1 from B to C: [] [] [2, 1]
            """);
  }

  @Test
  void legendTellsTheStory() throws Exception {
    assertThat(run("", "Legend").out())
        .contains("1023  " + "#".repeat(64) + "\n", "18446744073709551615", "585 billion years")
        .endsWith(
            "B [27, 18, 11]\nC [30, 29, 28, 23, 22, 19, 16, 15, 12, 9, 8, 7, 6, 5, 4, 3, 2, 1]\n");
  }

  @Test
  void playExplainsHintsAndUndoes() throws Exception {
    JavaProcess game = run("undo\nA C\na c\nwhat\nundo\nhint\nA B\nac\nB to C\n", "Play", "2");
    assertThat(game.out())
        .containsSubsequence(
            "Par is 3",
            "nothing to undo",
            "cannot put disk 2 on the smaller disk 1 on peg C",
            "Type two pegs",
            "Hint: Move disk 1 from peg A to peg B.",
            "Solved! Moves: 3.");
    JavaProcess abandoned = run("A B", "Play", "2");
    assertThat(abandoned.out()).endsWith("Goodbye.\n");
    assertThat(abandoned.status()).isZero();
  }

  @Test
  void replayWritesThePage() throws Exception {
    Path page = scratch.resolve("replay.html");
    assertThat(run("", "Replay", "4", page.toString()).status()).isZero();
    assertThat(page).content(UTF_8).contains("solve(4, A, C, B)");
  }

  @ParameterizedTest
  @Tag("slow")
  @ValueSource(strings = {"Solve -1", "Trace x", "Legend 3", "Play 0", "Replay 17 a"})
  void fromItsSourceFileEachAnswersBadArgumentsWithALineOfUsage(String line) throws Exception {
    String[] words = line.split(" ", -1);
    List<String> command = new ArrayList<>(List.of(QUICK_START, "-cp", "target/classes"));
    command.add("examples/" + words[0] + ".java");
    command.addAll(List.of(words).subList(1, words.length));
    JavaProcess run = JavaProcess.run(scratch, "", command);
    assertThat(run.err()).startsWith("usage: ").hasLineCount(1);
    assertThat(run.status()).isEqualTo(2);
  }

  /** Runs an example in a shell script, which calls it as "$@". */
  private JavaProcess inShell(String script, String example, String... arguments) throws Exception {
    ProcessBuilder builder = JavaProcess.builder(command(example, arguments));
    builder.command().addAll(0, List.of("sh", "-c", script, "sh"));
    return JavaProcess.run(scratch, "", builder);
  }

  @ParameterizedTest
  @EnabledOnOs(OS.LINUX)
  @ValueSource(strings = {"Solve 3", "Trace 3", "Legend", "Play 3"})
  void aFailedWriteIsReported(String line) throws Exception {
    String[] words = line.split(" ", -1);
    JavaProcess run =
        inShell("\"$@\" >/dev/full", words[0], Arrays.copyOfRange(words, 1, words.length));
    assertThat(run.err()).startsWith("cannot write the output");
    assertThat(run.status()).isOne();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void playEndsWhenNobodyIsReading() throws Exception {
    assertThat(inShell("yes hint | \"$@\" | head -1", "Play", "3").out())
        .startsWith("Move the tower");
  }

  @Test
  void playAndReplayTakeAVariantAndPegs() throws Exception {
    assertThat(run("A D\nA B\nundo\nhint\nAB\nBC\nCD\n", "Play", "1", "cyclic", "4").out())
        .containsSubsequence(
            "to peg D. Par is 3",
            "Illegal: cannot move from peg A to peg D",
            "Moves to go: 3",
            "Solved! Moves: 3.");
    Path page = scratch.resolve("replay.html");
    assertThat(run("", "Replay", "2", page.toString(), "adjacent", "4").status()).isZero();
    assertThat(page).content(UTF_8).contains("neighbouring", "Move disk 2 from peg C to peg D.");
    assertThat(run("", "Play", "12", "classic", "5").err()).contains("0 to 10 disks");
  }
}
