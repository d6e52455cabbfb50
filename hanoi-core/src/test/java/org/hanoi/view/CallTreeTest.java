package org.hanoi.view;

import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hanoi.Recursion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CallTreeTest {
  @Test
  void theTextShowsEachCallAroundItsMove() {
    assertThat(CallTree.of(Recursion.of(2, A, C, B)).toText())
        .isEqualTo(
            """
            solve(2, A, C, B)
            +- solve(1, A, B, C)
            |  `- 1. disk 1: A to B
            +- 2. disk 2: A to C
            `- solve(1, B, C, A)
               `- 3. disk 1: B to C
            """);
    assertThat(CallTree.of(Recursion.of(1, A, C, B).withBaseCase(0)).toText())
        .isEqualTo(
            """
            solve(1, A, C, B)
            +- solve(0, A, B, C)
            +- 1. disk 1: A to C
            `- solve(0, B, C, A)
            """);
  }

  @ParameterizedTest
  @CsvSource({"0,1,0", "0,0,1", "1,1,1", "5,1,31", "5,0,63"})
  void theSvgHasOneBoxForEachCallAndItsMovesRunDownwards(int n, int baseCase, int calls) {
    String svg = CallTree.of(Recursion.of(n, A, C, B).withBaseCase(baseCase)).toSvg();
    assertThat(Pattern.compile(">solve\\(\\d").matcher(svg).results()).hasSize(calls);
    assertThat(
            Pattern.compile("y=\"(\\d+)\"[^>]*>(\\d+)\\. disk")
                .matcher(svg)
                .results()
                .sorted(comparingInt(move -> Integer.parseInt(move.group(1))))
                .map(move -> Integer.parseInt(move.group(2))))
        .isEqualTo(IntStream.range(1, 1 << n).boxed().toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 1000})
  void aTallerTowerIsRefused(int n) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> CallTree.of(Recursion.of(n, A, C, B)))
        .withMessage("recursion must have 0 to 5 disks to be drawn, but has " + n);
  }
}
