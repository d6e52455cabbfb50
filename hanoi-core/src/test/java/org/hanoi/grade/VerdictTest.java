package org.hanoi.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;
import static org.hanoi.PegId.D;
import static org.hanoi.grade.Answers.brief;
import static org.hanoi.grade.Answers.grader;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.hanoi.Fault;
import org.hanoi.Hanoi;
import org.hanoi.IllegalMoveException;
import org.hanoi.Move;
import org.hanoi.Peg;
import org.hanoi.Position;
import org.hanoi.Variant;
import org.hanoi.grade.Verdict.Mistake;
import org.hanoi.grade.Verdict.Problem;
import org.hanoi.grade.Verdict.WastedMove;
import org.junit.jupiter.api.Test;

class VerdictTest {
  @Test
  void anIllegalAnswerIsExplainedInItsOwnNames() {
    Verdict verdict = grader(3).withMovesKept().grade("\nleft -> middle\nleft -> middle\n");
    Problem problem = verdict.problem().orElseThrow();
    assertThat(problem.moveNumber()).isEqualTo(2);
    assertThat(problem.line()).hasValue(3);
    assertThat(problem.fault()).contains(new Fault(Fault.Reason.LARGER_ON_SMALLER, 2, B, 1));
    assertThat(verdict.isSolved()).isFalse();
    assertThat(verdict.optimum()).isEqualTo(7);
    assertThat(verdict.movesStillNeeded()).contains(BigInteger.valueOf(7));
    assertThat(verdict.firstWastedMove())
        .contains(new WastedMove(1, new Move(1, A, B), Optional.of(new Move(1, A, C))));
    assertThat(verdict.moves()).containsExactly(new Move(1, A, B), new Move(2, A, B));
    assertThat(verdict)
        .hasToString(
            "ILLEGAL: Move 2 (line 3) is illegal: cannot put disk 2 on the smaller disk 1 on peg"
                + " middle. The position was [3, 2] on peg left, [1] on peg middle and nothing on peg right"
                + " after 1 legal move; the optimum is 7."
                + " The first wasted move was move 1 (disk 1 from left to middle); better was disk"
                + " 1 from left to right. The goal is still 7 moves away.");
  }

  @Test
  void disksFromZeroAreExplainedFromZero() {
    assertThat(grader(2).grade("disk 0: a -> b\ndisk 2: a -> c").explanation())
        .contains(
            "cannot take disk 2 from peg a, where disk 1 is on top (the disks are 0 to 1)",
            "[1] on peg a, [0] on peg b",
            "counted from 0");
    assertThat(grader(2).grade("disk 2: a -> c").explanation()).contains("disk 1 is on top. ");
  }

  @Test
  void movesPastTheGoalAreWasted() {
    Verdict verdict = grader(1).grade("1 3\n3 2\n2 3");
    assertThat(verdict.isSolved()).isTrue();
    assertThat(verdict.explanation())
        .isEqualTo(
            "Solved in 3 moves; the optimum is 1. The first wasted move was move 2 (disk 1 from 3"
                + " to 2); the goal was already reached.");
    assertThat(grader(1).grade("1 3\n3 3").isSolved()).isFalse();
  }

  @Test
  void eitherOfTwoTiedPathsIsOptimal() {
    Grader grader = Grader.of(Position.parse("[2] [] [1]"), Position.parse("[1] [] [2]"));
    for (String answer : new String[] {"CB AC BA", "AB CA BC"}) {
      assertThat(brief(grader.grade(answer))).isEqualTo("OPTIMAL 3");
      assertThat(grader.grade(answer).firstWastedMove()).isEmpty();
    }
    assertThat(grader.grade("AB CB").firstWastedMove())
        .contains(new WastedMove(2, new Move(1, C, B), Optional.of(new Move(1, C, A))));
  }

  @Test
  void namesTheClassicMistakes() {
    Verdict swapped = grader(2).grade("AC AB CB");
    assertThat(swapped.mistakes()).containsExactly(Mistake.values());
    assertThat(swapped.explanation())
        .startsWith("The tower is on the wrong peg: B instead of C. Target and spare are swapped")
        .contains(
            "Not solved: the answer ends with nothing on peg A, [2, 1] on peg B and nothing on peg C after 3 moves");
    assertThat(grader(1).grade("AC CB").mistakes()).containsExactly(Mistake.TOWER_ON_WRONG_PEG);
    assertThat(grader(1).grade("AB BA").mistakes()).isEmpty();
    assertThat(grader(1).grade("AC").mistakes()).isEmpty();
    assertThat(grader(2).grade("AC").mistakes()).isEmpty();
  }

  @Test
  void morePegsHaveAnOptimumButNoHints() {
    Verdict four = Grader.of(Position.tower(1, A, 4), Position.tower(1, D, 4)).grade("1 2");
    assertThat(four.movesStillNeeded()).isEmpty();
    assertThat(four.firstWastedMove()).isEmpty();
    assertThat(four.mistakes()).containsExactly(Mistake.TOWER_ON_WRONG_PEG);
    assertThat(four.explanation()).contains("the optimum is 1");
    Grader five = Grader.of(Position.tower(1, A, 5), Position.tower(1, D, 5));
    assertThat(five.grade("AD").explanation()).isEqualTo("Solved in 1 move; the best known is 1.");
    assertThat(brief(five.grade("left -> D"))).isEqualTo("UNREADABLE 0 UNKNOWN_PEG line 1");
    assertThat(Grader.of(Position.tower(2, A, 5), Position.tower(2, A, 5)).grade("").optimum())
        .isZero();
  }

  @Test
  void tallPegsAreShortened() {
    assertThat(grader(1000).grade("A -> B").explanation())
        .contains("[1000, ..., 3, 2] on peg A, [1] on peg B");
  }

  @Test
  void theRangeOfDisksIsGivenOnlyForADiskOutsideIt() {
    assertThat(grader(2).grade("3 A B").explanation()).contains("(the disks are 1 to 2)");
    assertThat(grader(2).grade("2 A B").explanation()).doesNotContain("the disks are");
    assertThat(grader(2).grade("1 A B\n1 A C").explanation()).doesNotContain("the disks are");
  }

  @Test
  void anAttemptStopsAtItsFirstFaultForGood() {
    Attempt attempt = grader(2).withPegNames("x", "y", "z").begin();
    attempt.accept(1, A, B);
    assertThat(brief(attempt.verdict())).isEqualTo("UNFINISHED 1");
    assertThatThrownBy(() -> attempt.move(A, D)).isInstanceOf(IllegalMoveException.class);
    assertThatThrownBy(() -> attempt.move(A, C)).isInstanceOf(IllegalMoveException.class);
    assertThatThrownBy(() -> attempt.accept(2, A, C)).isInstanceOf(IllegalMoveException.class);
    assertThat(brief(attempt.verdict())).isEqualTo("ILLEGAL 1");
    assertThat(attempt.verdict().explanation())
        .startsWith("Move 2 is illegal: there is no peg D on this board.");
    assertThatIllegalStateException().isThrownBy(attempt.verdict()::moves);
  }

  @Test
  void anAttemptStopsARunaway() {
    Attempt attempt = grader(3).begin();
    assertThatIllegalStateException()
        .isThrownBy(
            () -> {
              for (int i = 0; i < 600_000; i++) {
                attempt.move(A, B);
                attempt.move(B, A);
              }
            })
        .withMessageContaining("limit of 1,000,000 moves");
    assertThat(brief(attempt.verdict())).isEqualTo("UNFINISHED 1000000");
  }

  @Test
  void theLimitGrowsWithThePuzzleAndCanBeSet() {
    Attempt attempt = grader(20).begin();
    Hanoi.solve(20, A, C, B, attempt);
    Hanoi.solve(20, C, A, B, attempt);
    Hanoi.solve(20, A, C, B, attempt);
    Hanoi.solve(20, C, A, B, attempt);
    assertThatIllegalStateException()
        .isThrownBy(() -> attempt.move(A, B))
        .withMessageContaining("4,194,300");
    Grader oneMove = grader(1).withMoveLimit(1);
    assertThat(brief(oneMove.grade("AC"))).isEqualTo("OPTIMAL 1");
    assertThat(brief(oneMove.grade("AC CA"))).isEqualTo("UNFINISHED 1");
    assertThat(oneMove.grade("AC CA").explanation()).startsWith("Stopped at move 2 (line 1)");
    assertThat(brief(grader(0).withMoveLimit(0).grade(""))).isEqualTo("OPTIMAL 0");
  }

  @Test
  void refusesPuzzlesAndSettingsThatMakeNoSense() {
    Position four = Position.tower(2, A, 4);
    assertRefused(() -> Grader.of(four, Position.tower(2, A)), "2 disks on 4 pegs and 2 on 3");
    assertRefused(() -> Grader.of(four, Position.tower(3, A, 4)), "same disks and pegs");
    assertRefused(() -> Grader.of(four, Position.parse("[2] [1] [] []")), "must both be towers");
    assertRefused(() -> grader(2).withMoveLimit(-1), "0 or more, but was -1");
    assertRefused(() -> grader(2).withPegNames("a", "b", "c", "d"), "3 peg names, but were 4");
    assertRefused(() -> grader(2).withPegNames("a", "b", "A"), "repeated");
    assertRefused(() -> grader(2).withPegNames("a", "b", "->"), "more than punctuation");
    assertRefused(() -> grader(2).withPegNames("a", "b", "c".repeat(101)), "at most 100");
  }

  private static void assertRefused(Runnable action, String cause) {
    assertThatIllegalArgumentException().isThrownBy(action::run).withMessageContaining(cause);
  }

  @Test
  void declaredNamesReplaceTheUsualOnes() {
    assertThat(grader(1).withPegNames("0", "1", "2").grade("A -> C").explanation())
        .contains("\"A\" is an unknown peg (the pegs are 0, 1, 2)");
  }

  @Test
  void aMistakeMustExplainTheWholeAnswer() {
    for (String answer : List.of("A B\nA C\n", "A B\nA Z\n", "[[1, 1, 2], [1, 2")) {
      assertThat(grader(1).grade(answer).mistakes()).isEmpty();
    }
    assertThat(grader(1).withMoveLimit(1).grade("AB BC").explanation())
        .doesNotContain("swapped", "wrong peg");
  }

  @Test
  void runCatchesOnlyItsOwnStops() {
    assertThat(brief(grader(1).run(attempt -> attempt.move(B, A)))).isEqualTo("ILLEGAL 0");
    assertThat(brief(grader(1).withMoveLimit(0).run(attempt -> attempt.move(A, B))))
        .isEqualTo("UNFINISHED 0");
    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                grader(1)
                    .run(
                        attempt -> {
                          attempt.move(A, C);
                          throw new IllegalStateException("mine");
                        }))
        .withMessage("mine");
    assertThatThrownBy(() -> grader(1).run(attempt -> Peg.empty(A).pop()))
        .isInstanceOf(IllegalMoveException.class);
  }

  @Test
  void aForbiddenMoveIsIllegalWithoutAFault() {
    Grader grader =
        Grader.of(Position.tower(1, A), Position.tower(1, C), Variant.adjacent(3)).withMovesKept();
    for (Verdict verdict :
        List.of(grader.grade("left -> right"), grader.grade("disk 1: left -> right"))) {
      assertThat(brief(verdict)).isEqualTo("ILLEGAL 0");
      assertThat(verdict.problem().orElseThrow().fault()).isEmpty();
      assertThat(verdict.moves()).containsExactly(new Move(1, A, C));
      assertThat(verdict.explanation())
          .contains(
              "from peg left to peg right: only moves to a neighbouring peg are allowed",
              "the optimum is 2");
    }
    assertThat(brief(grader.run(attempt -> attempt.move(A, C)))).isEqualTo("ILLEGAL 0");
    assertThat(grader.grade("AB BC").explanation())
        .isEqualTo("Solved in 2 moves; the optimum is 2.");
  }

  @Test
  void underAVariantAnEqualCountIsNoSwap() {
    Grader grader = Grader.of(Position.tower(1, B), Position.tower(1, C), Variant.adjacent(3));
    assertThat(grader.grade("BA").mistakes()).containsExactly(Mistake.TOWER_ON_WRONG_PEG);
  }

  @Test
  void withAVariantEverythingIsExactOnAnyPegs() {
    Verdict verdict =
        Grader.of(Position.parse("[2] [1] [] [] []"), Position.tower(2, D, 5), Variant.classic(5))
            .grade("BC");
    assertThat(verdict.firstWastedMove())
        .contains(new WastedMove(1, new Move(1, B, C), Optional.of(new Move(2, A, D))));
    assertThat(verdict.movesStillNeeded()).contains(BigInteger.TWO);
    assertThat(verdict.explanation()).contains("the optimum is 2");
    assertRefused(
        () -> Grader.of(Position.tower(2, A), Position.tower(3, A), Variant.cyclic(3)),
        "same disks and pegs");
  }
}
