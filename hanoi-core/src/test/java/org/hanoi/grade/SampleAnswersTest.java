package org.hanoi.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Grades each file that a folder's index.tsv lists. The labels here are model-labelled. */
class SampleAnswersTest {
  @TestFactory
  Stream<DynamicTest> forms() throws IOException {
    return tests(Path.of("src/test/resources/forms"), SampleAnswersTest::check);
  }

  @TestFactory
  Stream<DynamicTest> faults() throws IOException {
    return tests(Path.of("src/test/resources/faults"), SampleAnswersTest::checkBrief);
  }

  private interface Check {
    void run(Path folder, String[] cells) throws IOException;
  }

  private static void checkBrief(Path folder, String[] cells) throws IOException {
    Grader grader = Answers.grader(Integer.parseInt(cells[1]));
    if (!cells[2].equals("-")) {
      grader = grader.withPegNames(cells[2].split(",", -1));
    }
    Verdict verdict = grader.grade(Files.readString(folder.resolve(cells[0])));
    assertThat(Answers.brief(verdict)).as("%s: %s", cells[0], verdict).isEqualTo(cells[3]);
  }

  @TestFactory
  @EnabledIfSystemProperty(named = "answers", matches = ".+")
  Stream<DynamicTest> answersFromAnotherFolder() throws IOException {
    return tests(Path.of(System.getProperty("answers")), SampleAnswersTest::check);
  }

  private static Stream<DynamicTest> tests(Path folder, Check check) throws IOException {
    List<String> rows = Files.readAllLines(folder.resolve("index.tsv"));
    assertThat(rows).hasSizeGreaterThan(1);
    return rows.stream()
        .skip(1)
        .map(row -> row.split("\t", -1))
        .map(cells -> dynamicTest(cells[0], () -> check.run(folder, cells)));
  }

  private static void check(Path folder, String[] cells) throws IOException {
    int disks = Integer.parseInt(cells[1]);
    int pegs = Integer.parseInt(cells[2]);
    Grader grader =
        Grader.of(
            Position.tower(disks, PegId.of(cells[3].charAt(0)), pegs),
            Position.tower(disks, PegId.of(cells[4].charAt(0)), pegs));
    if (cells[5].equals("0")) {
      grader = grader.withPegNames("0", "1", "2");
    }
    try (InputStream answer = Files.newInputStream(folder.resolve(cells[0]))) {
      Verdict verdict = grader.grade(answer);
      assertThat(verdict.outcome() + " " + verdict.legalMoves())
          .as("%s: %s", cells[0], verdict)
          .isEqualTo(cells[6] + " " + cells[7]);
    }
  }
}
