package org.hanoi.grade;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.C;
import static org.hanoi.grade.Answers.judge;
import static org.hanoi.grade.Answers.spell;

import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hanoi.Model;
import org.hanoi.Move;
import org.hanoi.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Compares the reader with the released one, whose jar -Dreleased names. The model is the judge.
 */
class NothingLostTest {
  private static final List<String> TITLES =
      List.of(
          "",
          "",
          "Towers of Hanoi\n",
          "Enter number of disks: ",
          "Enter n: 3\n",
          "3\n",
          "Move 3 disks from A to C\n",
          "Solving from A to C:\n",
          "From A to C:\n",
          "Goal: A -> C\n",
          "Pegs: A, B, C\n",
          "A B C\n",
          "Here is how it goes.\n\n",
          "Start: [3, 2, 1] [] []\n",
          "```\n",
          "Moves:\n",
          "Part A\n",
          "Start -> Finish\n",
          "=========\n",
          "Lab 2 - 2026-12-25 09:15\n",
          "The pegs are numbered 1 to 3 here.\n",
          "We go from A to C with B as the spare.\n",
          "Move the disk from the source peg to the target peg\n",
          "Format: (disk, from, to)\n",
          "n = 3\n",
          "Hi\n",
          "Output:\n");
  private static final List<String> ENDINGS =
      List.of(
          "",
          "",
          "\n",
          "\nDone",
          "\nOK",
          "\nNone",
          "\n7",
          "\nTotal moves: 7",
          "\nAll disks moved from A to C.",
          "\n```",
          "\n3 ms",
          "\nFinal: [] [] [3, 2, 1]",
          "\nThat takes us from A to C as required.",
          "\nTime: 0.01 s",
          "\nPress any key . . .",
          "\nFinished at 09:15:02",
          "\nPeg C: [3, 2, 1]",
          "\nSolved?",
          "\nA: []\nB: []\nC: [3, 2, 1]");

  /**
   * Each line takes the next pattern in turn, so two patterns make a base case worded its own way.
   */
  record Style(List<String> patterns, String title, String ending) {
    String write(List<Move> moves) {
      return IntStream.range(0, moves.size())
          .mapToObj(
              i ->
                  spell(
                      moves.subList(i, i + 1),
                      patterns.get(i % patterns.size()).replace("%n", "" + (i + 1)),
                      ""))
          .collect(joining("\n", title, ending));
    }

    /** Among words, "3 2" may be the disks on a peg, and then a refusal is the true answer. */
    boolean mixesInBareNumbers() {
      return patterns.size() > 1
          && patterns.stream().anyMatch(each -> each.matches("(?s)(%[ndft]|[^%a-zA-Z>])*"));
    }

    /** Returns the moves as the text gives them: where it names no disk, the top one moves. */
    List<Move> asWritten(Answers.Answer answer) {
      Model model = Model.tower(answer.disks(), A, 3);
      List<Move> moves = new ArrayList<>();
      for (Move move : answer.moves()) {
        boolean named = patterns.get(moves.size() % patterns.size()).contains("%d");
        moves.add(named ? move : new Move(model.top(move.from()), move.from(), move.to()));
        Move last = moves.get(moves.size() - 1);
        if (model.objection(last.disk(), last.from(), last.to()).isPresent()) {
          break;
        }
        model.accept(last);
      }
      return moves;
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "released", matches = ".+")
  void whatTheReleaseGradedRightlyKeepsItsVerdict() throws Exception {
    URL[] jar = {Path.of(System.getProperty("released")).toUri().toURL()};
    try (URLClassLoader release = new URLClassLoader(jar, null)) {
      Random random = new Random(10);
      List<String> lost = new ArrayList<>();
      int right = 0;
      for (int i = 0; i < 30_000; i++) {
        Answers.Answer answer = Answers.random(4, random);
        List<String> patterns =
            Stream.generate(() -> pick(SpellingsTest.SPELLINGS, random))
                .limit(answer.moves().size() > 3 && random.nextInt(3) == 0 ? 2 : 1)
                .toList();
        Style style = new Style(patterns, pick(TITLES, random), pick(ENDINGS, random));
        String text = style.write(answer.moves());
        String truth = judge(answer.disks(), style.asWritten(answer), true);
        if (grade(release, answer.disks(), text).equals(truth)) {
          right++;
          String now = Answers.brief(Answers.grader(answer.disks()).grade(text));
          if (!now.equals(truth) && !(now.startsWith("UNREADABLE") && style.mixesInBareNumbers())) {
            lost.add(
                answer.disks()
                    + " disks, "
                    + truth
                    + ", now "
                    + now
                    + ": "
                    + text.replace('\n', '~'));
          }
        }
      }
      assertThat(right).isGreaterThan(20_000);
      assertThat(lost).isEmpty();
    }
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String grade(ClassLoader release, int disks, String text) throws Exception {
    Class<?> position = release.loadClass("org.hanoi.Position");
    Method parse = position.getMethod("parse", String.class);
    Class<?> graderClass = release.loadClass("org.hanoi.grade.Grader");
    Object grader =
        graderClass
            .getMethod("of", position, position)
            .invoke(
                null,
                parse.invoke(null, Position.tower(disks, A).toString()),
                parse.invoke(null, Position.tower(disks, C).toString()));
    Object verdict = graderClass.getMethod("grade", CharSequence.class).invoke(grader, text);
    return verdict.getClass().getMethod("outcome").invoke(verdict)
        + " "
        + verdict.getClass().getMethod("legalMoves").invoke(verdict);
  }
}
