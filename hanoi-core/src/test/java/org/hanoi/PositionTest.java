package org.hanoi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;
import static org.hanoi.PegId.D;
import static org.hanoi.PegId.H;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.hanoi.Fault.Reason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests {@link Position} and {@link Board}, which must agree on every move. */
class PositionTest {
  @Test
  void statesMatchTheReference() {
    Board board = Board.of(Position.tower(3, A));
    List<String> states = new ArrayList<>(List.of(board.toString()));
    Hanoi.solve(3, A, B, C, Sinks.both(board, (disk, from, to) -> states.add(board.toString())));
    assertThat(states)
        .containsExactly(
            "[3, 2, 1] [] []",
            "[3, 2] [1] []",
            "[3] [1] [2]",
            "[3] [] [2, 1]",
            "[] [3] [2, 1]",
            "[1] [3] [2]",
            "[1] [3, 2] []",
            "[] [3, 2, 1] []");
  }

  record Try(Move move, boolean named) {}

  @Provide
  Arbitrary<Position> small() {
    return Puzzles.positions(0, 6, 5);
  }

  @Provide
  Arbitrary<Position> any() {
    return Puzzles.positions(0, 1000, 8);
  }

  @Provide
  Arbitrary<List<Try>> tries() {
    return Combinators.combine(Puzzles.moves(3, 6), Arbitraries.of(false, true))
        .as(Try::new)
        .list()
        .ofMaxSize(120);
  }

  @Property(seed = "3", tries = 100)
  void randomMovesMatchTheModel(@ForAll("small") Position start, @ForAll("tries") List<Try> tries) {
    Model model = Model.of(start);
    Board board = Board.of(start);
    for (Try next : tries) {
      PegId from = next.move.from();
      PegId to = next.move.to();
      boolean named = next.named;
      Move move = named ? next.move : new Move(model.top(from), from, to);
      Runnable play =
          named
              ? () -> board.accept(move.disk(), from, to)
              : () -> assertThat(board.move(from, to)).isEqualTo(move);
      Position before = board.position();
      Optional<Reason> objection = model.objection(move.disk(), from, to);
      Optional<Fault> fault = named ? before.faultOf(move) : before.faultOf(from, to);
      assertThat(fault.map(Fault::reason)).isEqualTo(objection);
      assertThat(before.legalMoves().contains(move)).isEqualTo(objection.isEmpty());
      if (objection.isEmpty()) {
        play.run();
        model.accept(move);
        assertThat(before.after(move)).isEqualTo(board.position()).isNotEqualTo(before);
      } else {
        for (Runnable illegal : List.<Runnable>of(play, () -> before.after(move))) {
          assertThatThrownBy(illegal::run)
              .isInstanceOfSatisfying(
                  IllegalMoveException.class, e -> assertThat(fault).contains(e.fault()));
        }
      }
      assertThat(board.position()).hasToString(model.toString());
    }
  }

  @Test
  void faultsAreDataThatTakeOtherPegNames() {
    Position position = Position.parse("[3, 2] [1] []");
    Fault buried = position.faultOf(new Move(3, A, C)).orElseThrow();
    assertThat(buried).isEqualTo(new Fault(Reason.NOT_ON_TOP, 3, A, 2));
    assertThat(buried.message(peg -> "left"))
        .isEqualTo("cannot take disk 3 from peg left, where disk 2 is on top");
    assertThat(position.faultOf(A, D).map(Fault::message))
        .contains("there is no peg D on this board");
    assertThat(position.faultOf(D, A)).contains(new Fault(Reason.NO_SUCH_PEG, 0, D, 0));
  }

  @Property(seed = "4", tries = 50)
  void textAndListsReadBack(@ForAll("any") Position position) {
    List<List<Integer>> lists = position.pegs().stream().map(position::disksOn).toList();
    assertThat(Position.of(lists)).isEqualTo(position).isEqualTo(Position.parse(lists.toString()));
    assertThat(Position.parse(position.toString())).isEqualTo(position).hasSameHashCodeAs(position);
  }

  @Test
  void theLargestPositionReadsBack() {
    Position largest = Position.tower(1000, PegId.H, 8);
    assertThat(Position.parse(largest.toString())).isEqualTo(largest);
  }

  @Test
  void spacingMakesNoDifference() {
    assertThat(Position.parse("\uFEFF [3,2 ][ 1]\u00A0[ ]\r\n")).hasToString("[3, 2] [1] []");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                 | expected '[' at character 1
          [1] []             | 3 to 8 pegs, but has 2
          [][][][][][][][][] | 3 to 8 pegs, but has more
          [1, 2] [] []       | cannot put disk 2 on the smaller disk 1 on peg A; list each peg bottom
          [1] [1] []         | disk 1 appears twice
          [3, 2] [] []       | it has disk 3 but no disk 1
          [0] [] []          | expected a disk from 1 to 1000 at character 2
          [4294967297] [] [] | expected a disk from 1 to 1000
          [2, ] [1] []       | expected a disk from 1 to 1000 at character 5
          [2 1] [] []        | expected ']' at character 4
          [[1], [] []]       | expected ']' at character 10
          [[1], [], []] []   | expected the end at character 15
          [[1], []]          | 3 to 8 pegs, but has 2
          [1] [] [] x        | expected '[' at character 11
          """)
  void malformedTextNamesItsCause(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.parse(text))
        .withMessageContainingAll('"' + text + '"', cause);
  }

  @Test
  void refusesPegsAndDisksThatAreNotThere() {
    Position tower = Position.tower(2, A);
    Random random = new Random(1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.tower(2, D))
        .withMessage("peg must be A to C, but was D");
    assertThatIllegalArgumentException().isThrownBy(() -> tower.disksOn(D));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tower.pegOf(3))
        .withMessage("disk must be 1 to 2, but was 3");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.tower(2, A, 9))
        .withMessage("pegs must be 3 to 8, but was 9");
    assertThatIllegalArgumentException().isThrownBy(() -> Position.tower(1001, A));
    assertThatIllegalArgumentException().isThrownBy(() -> Position.random(-1, 3, random));
    assertThatIllegalArgumentException().isThrownBy(() -> Position.random(1, 2, random));
  }

  @Test
  void knowsItsTowerAndItsBoard() {
    assertThat(Position.tower(2, B).towerPeg()).contains(B);
    assertThat(Position.tower(0, B).towerPeg()).isEmpty();
    assertThat(Position.parse("[2] [1] []").towerPeg()).isEmpty();
    assertThat(Position.tower(2, B, 4)).isNotEqualTo(Position.tower(2, B));
  }

  @Test
  void randomReachesEveryPositionAndHashesSpread() {
    Random random = new Random(5);
    List<Position> seen =
        Stream.generate(() -> Position.random(3, 3, random)).limit(500).distinct().toList();
    assertThat(seen).hasSize(27).extracting(Position::hashCode).doesNotHaveDuplicates();
  }

  @Test
  void listsAreCheckedLikeText() {
    for (int disk : new int[] {0, 1001}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Position.of(List.of(List.of(disk), List.of(), List.of())))
          .withMessage("pegs is not a position: a disk must be 1 to 1000, but one is " + disk);
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.of(List.of(List.of(1, 2), List.of(), List.of())))
        .withMessageContaining("bottom first");
  }

  @Test
  void movesReverseAndPegsHaveIndexes() {
    assertThat(new Move(2, A, C).reversed()).isEqualTo(new Move(2, C, A));
    assertThat(List.of(PegId.ofIndex(0), PegId.ofIndex(7))).containsExactly(A, H);
    for (int index : new int[] {-1, 8}) {
      assertThatIndexOutOfBoundsException()
          .isThrownBy(() -> PegId.ofIndex(index))
          .withMessage("index must be 0 to 7, but was " + index);
    }
  }
}
