package consumer;

import java.io.IOException;
import java.nio.file.Path;
import org.hanoi.Hanoi;
import org.hanoi.PegId;
import org.hanoi.Solution;
import org.hanoi.grade.Assignment;
import org.hanoi.grade.Grader;
import org.hanoi.grade.SubmissionException;
import org.hanoi.text.Notation;
import org.hanoi.view.ReplayPage;

/** Uses each exported package, and the resources in the jar. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException, SubmissionException {
    Solution solution = Hanoi.solution(3, PegId.A, PegId.C);
    String answer = Notation.SENTENCE.format(solution);
    System.out.println(
        Hanoi.class.getModule().getName()
            + " "
            + Grader.of(solution.start(), solution.goal()).grade(answer).outcome()
            + " "
            + Assignment.of("solve(n, from, to, via, sink)", Notation.SENTENCE)
                .check(Path.of(args[0]))
                .passed()
            + " "
            + ReplayPage.of(solution).toHtml().lines().findFirst().orElseThrow());
  }
}
