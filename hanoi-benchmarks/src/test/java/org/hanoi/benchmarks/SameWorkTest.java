package org.hanoi.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.List;
import org.hanoi.benchmarks.runner.Rules;
import org.hanoi.grade.Verdict;
import org.junit.jupiter.api.Test;

/** A ratio means something only if both sides do the same work. */
class SameWorkTest {
  @Test
  void everyWayThroughASolutionGivesOneChecksum() {
    IterateBenchmark run = new IterateBenchmark();
    run.n = 12;
    assertThat(List.of(run.fastest(), run.sendTo(), run.iterator(), run.stream()))
        .containsOnly(run.recursive());
  }

  @Test
  void printlnWritesTheSameBytes() throws IOException {
    assumeTrue(System.lineSeparator().equals("\n"));
    WriteBenchmark run = new WriteBenchmark();
    run.n = 12;
    assertThat(run.write()).isEqualTo(run.println());
  }

  @Test
  void bothGradersReadTheWholeAnswer() throws IOException {
    GradeBenchmark run = new GradeBenchmark();
    run.n = 12;
    run.writeAnswers();
    for (Verdict verdict :
        List.of(
            run.grade(),
            run.gradeOneLine(),
            run.declared(),
            run.declaredSteps(),
            run.declaredOneLine())) {
      assertThat(verdict.outcome()).isEqualTo(Verdict.Outcome.OPTIMAL);
      assertThat(verdict.position()).isEqualTo(run.regex());
    }
  }

  @Test
  void theVariantsBaselinesDoThePlannersWork() {
    for (Rules variant : Rules.values()) {
      AdjacentAndCyclicBenchmark race = new AdjacentAndCyclicBenchmark();
      race.variant = variant;
      race.n = 10;
      race.plan();
      assertThat(race.sendTo()).isEqualTo(race.recursive());
    }
    PlannerBenchmark search = new PlannerBenchmark();
    search.n = 6;
    assertThat(search.planner()).isEqualTo(search.hashMap()).isEqualTo(17);
  }
}
