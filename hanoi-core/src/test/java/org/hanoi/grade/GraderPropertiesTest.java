package org.hanoi.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.PegId.A;
import static org.hanoi.grade.Answers.brief;
import static org.hanoi.grade.Answers.grader;
import static org.hanoi.grade.Answers.judge;
import static org.hanoi.grade.Answers.spell;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.hanoi.Model;
import org.hanoi.Puzzles;
import org.hanoi.Solution;
import org.hanoi.text.Notation;

class GraderPropertiesTest {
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

  @Provide
  Arbitrary<Solution> solutions() {
    return Puzzles.solutions(0, 5);
  }

  @Provide
  Arbitrary<List<String>> awkwardNames() {
    return Arbitraries.shuffle(AWKWARD_NAMES);
  }

  @Provide
  Arbitrary<List<String>> fragments() {
    return Arbitraries.frequencyOf(
            List.of(Tuple.of(8, Arbitraries.of(FRAGMENTS)), Tuple.of(1, Arbitraries.just(","))))
        .list()
        .ofMaxSize(40);
  }

  @Provide
  Arbitrary<Answers.Answer> answers() {
    return Answers.answers(5);
  }

  @Provide
  Arbitrary<String> patterns() {
    return Arbitraries.of(PATTERNS);
  }

  @Property(seed = "12", tries = 400)
  void whatTheNotationsWriteReadsBack(
      @ForAll("solutions") Solution solution, @ForAll("awkwardNames") List<String> shuffled) {
    int pegCount = solution.start().pegs().size();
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
  void arbitraryPiecesOfAnswersGiveAVerdict(@ForAll("fragments") List<String> fragments) {
    assertConsistent(grader(3).withMovesKept().grade(String.join("", fragments)));
  }

  /** Whatever moves were read, the model must agree with what is said of them. */
  private static void assertConsistent(Verdict verdict) {
    assertThat(verdict.explanation()).isNotBlank().doesNotContainPattern("[\\p{Cc}\\p{Cs}]");
    String judged = judge(3, verdict.moves(), true);
    if (verdict.outcome() == Verdict.Outcome.UNREADABLE) {
      assertThat(judged).doesNotStartWith("ILLEGAL").endsWith(" " + verdict.legalMoves());
    } else {
      assertThat(brief(verdict)).isEqualTo(judged);
    }
    Model model = Model.tower(3, A, 3);
    verdict.moves().stream().limit(verdict.legalMoves()).forEach(model::accept);
    assertThat(verdict.position()).hasToString(model.toString());
  }

  /** Each has a %s for the line, and may have a %n for the step. */
  @Provide
  Arbitrary<List<String>> decorations() {
    return Combinators.combine(
            Arbitraries.of("", " ", "- ", "* ", "%n. ", "Step %n: "),
            Arbitraries.of("%s", "**%s**", "`%s`"),
            Arbitraries.of("", " ", " # A -> B", " // ok", "\n# note"))
        .as((before, line, after) -> before + line + after)
        .list()
        .ofMinSize(1)
        .ofMaxSize(8);
  }

  /** Each is what comes first, what ends a line and what comes last. */
  @Provide
  Arbitrary<List<String>> surroundings() {
    return Combinators.combine(
            Arbitraries.of("", "\uFEFF", "Hanoi\n", "```\n", "## Moves\n"),
            Arbitraries.of("\n", "\r\n", "\r", "<br/>\n", "\n\n"),
            Arbitraries.of("", "```", "Done in 7 moves"))
        .as((first, lineEnd, last) -> List.of(first, lineEnd, last));
  }

  @Property(seed = "15", tries = 500)
  void decorationNeverChangesAVerdict(
      @ForAll("answers") Answers.Answer answer,
      @ForAll("patterns") String pattern,
      @ForAll("decorations") List<String> decorations,
      @ForAll("surroundings") List<String> around) {
    String plain = spell(answer.moves(), pattern, "\n");
    StringBuilder decorated = new StringBuilder(around.get(0));
    int step = 0;
    for (String line : plain.lines().toList()) {
      String decoration = decorations.get(step++ % decorations.size());
      decorated
          .append(decoration.replace("%n", Integer.toString(step)).replace("%s", line))
          .append(around.get(1));
    }
    Verdict expected = grader(answer.disks()).grade(plain);
    Verdict actual = grader(answer.disks()).grade(decorated.append(around.get(2)));
    assertThat(actual.outcome()).as("%s", decorated).isEqualTo(expected.outcome());
    assertThat(actual.legalMoves()).isEqualTo(expected.legalMoves());
    assertThat(actual.position()).isEqualTo(expected.position());
  }

  @Property(seed = "16", tries = 1000)
  void aCorruptedAnswerGetsTheModelsVerdict(
      @ForAll("answers") Answers.Answer answer, @ForAll("patterns") String pattern) {
    // Bare disk numbers that count up could be steps.
    Assume.that(!pattern.startsWith("%d") || !spell(answer.moves(), "%d", " ").startsWith("1 2 3"));
    assertThat(brief(grader(answer.disks()).grade(spell(answer.moves(), pattern, "\n"))))
        .isEqualTo(judge(answer.disks(), answer.moves(), true));
  }
}
