package org.hanoi.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.grade.Answers.brief;
import static org.hanoi.grade.Answers.grader;
import static org.hanoi.grade.Answers.optimal;
import static org.hanoi.grade.Answers.spell;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.hanoi.Board;
import org.hanoi.Hanoi;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.Solution;
import org.hanoi.text.Notation;

class GraderPropertiesTest {
  private static final List<PegId> PEGS = List.of(PegId.values());
  private static final List<String> PATTERNS =
      List.of("Move disk %d from peg %F to peg %T.", "%d %F -> %T", "%d %f %t", "[%d, %f, %t],");
  private static final List<String> AWKWARD_NAMES =
      List.of(
          "from",
          "to",
          "via",
          "peg",
          "disk",
          "move",
          "the",
          "source",
          "0",
          "7",
          "007",
          "-1",
          "1st",
          "Peg 1",
          "Peg 10",
          "left tower",
          "a\"b",
          "c\\d",
          "x,y",
          "#1",
          "<b>",
          "{to}",
          "Süd",
          "左",
          "🔴",
          "C",
          "A'",
          "[q]");
  private static final List<String> FRAGMENTS =
      List.of(
          ("Move ,disk ,from ,to ,peg ,A,B ,C,0,1,2 ,3,->,-,[,],(,),{,},moves = [[,\n,\n,\t,|,;,:,"
                  + ".,...,#,/*,\",<br>,Step ,Enter ,from;to\n,[] ,[2] , ,\uD83D,source")
              .split(",", -1));

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  @Property(seed = "12", tries = 400)
  void whatTheNotationsWriteReadsBack(
      @ForAll @IntRange(max = 6) int n,
      @ForAll @IntRange(min = 3, max = 8) int pegs,
      @ForAll long seed) {
    Random random = new Random(seed);
    Solution solution =
        pegs <= 5
            ? Hanoi.shortestPath(Position.random(n, 3, random), Position.random(n, 3, random))
            : Hanoi.frameStewart(2 * n, PegId.B, PegId.D, 4 + random.nextInt(5));
    int pegCount = solution.start().pegs().size();
    List<String> shuffled = new ArrayList<>(AWKWARD_NAMES);
    Collections.shuffle(shuffled, random);
    String[] names = shuffled.subList(0, pegCount).toArray(String[]::new);
    Grader grader = Grader.of(solution.start(), solution.goal()).withMovesKept();
    Grader fromZero = grader.withPegNames("01234567".substring(0, pegCount).split("", pegCount));
    for (Notation notation :
        List.of(Notation.SENTENCE, Notation.PAIRS, Notation.TRIPLES, Notation.STATES)) {
      assertReadsBack(notation.equals(Notation.TRIPLES) ? fromZero : grader, notation, solution);
      assertReadsBack(grader.withPegNames(names), notation.withPegNames(names), solution);
    }
  }

  private static void assertReadsBack(Grader grader, Notation notation, Solution solution) {
    String text = notation.format(solution);
    Verdict verdict = grader.grade(text);
    assertThat(verdict.outcome()).as("%s%s", text, verdict).isEqualTo(Verdict.Outcome.OPTIMAL);
    assertThat(verdict.moves()).isEqualTo(solution.stream().toList());
  }

  @Property(seed = "13", tries = 300)
  void arbitraryBytesGiveAVerdict(@ForAll byte[] bytes) throws IOException {
    assertConsistent(grader(3).withMovesKept().grade(new ByteArrayInputStream(bytes)));
  }

  @Property(seed = "14", tries = 3000)
  void arbitraryPiecesOfAnswersGiveAVerdict(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(40); i > 0; i--) {
      text.append(random.nextInt(9) == 0 ? "," : pick(FRAGMENTS, random));
    }
    assertConsistent(grader(3).withMovesKept().grade(text));
  }

  private static void assertConsistent(Verdict verdict) {
    assertThat(verdict.explanation()).isNotBlank().doesNotContainPattern("[\\p{Cc}\\p{Cs}]");
    Board board = Board.of(Position.tower(3, PegId.A));
    verdict.moves().stream()
        .limit(verdict.legalMoves())
        .forEach(move -> board.accept(move.disk(), move.from(), move.to()));
    assertThat(verdict.position()).isEqualTo(board.position());
  }

  @Property(seed = "15", tries = 500)
  void decorationNeverChangesAVerdict(
      @ForAll @IntRange(min = 1, max = 4) int n, @ForAll long seed) {
    Random random = new Random(seed);
    List<Move> moves = random.nextBoolean() ? withRandomMove(optimal(n), n, random) : optimal(n);
    String plain = spell(moves, pick(PATTERNS, random), "\n");
    String lineEnd = pick(List.of("\n", "\r\n", "\r", "<br/>\n", "\n\n"), random);
    StringBuilder decorated =
        new StringBuilder(pick(List.of("", "\uFEFF", "Hanoi\n", "```\n", "## Moves\n"), random));
    int step = 0;
    for (String line : plain.lines().toList()) {
      step++;
      decorated
          .append(pick(List.of("", " ", "- ", "* ", step + ". ", "Step " + step + ": "), random))
          .append(pick(List.of(line, "**" + line + "**", "`" + line + "`"), random))
          .append(pick(List.of("", " ", " # A -> B", " // ok", "\n# note"), random))
          .append(lineEnd);
    }
    decorated.append(pick(List.of("", "```", "Done in 7 moves"), random));
    Verdict expected = grader(n).grade(plain);
    Verdict actual = grader(n).grade(decorated);
    assertThat(actual.outcome()).as("%s", decorated).isEqualTo(expected.outcome());
    assertThat(actual.legalMoves()).isEqualTo(expected.legalMoves());
    assertThat(actual.position()).isEqualTo(expected.position());
  }

  @Property(seed = "16", tries = 500)
  void corruptingOneMoveNeverStaysOptimal(
      @ForAll @IntRange(min = 1, max = 5) int n, @ForAll long seed) {
    Random random = new Random(seed);
    List<Move> moves = withRandomMove(optimal(n), n + 1, random);
    Assume.that(!moves.equals(optimal(n)));
    assertThat(brief(grader(n).grade(spell(moves, pick(PATTERNS, random), "\n"))))
        .doesNotStartWith("OPTIMAL");
  }

  private static List<Move> withRandomMove(List<Move> moves, int disks, Random random) {
    List<Move> changed = new ArrayList<>(moves);
    changed.set(random.nextInt(moves.size()), randomMove(disks, random));
    return changed;
  }

  private static Move randomMove(int disks, Random random) {
    return new Move(
        1 + random.nextInt(disks), PEGS.get(random.nextInt(3)), PEGS.get(random.nextInt(4)));
  }
}
