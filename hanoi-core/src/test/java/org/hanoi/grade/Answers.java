package org.hanoi.grade;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import org.hanoi.Hanoi;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;

/** Makes graders and answers for tests. */
final class Answers {
  private Answers() {}

  static Grader grader(int disks) {
    return Grader.of(Position.tower(disks, PegId.A), Position.tower(disks, PegId.C));
  }

  static List<Move> optimal(int disks) {
    return Hanoi.solution(disks, PegId.A, PegId.C).stream().toList();
  }

  /** Fills %n (step), %d (disk), %F and %T (letters), and %f and %t (numbers) for each move. */
  static String spell(List<Move> moves, String pattern, String separator) {
    return IntStream.range(0, moves.size())
        .mapToObj(
            i ->
                pattern
                    .replace("%n", Integer.toString(i + 1))
                    .replace("%d", Integer.toString(moves.get(i).disk()))
                    .replace("%F", moves.get(i).from().name())
                    .replace("%T", moves.get(i).to().name())
                    .replace("%f", Integer.toString(moves.get(i).from().index() + 1))
                    .replace("%t", Integer.toString(moves.get(i).to().index() + 1)))
        .collect(joining(separator));
  }

  /** Returns the optimal answer for three disks, one move a line. */
  static String three(String pattern) {
    return spell(optimal(3), pattern, "\n") + "\n";
  }

  /** Returns text such as "ILLEGAL 2" or "UNREADABLE 3 NOT_A_MOVE line 4". */
  static String brief(Verdict verdict) {
    String brief = verdict.outcome() + " " + verdict.legalMoves();
    return verdict
        .problem()
        .filter(problem -> verdict.outcome() == Verdict.Outcome.UNREADABLE)
        .map(problem -> brief + " " + problem.kind() + " line " + problem.line().orElse(0))
        .orElse(brief);
  }
}
