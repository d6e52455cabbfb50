package org.hanoi;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hanoi.Moves.NONE_EXPECTED;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class SolutionTest {
  private static Arbitrary<Solution> orPlanned(Arbitrary<Solution> classic, int mostDisks) {
    return Arbitraries.oneOf(
        List.of(
            classic,
            Puzzles.between(0, mostDisks).flatMap(n -> Puzzles.plans(n, 3)),
            Puzzles.between(4, 6).flatMap(pegs -> Puzzles.plans(4, pegs))));
  }

  @Provide
  Arbitrary<Solution> small() {
    return orPlanned(Puzzles.solutions(0, 8), 5);
  }

  @Provide
  Arbitrary<Solution> medium() {
    return orPlanned(Puzzles.solutions(0, 13), 8);
  }

  @Provide
  Arbitrary<Solution> huge() {
    return Arbitraries.oneOf(
            List.of(
                Puzzles.solutions(60, 1000),
                Puzzles.between(60, 1000).flatMap(n -> Puzzles.plans(n, 3))))
        .filter(solution -> solution.size().bitLength() > 7);
  }

  @Provide
  Arbitrary<BigInteger> anywhere() {
    return Arbitraries.bytes().array(byte[].class).ofSize(210).map(bits -> new BigInteger(1, bits));
  }

  @Property(seed = "6", tries = 200)
  void seekingAgreesWithReplay(@ForAll("small") Solution solution) {
    Model model = Model.of(solution.start());
    Board board = Board.of(solution.start(), solution.variant());
    long made = 0;
    for (Move move : Moves.all(sink -> solution.sendTo(Sinks.both(board, sink)))) {
      assertThat(solution.positionAfter(made)).hasToString(model.toString());
      assertThat(solution.moveAt(made++)).isEqualTo(move);
      model.accept(move);
    }
    assertThat(solution.size()).isEqualTo(made);
    assertThat(solution.goal())
        .isEqualTo(solution.positionAfter(made))
        .isEqualTo(board.position())
        .hasToString(model.toString());
  }

  @Property(seed = "7", tries = 200)
  void everyWayThroughGivesTheSameMoves(
      @ForAll("medium") Solution solution, @ForAll int one, @ForAll int other) {
    List<Move> moves = Moves.all(solution::sendTo);
    List<Move> iterated = new ArrayList<>();
    solution.forEach(iterated::add);
    assertThat(iterated).isEqualTo(moves);
    assertThat(solution.stream().toList()).isEqualTo(moves);
    assertThat(solution.stream().parallel().toList()).isEqualTo(moves);
    int end = Math.floorMod(one, moves.size() + 1);
    int start = Math.floorMod(other, end + 1);
    assertThat(Moves.all(sink -> solution.sendRange(start, end, sink)))
        .isEqualTo(moves.subList(start, end));
  }

  @Property(seed = "8", tries = 60)
  void theMiddleOfAHugeSolutionReplays(
      @ForAll("huge") Solution solution, @ForAll("anywhere") BigInteger place) {
    BigInteger window = BigInteger.valueOf(100);
    BigInteger start = place.mod(solution.size().subtract(window));
    BigInteger end = start.add(window);
    Model model = Model.of(solution.positionAfter(start));
    List<Move> moves = Moves.all(sink -> solution.sendRange(start, end, Sinks.both(model, sink)));
    assertThat(moves).hasSize(100).endsWith(solution.moveAt(end.subtract(ONE)));
    assertThat(solution.positionAfter(end)).hasToString(model.toString());
    assertThat(solution.positionAfter(solution.size())).isEqualTo(solution.goal());
    assertThat(solution.stream().limit(50).toList()).isEqualTo(Moves.first(50, solution::sendTo));
  }

  @Test
  void iteratesASolutionThatSeldomRepeatsItself() {
    Solution solution = Hanoi.frameStewart(1000, A, C, 6);
    assertThat(solution.stream().toList()).isEqualTo(Moves.all(solution::sendTo));
  }

  @Test
  void aSpliteratorGivesEachMoveOnce() {
    Solution solution = Hanoi.solution(12, A, C);
    Spliterator<Move> moves = solution.spliterator();
    List<Move> seen = new ArrayList<>();
    assertThat(moves.tryAdvance(seen::add)).isTrue();
    moves.forEachRemaining(seen::add);
    assertThat(moves.tryAdvance(seen::add)).isFalse();
    assertThat(moves.estimateSize()).isZero();
    assertThat(seen).isEqualTo(Moves.all(solution::sendTo));
  }

  @Test
  void theLargestOf64DisksMovesInTheMiddle() {
    Solution solution = Hanoi.solution(64, A, C);
    assertThat(solution.moveAt(Long.MAX_VALUE)).isEqualTo(new Move(64, A, C));
    assertThat(solution.positionAfter(Long.MAX_VALUE).disksOn(B)).hasSize(63);
  }

  @Test
  void splitsEvenlyAlsoAfterAdvancing() {
    Spliterator<Move> second = Hanoi.solution(3, A, C).spliterator();
    List<Move> moves = new ArrayList<>();
    second.tryAdvance(moves::add);
    Spliterator<Move> first = second.trySplit();
    assertThat(List.of(first.getExactSizeIfKnown(), second.getExactSizeIfKnown())).containsOnly(3L);
    first.forEachRemaining(moves::add);
    second.forEachRemaining(moves::add);
    assertThat(Moves.brief(moves)).isEqualTo("1AC 2AB 1CB 3AC 1BA 2BC 1AC");
    assertThat(Hanoi.solution(1, A, C).spliterator().trySplit()).isNull();
  }

  @Test
  void sizesBeyondALongAreUnknownButStillSplit() {
    assertThat(Hanoi.solution(63, A, C).spliterator().getExactSizeIfKnown())
        .isEqualTo(Long.MAX_VALUE);
    Spliterator<Move> second = Hanoi.solution(64, A, C).spliterator();
    assertThat(second.trySplit().getExactSizeIfKnown()).isEqualTo(-1);
    List<Move> moves = new ArrayList<>();
    second.tryAdvance(moves::add);
    assertThat(moves).containsExactly(new Move(64, A, C));
    assertThat(Hanoi.solution(1000, A, C).stream().parallel().findFirst())
        .contains(new Move(1, A, B));
  }

  @Test
  void refusesIndexesOutOfRange() {
    Solution solution = Hanoi.solution(3, A, C);
    assertThat(solution).hasToString("7 moves from [3, 2, 1] [] [] to [] [] [3, 2, 1]");
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> solution.moveAt(7))
        .withMessage("index must be 0 to 6, but was 7");
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> solution.positionAfter(-1))
        .withMessage("moves must be 0 to 7, but was -1");
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> solution.sendRange(3, 2, NONE_EXPECTED))
        .withMessage("toIndex must be 3 to 7, but was 2");
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> solution.sendRange(-1, 2, NONE_EXPECTED))
        .withMessage("fromIndex must be 0 to 7, but was -1");
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> Hanoi.solution(0, A, C).moveAt(0))
        .withMessage("index was 0, but there are no moves");
    Iterator<Move> none = Hanoi.solution(0, A, C).iterator();
    assertThatThrownBy(none::next).isInstanceOf(NoSuchElementException.class);
  }

  @Test
  void aSkipBeyondALongIsSequentialWhereverItStands() {
    Solution legend = Hanoi.solution(64, A, C);
    assertThat(legend.stream().parallel().map(Move::disk).isParallel()).isTrue();
    assertThat(legend.stream().mapToInt(Move::disk).skip(3).parallel().limit(5).toArray())
        .containsExactly(3, 1, 2, 1, 4);
    assertThat(legend.stream().spliterator().getExactSizeIfKnown()).isEqualTo(-1);
    assertThatIllegalArgumentException().isThrownBy(() -> legend.stream().skip(-1));
  }

  @Test
  void aStreamBeyondALongIsEqualOnlyToItself() {
    Solution legend = Hanoi.solution(64, A, C);
    List<Object> streams =
        List.of(legend.stream(), legend.stream(), legend.stream().mapToInt(Move::disk));
    assertThat(streams.stream().map(streams::indexOf)).containsExactly(0, 1, 2);
  }
}
