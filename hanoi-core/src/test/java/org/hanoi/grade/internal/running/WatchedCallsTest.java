package org.hanoi.grade.internal.running;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.grade.Programs.METHOD;
import static org.hanoi.grade.Programs.OUTPUT;

import java.io.IOException;
import java.nio.file.Path;
import org.hanoi.grade.Assignment;
import org.hanoi.grade.Diagnosis;
import org.hanoi.grade.Programs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Watching a program's calls shows its recursion, and changes nothing that it does. */
@Tag("slow")
class WatchedCallsTest {
  private static final Assignment LAB = Assignment.of(METHOD, OUTPUT);

  /** It returns its moves, so only its calls show that it recurses. */
  private static final String COLLECTS =
      """
      static String hanoi(int n, char from, char to, char via) {
        prepare();
        return n == 0 ? "" : hanoi(n - 1, from, via, to)
            + "Move disk " + n + " from " + from + " to " + to + "\\n"
            + hanoi(n - 1, via, to, from);
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "static char org, java; static void prepare() {}",
        "static void prepare() { int $call; Optional.of(1).map(a -> Optional.of(a).map(b -> a + b).get() + 1).ifPresent(c -> {}); }",
        """
        static class Base { Base(int size) {} }
        static class Peg extends Base { final int size; Peg() { this(1); } Peg(int n) { super(n); size = n; } }
        record Disk(int size) { Disk { size = Math.abs(size); } }
        enum Side { LEFT { int turn() { return 1; } }; abstract int turn(); }
        interface Named { default <T> T name(T name, int... more) { return name; } }
        static void prepare() { new Peg(); new Disk(Side.LEFT.turn()); new Named() {}.name("a"); }
        """,
        """
        static class Loud extends java.math.BigInteger {
          Loud() { super("1"); }
          public String toString() { System.exit(1); return ""; }
        }
        static void take(Object any) {}
        static void prepare() { take(new Loud()); take(java.util.List.of(new Loud())); }
        """,
        """
        static boolean isReady;
        static void idle(int i) {}
        static void prepare() { for (int i = 0; i < 1_000_000 && !isReady; i++) idle(i); isReady = true; }
        """,
        """
        static boolean isReady;
        static int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
        static void prepare() { if (!isReady) sum(9_000); isReady = true; }
        """,
        """
        static boolean isReady;
        static void dive() { dive(); }
        static void prepare() { try { if (!isReady) dive(); } catch (StackOverflowError e) { isReady = true; } }
        """
      })
  void aRightProgramStaysRightAndIsSeenToRecurse(String members) throws Exception {
    Diagnosis diagnosis =
        Programs.check(LAB.requiringRecursion(), Programs.write(folder, COLLECTS + members));
    assertThat(diagnosis).hasToString("Your solver is right for 1 to 8 disks.");
  }

  @Test
  void aCompileErrorIsAboutTheSourceAsItWasWritten() throws IOException {
    assertThat(Programs.result(LAB, Programs.write(folder, COLLECTS + "static int prepare() {\n}")))
        .contains("Hanoi.java:9: missing return statement Correct that");
  }

  @Test
  void aProgramThatCannotBeWatchedIsJudgedOnlyOnItsMoves() throws IOException {
    String members = COLLECTS + "static void prepare() { int WatchedCall, $watched2; }";
    assertThat(Programs.result(LAB, folder, members)).startsWith("PASS");
    assertThat(Programs.result(LAB.forbiddingRecursion(), folder, members))
        .startsWith("CANNOT_RUN");
    assertThat(Programs.result(LAB.requiringRecursion(), folder, members))
        .contains("cannot be watched");
  }

  @Test
  void theRunsStopOnceMoreDisksGiveMoreLinesAndNoMove() throws Exception {
    Path source = Programs.write(folder, Programs.TEXTBOOK.replace("Move disk", "Hop"));
    assertThat(Programs.runsMade(LAB, source)).isLessThan(10);
  }
}
