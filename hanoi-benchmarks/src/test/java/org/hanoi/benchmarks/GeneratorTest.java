package org.hanoi.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hanoi.Board;
import org.hanoi.Hanoi;
import org.hanoi.Move;
import org.hanoi.Position;
import org.hanoi.Sinks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openjdk.jmh.annotations.Param;

class GeneratorTest {
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "FLOOR")
  void everySolverMakesTheSameMoves(Generator generator) {
    for (int n = 1; n <= 13; n++) {
      List<Move> moves = new ArrayList<>();
      generator.solve(n, B, A, C, Sinks.collectInto(moves));
      assertThat(moves).isEqualTo(Hanoi.solution(n, B, A).stream().toList());
    }
  }

  @Test
  void theFloorMakesAsManyLegalMoves() {
    Sinks.Counter counter = Sinks.counter();
    Generator.FLOOR.solve(10, A, C, B, Sinks.both(Board.of(Position.tower(10, A)), counter));
    assertThat(counter.count()).isEqualTo(1023);
  }

  @Test
  void theChecksumSeesEveryFieldAndTheOrder() {
    Move first = new Move(1, A, B);
    Move second = new Move(2, A, C);
    assertThat(
            Stream.of(
                sum(first, second),
                sum(second, first),
                sum(first, new Move(3, A, C)),
                sum(first, new Move(2, B, C)),
                sum(first, new Move(2, A, B))))
        .doesNotHaveDuplicates();
  }

  private static long sum(Move... moves) {
    Checksum checksum = new Checksum();
    Stream.of(moves).forEach(move -> checksum.accept(move.disk(), move.from(), move.to()));
    return checksum.sum();
  }

  @Test
  void theRaceListsEveryGenerator() throws NoSuchFieldException {
    assertThat(SolveBenchmark.class.getField("generator").getAnnotation(Param.class).value())
        .containsExactlyElementsOf(Generator.byName().keySet());
  }
}
