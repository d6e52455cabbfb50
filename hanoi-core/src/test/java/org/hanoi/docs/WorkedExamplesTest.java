package org.hanoi.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.grade.Assignment;
import org.hanoi.grade.Diagnosis;
import org.hanoi.grade.Grader;
import org.hanoi.grade.Programs;
import org.hanoi.grade.Verdict;
import org.hanoi.text.Notation;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The examples in the pages on grading get the results that those pages state. */
class WorkedExamplesTest {
  private static String section(String page, String heading) throws IOException {
    String text = Files.readString(Path.of("../docs", page));
    return text.substring(text.indexOf("## " + heading));
  }

  private static String firstBlock(String section) {
    return section.split("```(text\n)?", -1)[1];
  }

  @Test
  void aClosingTagTurnsAnIllegalMoveIntoADraft() throws IOException {
    String answer = firstBlock(section("grading.md", "Limits"));
    Grader grader = Grader.of(Position.tower(2, PegId.A), Position.tower(2, PegId.C));
    assertThat(grader.grade(answer).outcome()).isEqualTo(Verdict.Outcome.OPTIMAL);
    assertThat(grader.grade(answer.replace("</think>", "")).outcome())
        .isEqualTo(Verdict.Outcome.ILLEGAL);
  }

  @ParameterizedTest
  @Tag("slow")
  @ValueSource(ints = {3, 4, 5, 6})
  void eachBugGetsItsPartAndLine(int line, @TempDir Path folder) throws Exception {
    String section = section("autograding.md", "Which part is wrong");
    String[] row =
        section
            .substring(section.indexOf("\n| " + line + " |"))
            .replace("`", "")
            .split(" \\| ", -1);
    List<String> program =
        new ArrayList<>(firstBlock(section).replaceAll("(?m)^\\d", "").lines().toList());
    program.set(line - 1, row[1]);
    Diagnosis diagnosis =
        Programs.check(
            Assignment.of(
                "hanoi(n, from, to, via)",
                Notation.ofPattern("Move disk {disk} from {from} to {to}")),
            Files.write(folder.resolve("Hanoi.java"), program));
    assertThat(diagnosis.faultyParts()).containsExactly(Diagnosis.Part.valueOf(row[2]));
    assertThat(
            diagnosis.faultyLine().map(at -> Integer.toString(at.getLineNumber())).orElse("None"))
        .isEqualTo(row[3]);
  }
}
