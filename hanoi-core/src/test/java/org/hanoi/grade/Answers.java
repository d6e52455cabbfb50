package org.hanoi.grade;

import static java.util.stream.Collectors.joining;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.C;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.hanoi.Hanoi;
import org.hanoi.Model;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.Puzzles;

/** Makes graders and answers for tests. */
public final class Answers {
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
  public static String brief(Verdict verdict) {
    String brief = verdict.outcome() + " " + verdict.legalMoves();
    return verdict
        .problem()
        .filter(problem -> verdict.outcome() == Verdict.Outcome.UNREADABLE)
        .map(problem -> brief + " " + problem.kind() + " line " + problem.line().orElse(0))
        .orElse(brief);
  }

  /** Returns what {@link #brief} should say of these moves from A to C, by the tests' model. */
  static String judge(int disks, List<Move> moves, boolean disksNamed) {
    Model model = Model.tower(disks, A, 3);
    int made = 0;
    for (Move move : moves) {
      int disk = disksNamed ? move.disk() : model.top(move.from());
      if (model.objection(disk, move.from(), move.to()).isPresent()) {
        return "ILLEGAL " + made;
      }
      model.accept(disk, move.from(), move.to());
      made++;
    }
    if (!model.toString().equals(Model.tower(disks, C, 3).toString())) {
      return "UNFINISHED " + made;
    }
    return (made == (1 << disks) - 1 ? "OPTIMAL " : "SOLVED ") + made;
  }

  /** The moves of an answer that takes a tower from A to C, or fails to. */
  record Answer(int disks, List<Move> moves) {}

  /** Returns optimal answers, and ones with a move changed, added or dropped, or a detour. */
  static Arbitrary<Answer> answers(int mostDisks) {
    Arbitrary<Move> moves = Puzzles.moves(mostDisks + 1, 3).filter(move -> move.disk() > 0);
    return Combinators.combine(
            Puzzles.between(1, mostDisks), Puzzles.between(0, 5), Puzzles.between(0, 1000), moves)
        .as(Answers::edited);
  }

  static Answer random(int mostDisks, Random random) {
    Move move =
        new Move(
            1 + random.nextInt(mostDisks + 1),
            PegId.ofIndex(random.nextInt(3)),
            PegId.ofIndex(random.nextInt(3)));
    return edited(1 + random.nextInt(mostDisks), random.nextInt(6), random.nextInt(1000), move);
  }

  private static Answer edited(int disks, int edit, int place, Move move) {
    List<Move> moves = new ArrayList<>(optimal(disks));
    int at = place % moves.size();
    switch (edit) {
      case 1 -> moves.set(at, move);
      case 2 -> moves.add(at, move);
      case 3 -> moves.add(move);
      case 4 -> moves.addAll(at, List.of(moves.get(at), moves.get(at).reversed()));
      case 5 -> {
        if (moves.size() > 1) {
          moves.remove(at);
        }
      }
      default -> {}
    }
    return new Answer(disks, moves);
  }
}
