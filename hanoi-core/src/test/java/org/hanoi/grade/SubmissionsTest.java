package org.hanoi.grade;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.hanoi.PegId;
import org.hanoi.Variant;
import org.hanoi.grade.Diagnosis.Part;
import org.hanoi.text.Notation;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;

@Tag("slow")
class SubmissionsTest {
  @ParameterizedTest
  @CsvFileSource(resources = "/submissions/index.tsv", delimiter = '\t', numLinesToSkip = 1)
  void eachGetsItsVerdictAndParts(ArgumentsAccessor row) throws Exception {
    Assignment assignment =
        assignment(row.getString(1), row.getString(2), row.getString(3), row.getString(4));
    Path source = Path.of("src/test/resources/submissions", row.getString(0));
    if (row.getString(5).equals("REFUSED")) {
      assertThatThrownBy(() -> assignment.check(source)).isInstanceOf(SubmissionException.class);
      return;
    }
    Diagnosis diagnosis = assignment.check(source);
    assertThat(
            diagnosis.passed() ? "PASS" : "FAIL " + diagnosis.smallestFailingDisks().orElseThrow())
        .as("%s", diagnosis)
        .isEqualTo(row.getString(5));
    String parts = diagnosis.faultyParts().stream().map(Part::name).collect(joining("+"));
    assertThat(row.getString(6).split("\\|", -1))
        .as("%s", diagnosis)
        .contains(parts.isEmpty() ? "-" : parts);
    assertThat(row.getString(7)).isIn("-", diagnosis.recursed() ? "yes" : "no");
  }

  private static Assignment assignment(String method, String pattern, String pegs, String puzzle) {
    Notation output = pattern.equals("PAIRS") ? Notation.PAIRS : Notation.ofPattern(pattern);
    Assignment assignment = Assignment.of(method, output.withPegNames(pegs.split(",", -1)));
    if (puzzle.equals("-")) {
      return assignment;
    }
    String[] words = puzzle.split(" ", -1);
    int count = Integer.parseInt(words[1]);
    Variant variant =
        switch (words[0]) {
          case "adjacent" -> Variant.adjacent(count);
          case "cyclic" -> Variant.cyclic(count);
          default -> Variant.classic(count);
        };
    return assignment.withPuzzle(variant, PegId.valueOf(words[2]), PegId.valueOf(words[3]));
  }
}
