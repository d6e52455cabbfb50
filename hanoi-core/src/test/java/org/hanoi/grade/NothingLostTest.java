package org.hanoi.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** An answer that the last release graded rightly keeps its verdict. */
@EnabledIfSystemProperty(named = "released", matches = ".+")
class NothingLostTest {
  private static final int ANSWERS = 8_000;

  @Test
  void inTheUsualForms() throws Exception {
    assertThat(lost(GeneratedAnswer::undeclared)).isEmpty();
  }

  @Test
  void inADeclaredNotation() throws Exception {
    assertThat(lost(GeneratedAnswer::declared)).isEmpty();
  }

  private static List<String> lost(Function<Random, GeneratedAnswer> answers) throws Exception {
    Random random = new Random(10);
    List<String> lost = new ArrayList<>();
    int right = 0;
    try (Release release = new Release()) {
      for (int i = 0; i < ANSWERS; i++) {
        GeneratedAnswer answer = answers.apply(random);
        if (release.grade(answer).equals(answer.truth())) {
          right++;
          String now = Answers.brief(answer.grade());
          if (!now.equals(answer.truth())) {
            lost.add(now + " for " + answer);
          }
        }
      }
    }
    assertThat(right).as("answers that the release graded rightly").isGreaterThan(ANSWERS / 2);
    return lost;
  }
}
