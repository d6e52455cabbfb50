package org.hanoi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.D;
import static org.hanoi.PegId.E;

import java.math.BigInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FrameStewartTest {
  private static IntStream counts(int pegs, int upTo) {
    return IntStream.rangeClosed(1, upTo).map(n -> Hanoi.frameStewartCount(n, pegs).intValue());
  }

  @Test
  void countsMatchTheReference() {
    assertThat(counts(4, 15))
        .containsExactly(1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129);
    assertThat(counts(5, 12)).containsExactly(1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47);
    assertThat(counts(6, 10)).containsExactly(1, 3, 5, 7, 9, 13, 17, 21, 25, 29);
  }

  @Test
  void fourPegsMatchBreadthFirstSearch() {
    for (int n = 0; n <= 7; n++) {
      Search search = new Search(n, 4);
      assertThat(Moves.all(Hanoi.frameStewart(n, A, D, 4)::sendTo))
          .hasSize(search.distancesFrom(0)[search.states() - 1]);
    }
  }

  @Test
  void theFormulaAgreesWithEverySolution() {
    for (int pegs = 3; pegs <= 8; pegs++) {
      for (int n = 0; n <= 1000; n++) {
        assertThat(Hanoi.frameStewart(n, A, B, pegs).size())
            .isEqualTo(Hanoi.frameStewartCount(n, pegs));
      }
    }
  }

  @Test
  void countsNearlyAMillionDisks() {
    // For n = k(k + 1)/2 on four pegs, the count is (k - 1) 2^k + 1.
    assertThat(Hanoi.frameStewartCount(1413 * 1414 / 2, 4))
        .isEqualTo(BigInteger.valueOf(1412).shiftLeft(1413).add(BigInteger.ONE));
  }

  @Test
  void refusesBadArguments() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.frameStewart(3, A, E, 4))
        .withMessage("to must be A to D, but was E");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.solution(3, D, A))
        .withMessage("from must be A to C, but was D");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.solution(3, A, A))
        .withMessage("from and to must be different pegs, but both were A");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.solution(1001, A, B))
        .withMessage("n must be 0 to 1000, but was 1001");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.frameStewart(3, A, D, 2))
        .withMessage("pegs must be 3 to 8, but was 2");
    assertThatIllegalArgumentException().isThrownBy(() -> Hanoi.frameStewartCount(3, 9));
    assertThatIllegalArgumentException().isThrownBy(() -> Hanoi.frameStewartCount(-1, 4));
  }
}
