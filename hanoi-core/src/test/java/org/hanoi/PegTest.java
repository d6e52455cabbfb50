package org.hanoi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hanoi.Moves.NONE_EXPECTED;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.hanoi.Fault.Reason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PegTest {
  private static Peg peg(PegId id, int... disks) {
    Peg peg = Peg.empty(id);
    for (int disk : disks) {
      peg.push(disk);
    }
    return peg;
  }

  private static void assertRejected(Runnable action, Reason reason, String message) {
    assertThatThrownBy(action::run)
        .hasMessage(message)
        .isInstanceOfSatisfying(
            IllegalMoveException.class, e -> assertThat(e.reason()).isEqualTo(reason));
  }

  @Test
  void eachRejectionHasItsReasonAndLosesNothing() {
    Peg a = peg(A, 3);
    Peg c = peg(C, 1);
    assertRejected(
        () -> a.moveTopTo(c),
        Reason.LARGER_ON_SMALLER,
        "cannot put disk 3 on the smaller disk 1 on peg C");
    assertRejected(
        () -> a.moveTopTo(a), Reason.SAME_PEG, "cannot move a disk from peg A to the same peg");
    assertRejected(() -> a.push(3), Reason.REPEATED_DISK, "there is already a disk 3 on peg A");
    assertRejected(peg(B)::pop, Reason.EMPTY_PEG, "cannot take a disk from the empty peg B");
    assertThat(List.of(a, c)).hasToString("[A[3], C[1]]");
  }

  @Test
  void refusesImpossibleSizes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> peg(A, 0))
        .withMessage("disk must be 1 to 1000, but was 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Peg.tower(1001, A))
        .withMessage("disks must be 0 to 1000, but was 1001");
    assertThat(Peg.tower(1000, A).disks()).hasSize(1000).startsWith(1000).endsWith(1);
  }

  record Operation(int peg, int kind, int disk) {}

  @Provide
  Arbitrary<List<Operation>> operations() {
    return Combinators.combine(Puzzles.between(0, 1), Puzzles.between(0, 2), Puzzles.between(1, 12))
        .as(Operation::new)
        .list()
        .ofMaxSize(80);
  }

  @Property(seed = "2")
  void randomOperationsMatchPlainLists(@ForAll("operations") List<Operation> operations) {
    List<Peg> pegs = List.of(peg(A), peg(B));
    List<List<Integer>> lists = List.of(new ArrayList<>(), new ArrayList<>());
    for (Operation next : operations) {
      int i = next.peg;
      Peg peg = pegs.get(i);
      Peg otherPeg = pegs.get(1 - i);
      List<Integer> list = lists.get(i);
      List<Integer> other = lists.get(1 - i);
      int disk = next.disk;
      int operation = next.kind;
      if (operation == 0 && disk < top(list)) {
        peg.push(disk);
        list.add(disk);
      } else if (operation == 1 && !list.isEmpty()) {
        assertThat(peg.pop()).isEqualTo(list.remove(list.size() - 1));
      } else if (operation == 2 && top(list) < top(other)) {
        assertThat(peg.moveTopTo(otherPeg)).isEqualTo(new Move(top(list), peg.id(), otherPeg.id()));
        other.add(list.remove(list.size() - 1));
      } else {
        List<Runnable> all = List.of(() -> peg.push(disk), peg::pop, () -> peg.moveTopTo(otherPeg));
        assertThatThrownBy(all.get(operation)::run).isInstanceOf(IllegalMoveException.class);
      }
      assertThat(List.of(peg.disks(), otherPeg.disks())).containsExactly(list, other);
      assertThat(peg.size()).isEqualTo(list.size());
      assertThat(peg.top().orElse(Integer.MAX_VALUE)).isEqualTo(top(list));
    }
  }

  private static int top(List<Integer> disks) {
    return disks.isEmpty() ? Integer.MAX_VALUE : disks.get(disks.size() - 1);
  }

  @Test
  void solveMovesTheTopDisksAndReportsTheirRealSizes() {
    Peg a = peg(A, 9, 7, 2);
    Peg b = peg(B, 3); // smaller than disk 7, which never lands on it
    Peg c = peg(C, 8);
    List<Move> moves = Moves.all(sink -> assertThat(Hanoi.solve(2, a, c, b, sink)).isEqualTo(3));
    assertThat(Moves.brief(moves)).isEqualTo("2AB 7AC 2BC");
    assertThat(List.of(a, b, c)).hasToString("[A[9], B[3], C[8, 7, 2]]");
  }

  @Test
  void aStoppedSolveLeavesThePositionAfterTheLastMove() {
    for (Strategy strategy : List.of(Strategy.RECURSIVE, Strategy.ITERATIVE, Strategy.FASTEST)) {
      Peg a = Peg.tower(3, A);
      Peg b = peg(B);
      Peg c = peg(C);
      Moves.first(4, sink -> Hanoi.solve(3, a, b, c, strategy, sink));
      assertThat(List.of(a, b, c)).hasToString("[A[], B[3], C[2, 1]]");
    }
  }

  /** Solves 4 disks, and lets a sink meddle with the pegs A, B and C after one of the moves. */
  private static Position solveAndMeddle(
      Strategy strategy, int afterMove, List<Move> heard, Consumer<List<Peg>> meddle) {
    List<Peg> pegs = List.of(Peg.tower(4, A), peg(B), peg(C));
    MoveSink sink =
        (disk, from, to) -> {
          heard.add(new Move(disk, from, to));
          if (heard.size() == afterMove) {
            meddle.accept(pegs);
          }
        };
    Hanoi.solve(4, pegs.get(0), pegs.get(2), pegs.get(1), strategy, sink);
    return Position.of(pegs.toArray(Peg[]::new));
  }

  private static void make(Move move, List<Peg> pegs) {
    pegs.get(move.from().index()).moveTopTo(pegs.get(move.to().index()));
  }

  @ParameterizedTest
  @EnumSource(names = {"RECURSIVE", "ITERATIVE", "FASTEST"})
  void aMoveByTheSinkEndsTheSolveAtOnceUnlessItIsTakenBack(Strategy strategy) {
    for (int made = 1; made <= 15; made++) {
      int after = made;
      for (Move extra : Hanoi.solution(4, A, C).positionAfter(made).legalMoves()) {
        List<Move> heard = new ArrayList<>();
        assertThatThrownBy(() -> solveAndMeddle(strategy, after, heard, pegs -> make(extra, pegs)))
            .isExactlyInstanceOf(IllegalStateException.class)
            .hasMessageStartingWith("the pegs were changed during the solve");
        assertThat(heard).hasSize(made);
        Consumer<List<Peg>> thereAndBack =
            pegs -> List.of(extra, extra.reversed()).forEach(move -> make(move, pegs));
        assertThat(solveAndMeddle(strategy, made, new ArrayList<>(), thereAndBack))
            .isEqualTo(Position.tower(4, C));
      }
    }
  }

  @Test
  void everyWayOfChangingThePegsIsSeen() {
    List<Consumer<List<Peg>>> ways = // The pegs are A[4, 3] B[1] C[2].
        List.of(
            pegs -> pegs.get(1).pop(),
            pegs -> pegs.get(0).push(2),
            pegs -> peg(PegId.D, 1).moveTopTo(pegs.get(0)),
            pegs -> Hanoi.solve(1, pegs.get(1), pegs.get(0), pegs.get(2), (disk, from, to) -> {}),
            pegs -> {
              pegs.get(1).moveTopTo(pegs.get(0));
              pegs.get(2).moveTopTo(pegs.get(1));
              pegs.get(0).moveTopTo(pegs.get(2)); // Each peg has as many disks as before.
            });
    for (Consumer<List<Peg>> way : ways) {
      assertThatThrownBy(() -> solveAndMeddle(Strategy.FASTEST, 2, new ArrayList<>(), way))
          .hasMessageStartingWith("the pegs were changed during the solve");
    }
  }

  @Test
  void aPositionIsACopyOfThePegsByTheirIds() {
    Peg a = peg(A, 3, 2);
    Position position = Position.of(peg(C, 1), peg(PegId.D), a, peg(B));
    a.pop();
    assertThat(position).hasToString("[3, 2] [] [1] []");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.of(a, peg(B), peg(PegId.D)))
        .withMessage("pegs must have the ids [A, B, C], but had [A, B, D]");
    assertThatIllegalArgumentException().isThrownBy(() -> Position.of(a, a, peg(B)));
    assertThatIllegalArgumentException().isThrownBy(() -> Position.of(a, peg(B)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.of(a, peg(B), peg(C, 1)))
        .withMessageContaining("no disk 2");
  }

  @Test
  void solveSeesADiskInTheWayOfTwoDisks() {
    Peg a = peg(A, 5, 3);
    assertRejected(
        () -> Hanoi.solve(2, a, peg(C), peg(B, 2), NONE_EXPECTED),
        Reason.LARGER_ON_SMALLER,
        "cannot put disk 3 on the smaller disk 2 on peg B");
    assertThat(Hanoi.solve(1, a, peg(C), peg(B, 2), Sinks.counter())).isEqualTo(1);
  }

  @Test
  void solveRefusesBeforeTheFirstMove() {
    Peg a = peg(A, 5, 3, 1);
    assertRejected(
        () -> Hanoi.solve(3, a, peg(C, 4), peg(B), NONE_EXPECTED),
        Reason.LARGER_ON_SMALLER,
        "cannot put disk 5 on the smaller disk 4 on peg C");
    assertRejected(
        () -> Hanoi.solve(3, a, peg(C), peg(B, 2), NONE_EXPECTED),
        Reason.LARGER_ON_SMALLER,
        "cannot put disk 3 on the smaller disk 2 on peg B");
    assertRejected(
        () -> Hanoi.solve(1, a, peg(C), peg(B, 5), NONE_EXPECTED),
        Reason.REPEATED_DISK,
        "there is already a disk 5 on peg A");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.solve(4, a, peg(C), peg(B), NONE_EXPECTED))
        .withMessage("n must be 0 to 3, the disks on peg A, but was 4");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.solve(-1, a, peg(C), peg(B), NONE_EXPECTED))
        .withMessage("n must be 0 to 1000, but was -1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.solve(1, a, a, peg(B), NONE_EXPECTED))
        .withMessageContaining("different pegs");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.solve(1, a, peg(C), peg(B), Strategy.COUNT_ONLY, NONE_EXPECTED))
        .withMessageContaining("COUNT_ONLY");
    assertThat(a.disks()).containsExactly(5, 3, 1);
  }
}
