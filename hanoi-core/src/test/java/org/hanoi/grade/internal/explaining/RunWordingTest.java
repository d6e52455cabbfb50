package org.hanoi.grade.internal.explaining;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;

import java.util.List;
import org.hanoi.Hanoi;
import org.hanoi.MoveSink;
import org.hanoi.PegId;
import org.hanoi.Solver;
import org.hanoi.Strategy;
import org.hanoi.grade.Diagnosis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a diagnosis says that it saw, word for word. */
class RunWordingTest {
  /** Returns a solver that is right except for two disks, where it makes moves such as "1AB". */
  private static Solver forTwoDisks(String moves) {
    return (n, from, to, via, sink) -> {
      if (n != 2) {
        Hanoi.solve(n, from, to, via, sink);
        return;
      }
      for (String move : moves.split(" ", -1)) {
        sink.accept(move.charAt(0) - '0', PegId.of(move.charAt(1)), PegId.of(move.charAt(2)));
      }
    };
  }

  private static List<String> tableOf(Diagnosis diagnosis) {
    return diagnosis.explanation().lines().filter(line -> line.matches(" .*\\S  .*")).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1AB 1BC 2AB     | '     2  disk 1 from B to C    disk 2 from A to C'
          1AB 2AB         | '     2  disk 2 from A to B    disk 2 from A to C'
          1AB 2AC         | '     3  none                  disk 1 from B to C'
          1AB 2AC 1BC 1CA | '     4  disk 1 from C to A    none'
          """)
  void theTableEndsWhereTheMovesPart(String moves, String lastRow) {
    Diagnosis diagnosis = Diagnosis.of(forTwoDisks(moves));
    assertThat(diagnosis.explanation())
        .startsWith("Your solver fails for 2 disks, from A to C via B. It returned after")
        .doesNotContain("the same\n");
    assertThat(tableOf(diagnosis))
        .startsWith(
            "  move  yours                 right",
            "     1  disk 1 from A to B    disk 1 from A to B")
        .endsWith(lastRow);
  }

  @Test
  void rightMovesBeforeAnExceptionGetNoRowMore() {
    Diagnosis diagnosis =
        Diagnosis.ignoringDisks(
            (n, from, to, via, sink) -> {
              sink.accept(7, from, to);
              throw new IllegalStateException();
            });
    assertThat(tableOf(diagnosis)).hasSize(2).endsWith("     1  from A to C           from A to C");
  }

  @Test
  void theColumnsWidenForALongMove() {
    assertThat(tableOf(Diagnosis.of((n, from, to, via, sink) -> sink.accept(10_000, from, to))))
        .containsExactly(
            "  move  yours                   right",
            "     1  disk 10000 from A to C  disk 1 from A to C");
  }

  private static void wrongAtDepth(int depth, MoveSink sink) {
    if (depth == 0) {
      sink.accept(1, B, A);
    } else {
      wrongAtDepth(depth - 1, sink);
    }
  }

  private static void forEver(MoveSink sink, int depth) {
    if (depth >= 0) {
      forEver(sink, depth + 1);
    }
  }

  @Test
  void onlyAFewOfTheStudentsLinesAreListed() {
    assertThat(Diagnosis.of((n, from, to, via, sink) -> wrongAtDepth(8, sink)).explanation())
        .containsPattern("(  called from .*\n){9}")
        .doesNotContain("and so on");
    assertThat(Diagnosis.of((n, from, to, via, sink) -> wrongAtDepth(9, sink)).explanation())
        .containsPattern("made at .*\n(  called from .*\n){9}  and so on(\n|$)");
    assertThat(Diagnosis.of((n, from, to, via, sink) -> forEver(sink, 0)).explanation())
        .containsPattern("It stopped at .*\n(  called from .*\n)?  and so on, over and over\n");
  }

  @Test
  void aPatternIsNamedOnlyWhereItHolds() {
    assertThat(
            Diagnosis.of((n, from, to, via, sink) -> Hanoi.solve(3, A, C, B, sink)).explanation())
        .endsWith("Your moves are the same for any n.");
    assertThat(Diagnosis.of((n, from, to, via, sink) -> {}).explanation())
        .endsWith("it must pass them to the sink instead.");
    Solver wrongFromThreeUp =
        (n, from, to, via, sink) ->
            Hanoi.solve(n, from, n < 3 ? to : via, n < 3 ? via : to, Strategy.ITERATIVE, sink);
    assertThat(Diagnosis.of(wrongFromThreeUp).explanation().lines())
        .last()
        .asString()
        .contains("RunWordingTest.java line");
  }

  @ParameterizedTest
  @CsvSource({"-1, n - 1", "1, n + 1"})
  void aTowerThatIsOneDiskOffGetsNoPart(int more, String words) {
    Diagnosis diagnosis =
        Diagnosis.of((n, from, to, via, sink) -> Hanoi.solve(n + more, from, to, via, sink));
    assertThat(diagnosis.explanation()).contains("the right ones for " + words + " disks");
    assertThat(diagnosis.faultyParts()).isEmpty();
  }
}
