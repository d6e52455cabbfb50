package org.hanoi.grade.internal.explaining;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.C;
import static org.hanoi.grade.Programs.METHOD;
import static org.hanoi.grade.Programs.OUTPUT;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import org.hanoi.Solver;
import org.hanoi.grade.Assignment;
import org.hanoi.grade.Diagnosis;
import org.hanoi.grade.Diagnosis.Part;
import org.hanoi.grade.Programs;
import org.hanoi.grade.internal.running.GivenTower;
import org.hanoi.grade.internal.running.Recorder;
import org.hanoi.grade.internal.running.Recording.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Puts known bugs into a right recursion, and sees that nothing else is blamed. */
class MutantTest {
  /** Each of these bugs shows by three disks, and blame looks at one size more. */
  private static final Assignment LAB = Assignment.of(METHOD, OUTPUT).withDisks(1, 4);

  @Test
  void everySingleBugIsNamed() {
    for (Submission submission : Submission.withOneBug()) {
      boolean neverMoves =
          !submission.stopsAtOne() && "missing".equals(submission.bugs().get(Part.MOVE));
      assertThat(Diagnosis.of(submission).faultyParts())
          .as("%s", submission)
          .isEqualTo(neverMoves ? Set.of() : submission.bugs().keySet());
    }
  }

  @Provide
  Arbitrary<Submission> twoBugs() {
    Arbitrary<Submission> single = Arbitraries.of(Submission.withOneBug());
    return Combinators.combine(single, single)
        .as(
            (one, other) -> {
              Map<Part, String> bugs = new EnumMap<>(one.bugs());
              bugs.putAll(other.bugs());
              return new Submission(one.stopsAtOne(), bugs);
            });
  }

  private static List<Object> behaviour(Solver solver) {
    return IntStream.rangeClosed(1, 5)
        .mapToObj(n -> Recorder.observe(solver, new GivenTower(n, A, C, 3, 0, false)))
        .<Object>map(
            seen ->
                List.of(
                    seen.neverEnds(), seen.steps().stream().limit(100).map(Step::move).toList()))
        .toList();
  }

  /** A part may be blamed only if it has a bug, or one bug there would make the very same moves. */
  @Tag("slow")
  @Property(seed = "30", tries = 60)
  void noPartIsBlamedWrongly(@ForAll("twoBugs") Submission submission) {
    Diagnosis diagnosis = Diagnosis.of(submission);
    if (!submission.bugs().keySet().containsAll(diagnosis.faultyParts())) {
      assertThat(Submission.withOneBug())
          .as("%s", diagnosis)
          .filteredOn(simpler -> simpler.bugs().keySet().equals(diagnosis.faultyParts()))
          .map(MutantTest::behaviour)
          .contains(behaviour(submission));
    }
  }

  private static Diagnosis checkSource(Submission submission) throws Exception {
    return checkSource(submission, LAB);
  }

  private static Diagnosis checkSource(Submission submission, Assignment lab) throws Exception {
    Path file = Files.createTempFile("mutant", ".java");
    try {
      return Programs.check(lab, Files.writeString(file, submission.source()));
    } finally {
      Files.delete(file);
    }
  }

  private static Optional<Integer> lineOf(Diagnosis diagnosis) {
    return diagnosis.faultyLine().map(StackTraceElement::getLineNumber);
  }

  @org.junit.jupiter.api.Tag("slow")
  @ParameterizedTest
  @MethodSource("org.hanoi.grade.internal.explaining.Submission#withOneBug")
  void inSourceEverySingleBugGetsItsPartAndLine(Submission submission) throws Exception {
    Diagnosis diagnosis = checkSource(submission);
    assertThat(diagnosis.faultyParts()).as("%s", diagnosis).isEqualTo(submission.bugs().keySet());
    assertThat(lineOf(diagnosis).stream())
        .as("%s", diagnosis)
        .containsExactlyElementsOf(submission.linesWithWrongValues());
  }

  @Tag("slow")
  @Property(seed = "32", tries = 60)
  void inSourceNoPartOrLineIsBlamedWrongly(@ForAll("twoBugs") Submission submission)
      throws Exception {
    assertNoFalseBlame(submission, checkSource(submission));
  }

  @Provide
  Arbitrary<Submission> oneBug() {
    return Arbitraries.of(Submission.withOneBug());
  }

  @Tag("slow")
  @Property(seed = "33", tries = 20)
  void norWithoutTheRunsForFewerDisks(
      @ForAll("oneBug") Submission submission, @ForAll @IntRange(min = 2, max = 4) int n)
      throws Exception {
    assertNoFalseBlame(submission, checkSource(submission, LAB.withDisks(n, n)));
  }

  private static void assertNoFalseBlame(Submission submission, Diagnosis diagnosis) {
    assertThat(diagnosis.faultyParts()).as("%s", diagnosis).isSubsetOf(submission.bugs().keySet());
    assertThat(lineOf(diagnosis).stream())
        .as("%s", diagnosis)
        .isSubsetOf(submission.linesWithWrongValues());
  }
}
