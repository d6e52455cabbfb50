package org.hanoi;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Ways for tests to get hold of moves. */
final class Moves {
  static final MoveSink NONE_EXPECTED =
      (disk, from, to) -> {
        throw new AssertionError("unexpected move of disk " + disk);
      };

  private Moves() {}

  static List<Move> all(Consumer<MoveSink> source) {
    List<Move> moves = new ArrayList<>();
    source.accept((disk, from, to) -> moves.add(new Move(disk, from, to)));
    return moves;
  }

  /** Stops the source by throwing, and checks that the very same exception comes out. */
  static List<Move> first(int count, Consumer<MoveSink> source) {
    List<Move> moves = new ArrayList<>();
    RuntimeException stop = new RuntimeException("enough");
    MoveSink sink =
        (disk, from, to) -> {
          moves.add(new Move(disk, from, to));
          if (moves.size() == count) {
            throw stop;
          }
        };
    assertThatThrownBy(() -> source.accept(sink)).isSameAs(stop);
    return moves;
  }

  /** Returns text such as "1AB 2AC". */
  static String brief(List<Move> moves) {
    return moves.stream().map(m -> m.disk() + m.from().name() + m.to()).collect(joining(" "));
  }
}
