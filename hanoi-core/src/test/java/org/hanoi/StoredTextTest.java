package org.hanoi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.C;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.hanoi.grade.Grader;
import org.hanoi.text.Notation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Text that a release wrote or took, letter for letter. It must read back in every later one. */
class StoredTextTest {
  private static final Position START = Position.tower(2, A);

  @Test
  void positions() {
    assertThat(Position.parse("[] [] []")).isEqualTo(Position.tower(0, A));
    Position spread = Position.parse("[10, 3] [] [9, 8, 7, 6, 5, 4] [2, 1]");
    assertThat(spread.pegs().stream().map(spread::disksOn))
        .containsExactly(List.of(10, 3), List.of(), List.of(9, 8, 7, 6, 5, 4), List.of(2, 1));
  }

  @Test
  void positionsAsJson() {
    assertThat(Position.parse("[[], [], []]")).isEqualTo(Position.tower(0, A));
    Position spread = Position.parse("[[10, 3], [], [9, 8, 7, 6, 5, 4], [2, 1]]");
    assertThat(spread).hasToString("[10, 3] [] [9, 8, 7, 6, 5, 4] [2, 1]");
    assertThat(Position.parse("[[10,3],[],[9,8,7,6,5,4],[2,1]]")).isEqualTo(spread);
  }

  record Stored(Notation notation, String pegNames, String text) {}

  static List<Stored> moveLists() {
    return List.of(
        new Stored(
            Notation.SENTENCE,
            "A B C",
            """
            Move disk 1 from peg A to peg B.
            Move disk 2 from peg A to peg C.
            Move disk 1 from peg B to peg C.
            """),
        new Stored(Notation.PAIRS, "1 2 3", "3\n1 2\n1 3\n2 3\n"),
        new Stored(Notation.PAIRS, "1 2 3", "1 2\n1 3\n2 3\n"), // from open, which has no count
        new Stored(Notation.TRIPLES, "0 1 2", "[[1, 0, 1], [2, 0, 2], [1, 1, 2]]\n"),
        new Stored(
            Notation.TRIPLES,
            "a\" Süd 7",
            "[[1, \"a\\\"\", \"Süd\"], [2, \"a\\\"\", 7], [1, \"Süd\", 7]]\n"),
        new Stored(
            Notation.STATES, "A B C", "[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n"),
        new Stored(
            Notation.ofPattern("{disk}: {from} > {to}"),
            "L M R",
            "1: L > M\n2: L > R\n1: M > R\n"));
  }

  static List<Stored> numberedMoveLists() {
    return List.of(
        new Stored(
            Notation.ofPattern("{step}. {disk}: {from} > {to}"),
            "L M R",
            "1. 1: L > M\n2. 2: L > R\n3. 1: M > R\n"),
        new Stored(Notation.ofPattern("{step},{from},{to}"), "1 2 3", "1,1,2\n2,1,3\n3,2,3\n"));
  }

  @ParameterizedTest
  @MethodSource("moveLists")
  void moveListsAreGradedWithNoNotationDeclared(Stored stored) {
    String[] names = stored.pegNames.split(" ", -1);
    Grader grader = Grader.of(START, Position.tower(2, C)).withMovesKept();
    assertThat(Moves.brief(grader.withPegNames(names).grade(stored.text).moves()))
        .isEqualTo("1AB 2AC 1BC");
  }

  @ParameterizedTest
  @MethodSource({"moveLists", "numberedMoveLists"})
  void moveListsReadBack(Stored stored) throws IOException {
    String[] names = stored.pegNames.split(" ", -1);
    Grader grader = Grader.of(START, Position.tower(2, C)).withMovesKept();
    Notation notation = stored.notation.withPegNames(names);
    List<Move> read = new ArrayList<>();
    notation.read(START, new StringReader(stored.text), Sinks.collectInto(read));
    assertThat(Moves.brief(read)).isEqualTo("1AB 2AC 1BC");
    assertThat(grader.withNotation(notation).grade(stored.text).moves()).isEqualTo(read);
    assertThat(notation.format(Hanoi.solution(2, A, C))).endsWith(stored.text);
  }
}
