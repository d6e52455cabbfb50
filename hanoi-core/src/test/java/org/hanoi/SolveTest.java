package org.hanoi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.hanoi.Moves.NONE_EXPECTED;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.UniqueElements;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveTest {
  private static final List<Strategy> MOVING =
      List.of(Strategy.RECURSIVE, Strategy.ITERATIVE, Strategy.FASTEST);

  @Test
  void fourDisksMatchTheReference() {
    for (Strategy strategy : MOVING) {
      assertThat(Moves.brief(Moves.all(sink -> Hanoi.solve(4, A, C, B, strategy, sink))))
          .isEqualTo("1AB 2AC 1BC 3AB 1CA 2CB 1AB 4AC 1BC 2BA 1CA 3BC 1AB 2AC 1BC");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0,0",
    "1,1",
    "3,7",
    "5,31",
    "31,2147483647",
    "32,4294967295",
    "33,8589934591",
    "63,9223372036854775807",
    "64,18446744073709551615"
  })
  void countsMatchTheReference(int n, BigInteger count) {
    assertThat(Hanoi.moveCount(n)).isEqualTo(count);
    assertThat(Hanoi.solve(n, A, C, B, Strategy.COUNT_ONLY, NONE_EXPECTED)).isEqualTo(count);
  }

  @Test
  void theDefaultStrategyReturnsTheCount() {
    Sinks.Counter counter = Sinks.counter();
    assertThat(Hanoi.solve(5, A, C, B, counter)).isEqualTo(31);
    assertThat(counter.count()).isEqualTo(31);
  }

  @Test
  void countsAMillionDisks() {
    BigInteger count = Hanoi.solve(1_000_000, A, C, B, Strategy.COUNT_ONLY, NONE_EXPECTED);
    assertThat(count.bitCount()).isEqualTo(count.bitLength()).isEqualTo(1_000_000);
  }

  @Property(seed = "1", tries = 100)
  void everyStrategyMovesTheTowerLegallyAndAlike(
      @ForAll @IntRange(max = 14) int n, @ForAll @Size(3) @UniqueElements List<PegId> pegs) {
    PegId from = pegs.get(0);
    PegId to = pegs.get(1);
    PegId via = pegs.get(2);
    List<Move> byDefault = Moves.all(sink -> Hanoi.solve(n, from, to, via, sink));
    for (Strategy strategy : MOVING) {
      Model model = Model.tower(n, from, 8);
      assertThat(Hanoi.solve(n, from, to, via, strategy, model)).isEqualTo((1 << n) - 1);
      assertThat(model).hasToString(Model.tower(n, to, 8).toString());
      assertThat(Moves.all(sink -> Hanoi.solve(n, from, to, via, strategy, sink)))
          .isEqualTo(byDefault);
    }
    int[] movesOfDisk = new int[n + 1];
    byDefault.forEach(move -> movesOfDisk[move.disk()]++);
    for (int disk = 1; disk <= n; disk++) {
      assertThat(movesOfDisk[disk]).isEqualTo(1 << (n - disk));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {31, 32, 33, 63, 64, 65, 999, 1000})
  void tallTowersStartAtOnce(int n) {
    List<Move> opening = Moves.first(20_000, Hanoi.solution(n, A, C)::sendTo);
    opening.forEach(Model.tower(n, A, 3)::accept);
    assertThat(opening.get(0)).isEqualTo(new Move(1, A, n % 2 == 1 ? C : B));
    for (Strategy strategy : MOVING) {
      assertThat(Moves.first(20_000, sink -> Hanoi.solve(n, A, C, B, strategy, sink)))
          .isEqualTo(opening);
    }
  }

  @Test
  void refusesBadDiskCounts() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.solve(-1, A, C, B, NONE_EXPECTED))
        .withMessage("n must be 0 to 1000, but was -1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.solve(1001, A, C, B, NONE_EXPECTED))
        .withMessage("n must be 0 to 1000, but was 1001");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.solve(1_000_001, A, C, B, Strategy.COUNT_ONLY, NONE_EXPECTED))
        .withMessage("n must be 0 to 1000000, but was 1000001");
  }

  @ParameterizedTest
  @CsvSource({"A,A,B", "A,B,A", "B,A,A"})
  void refusesRepeatedPegs(PegId from, PegId to, PegId via) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.solve(0, from, to, via, NONE_EXPECTED))
        .withMessage(
            "from, to and via must be different pegs, but were %s, %s and %s", from, to, via);
  }

  @Test
  void namesTheNullArgument() {
    assertThatNullPointerException()
        .isThrownBy(() -> Hanoi.solve(1, null, C, B, NONE_EXPECTED))
        .withMessage("from");
    assertThatNullPointerException()
        .isThrownBy(() -> Hanoi.solve(1, A, null, B, NONE_EXPECTED))
        .withMessage("to");
    assertThatNullPointerException()
        .isThrownBy(() -> Hanoi.solve(1, A, C, null, NONE_EXPECTED))
        .withMessage("via");
    assertThatNullPointerException()
        .isThrownBy(() -> Hanoi.solve(1, A, C, B, null, NONE_EXPECTED))
        .withMessage("strategy");
    assertThatNullPointerException()
        .isThrownBy(() -> Hanoi.solve(0, A, C, B, null))
        .withMessage("sink");
  }

  @Test
  void pegIdsComeFromLettersInEitherCase() {
    assertThat(List.of(PegId.of('A'), PegId.of('a'), PegId.of('h'))).containsExactly(A, A, PegId.H);
    for (char letter : "I@`i1".toCharArray()) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> PegId.of(letter))
          .withMessage("letter must be A to H, but was '%s'", letter);
    }
  }
}
