package org.hanoi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;
import static org.hanoi.PegId.D;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.hanoi.grade.Grader;
import org.hanoi.grade.Verdict;
import org.hanoi.text.Notation;
import org.hanoi.view.ReplayPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerTest {
  private static List<Variant> allOnThreePegs() {
    List<String> directions = List.of("AB", "AC", "BA", "BC", "CA", "CB");
    List<Variant> variants = new ArrayList<>();
    for (int banned = 0; banned < 64; banned++) {
      try {
        Variant variant = Variant.classic(3);
        for (int i = 0; i < 6; i++) {
          String way = directions.get(i);
          variant =
              (banned >> i & 1) == 0
                  ? variant
                  : variant.forbidding(PegId.of(way.charAt(0)), PegId.of(way.charAt(1)));
        }
        variants.add(variant);
      } catch (IllegalArgumentException cutsAPegOff) {
        // Counted below.
      }
    }
    return variants;
  }

  @Test
  void everyThreePegVariantAgreesWithTheSearch() {
    assertThat(allOnThreePegs()).hasSize(18).doesNotHaveDuplicates();
    for (Variant variant : allOnThreePegs()) {
      for (int disks = 0; disks <= 4; disks++) {
        Search search = new Search(disks, 3);
        for (int goal = 0; goal < search.states(); goal++) {
          assertAgrees(search, goal, variant);
        }
      }
    }
  }

  /** The way back under the mirrored rules is as long as the way there. */
  private static void assertAgrees(Search search, int goal, Variant variant) {
    int[] distances =
        search.distancesFrom(goal, (from, to) -> variant.allows(/* from= */ to, /* to= */ from));
    Planner planner = Planner.to(search.position(goal), variant);
    int[] played = new int[distances.length];
    for (int start = 0; start < distances.length; start++) {
      Position position = search.position(start);
      Model model = Model.of(position);
      for (Move move : Moves.all(planner.pathFrom(position)::sendTo)) {
        model.accept(move);
        played[start] += variant.allows(move.from(), move.to()) ? 1 : 1000;
      }
      assertThat(model).hasToString(search.position(goal).toString());
      assertThat(planner.distanceFrom(position).intValueExact()).isEqualTo(distances[start]);
    }
    assertThat(played).isEqualTo(distances);
  }

  /** Short parts are stored and replayed, and moveAt does not use them. */
  @Property(seed = "44", tries = 30)
  void aLongRouteIsSentAsItIsSought(@ForAll long seed) {
    Random random = new Random(seed);
    Variant variant =
        List.of(
                Variant.adjacent(3),
                Variant.cyclic(3),
                Variant.classic(3).forbidding(PegId.A, PegId.C))
            .get(random.nextInt(3));
    Search search = new Search(9, 3);
    Solution path =
        Planner.to(search.position(random.nextInt(search.states())), variant)
            .pathFrom(search.position(random.nextInt(search.states())));
    assertThat(Moves.all(path::sendTo))
        .isEqualTo(IntStream.range(0, path.size().intValueExact()).mapToObj(path::moveAt).toList());
  }

  @Property(seed = "46", tries = 30)
  void seekingSkipsWholeLegsAndLandsWherePlayingDoes(@ForAll long seed) {
    Random random = new Random(seed);
    Variant variant = allOnThreePegs().get(random.nextInt(18));
    Solution path =
        Planner.to(Position.random(5, 3, random), variant).pathFrom(Position.random(5, 3, random));
    Model model = Model.of(path.start());
    long made = 0;
    for (Move move : path) {
      model.accept(move);
      assertThat(model).hasToString(path.positionAfter(++made).toString());
    }
  }

  record Case(int pegs, Variant variant, int goal) {}

  @Provide
  Arbitrary<Case> cases() {
    return Puzzles.between(4, 5)
        .flatMap(
            pegs ->
                Combinators.combine(Puzzles.variants(pegs), Puzzles.between(0, 255))
                    .as((variant, goal) -> new Case(pegs, variant, goal)));
  }

  @Property(seed = "40", tries = 60)
  void randomVariantsOnMorePegsAgreeWithTheSearch(@ForAll("cases") Case drawn) {
    assertAgrees(new Search(4, drawn.pegs), drawn.goal, drawn.variant);
  }

  @Provide
  Arbitrary<Solution> plans() {
    return Combinators.combine(Puzzles.between(0, 5), Puzzles.between(3, 6)).flatAs(Puzzles::plans);
  }

  @Property(seed = "41")
  void hintsReachTheGoalInTheStatedDistance(@ForAll("plans") Solution plan) {
    Planner planner = Planner.to(plan.goal(), plan.variant());
    Board board = Board.of(plan.start(), plan.variant());
    for (int left = plan.size().intValueExact(); left > 0; left--) {
      Move hint = planner.hint(board.position()).orElseThrow();
      board.accept(hint.disk(), hint.from(), hint.to());
    }
    assertThat(board.position()).isEqualTo(plan.goal());
    assertThat(planner.hint(plan.goal())).isEmpty();
  }

  @Property(seed = "42")
  void whatIsWrittenGradesAsOptimal(@ForAll("plans") Solution plan) {
    Grader grader = Grader.of(plan.start(), plan.goal(), plan.variant());
    for (Notation notation :
        List.of(Notation.SENTENCE, Notation.PAIRS, Notation.TRIPLES, Notation.STATES)) {
      Verdict verdict = grader.withNotation(notation).grade(notation.format(plan));
      assertThat(verdict.outcome()).isEqualTo(Verdict.Outcome.OPTIMAL);
      assertThat(verdict.firstWastedMove()).isEmpty();
    }
  }

  private static List<Integer> counts(
      Variant variant, int pegs, PegId from, PegId to, int mostDisks) {
    return IntStream.rangeClosed(1, mostDisks)
        .mapToObj(
            n ->
                Planner.to(Position.tower(n, to, pegs), variant)
                    .distanceFrom(Position.tower(n, from, pegs))
                    .intValueExact())
        .toList();
  }

  /** The four-peg rows are OEIS A007664, A160002, A338089 and A291876. */
  @Test
  void towersTakeTheKnownCounts() {
    assertThat(counts(Variant.cyclic(3), 3, A, B, 8))
        .containsExactly(1, 5, 15, 43, 119, 327, 895, 2447);
    assertThat(counts(Variant.cyclic(3), 3, A, C, 8))
        .containsExactly(2, 7, 21, 59, 163, 447, 1223, 3343);
    assertThat(counts(Variant.classic(3).forbidding(A, C), 3, A, C, 8))
        .containsExactly(2, 7, 19, 47, 113, 267, 629, 1475);
    assertThat(counts(Variant.classic(4), 4, A, D, 9))
        .containsExactly(1, 3, 5, 9, 13, 17, 25, 33, 41);
    assertThat(counts(Variant.adjacent(4), 4, A, D, 7)).containsExactly(3, 10, 19, 34, 57, 88, 123);
    assertThat(counts(Variant.cyclic(4), 4, A, D, 7)).containsExactly(3, 10, 21, 40, 75, 134, 233);
    Variant star =
        Variant.classic(4)
            .forbidding(B, C)
            .forbidding(C, B)
            .forbidding(B, D)
            .forbidding(D, B)
            .forbidding(C, D)
            .forbidding(D, C);
    assertThat(counts(star, 4, B, C, 7)).containsExactly(2, 6, 12, 20, 32, 48, 66);
    assertThat(
            Planner.to(Position.tower(64, B), Variant.cyclic(3))
                .distanceFrom(Position.tower(64, A)))
        .isEqualTo("6794844633546937470713593855");
    assertThat(
            Planner.to(Position.tower(1000, C), Variant.adjacent(3))
                .distanceFrom(Position.tower(1000, A)))
        .isEqualTo(BigInteger.valueOf(3).pow(1000).subtract(BigInteger.ONE));
  }

  @Test
  void aVariantsTowerIsNotWrittenAsTheClassicOne() {
    Solution adjacent =
        Planner.to(Position.tower(4, C), Variant.adjacent(3)).pathFrom(Position.tower(4, A));
    assertThat(Notation.SENTENCE.format(adjacent)).hasLineCount(80).doesNotContain("A to peg C");
    assertThat(ReplayPage.of(adjacent).toHtml())
        .contains("\"stacks\":[]", "The rule: only moves to a neighbouring peg are allowed.");
  }

  @ParameterizedTest
  @CsvSource({"4,12", "5,10", "6,9", "7,8", "8,8"})
  void oneDiskTooManyIsRefused(int pegs, int most) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Planner.to(Position.tower(most + 1, A, pegs)))
        .withMessageContainingAll(
            "0 to " + most + " disks", "on " + pegs + " pegs", "frameStewart");
  }

  @Test
  void anInterruptStopsTheSearch() {
    Thread.currentThread().interrupt();
    try {
      assertThatExceptionOfType(CancellationException.class)
          .isThrownBy(() -> Planner.to(Position.tower(12, A, 4)));
      assertThat(Thread.currentThread().isInterrupted()).isTrue();
    } finally {
      Thread.interrupted();
    }
  }
}
