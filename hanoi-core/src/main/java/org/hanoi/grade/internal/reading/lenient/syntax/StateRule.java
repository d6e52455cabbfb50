package org.hanoi.grade.internal.reading.lenient.syntax;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CLOSE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COLON;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COMMA;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.EQUALS;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.NUMBER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.OPEN;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.hanoi.grade.internal.reading.State;

/** Reads one state: "[3, 2] [1] []" or "A: [3, 2], B: [1], C: []". */
final class StateRule {
  private StateRule() {}

  /** Returns the state at the cursor, or null. */
  static Entry read(Parser parser, Cursor in) {
    int pegCount = parser.names().pegs();
    if (isStepNumber(in, pegCount)) {
      return null;
    }
    List<List<Integer>> pegs = new ArrayList<>();
    BitSet seen = new BitSet();
    boolean repeats = false;
    while (pegs.size() < pegCount) {
      if (!pegs.isEmpty() && in.peek().symbol().separatesCells()) {
        in.take();
      }
      skipLabel(in, pegs.size());
      List<Integer> disks = disks(in);
      if (disks == null) {
        return null;
      }
      for (int disk : disks) {
        repeats |= seen.get(disk);
        seen.set(disk);
      }
      pegs.add(disks);
    }
    // "[1, 2] [1, 3] [2, 3]" is three moves: no group is empty, and a number comes twice.
    int numbers = pegs.stream().mapToInt(List::size).sum();
    boolean moves = numbers >= 2 * pegCount && repeats && !pegs.contains(List.<Integer>of());
    return moves ? null : new Entry.Listing(new State(pegs));
  }

  /** Returns whether the cursor is at the "(1)" of "(1) [2] [1] []": one group too many. */
  private static boolean isStepNumber(Cursor in, int pegCount) {
    if (!in.sees(OPEN) || !in.peek(2).is(CLOSE) || !in.peek(3).is(OPEN)) {
      return false;
    }
    int start = in.at();
    int groups = 0;
    while (groups < 2 * pegCount && disks(in) != null) {
      groups++;
    }
    in.moveTo(start);
    return groups == pegCount + 1 || !in.peek().text().equals(in.peek(3).text());
  }

  private static void skipLabel(Cursor in, int index) {
    int start = in.at();
    PegPhrase phrase = PegPhrase.read(in);
    in.skip(COLON, EQUALS);
    if (phrase == null || !phrase.name().isPeg() || phrase.name().name().peg().index() != index) {
      in.moveTo(start);
    }
  }

  private static List<Integer> disks(Cursor in) {
    if (!in.skip(OPEN)) {
      return null;
    }
    List<Integer> disks = new ArrayList<>();
    while (in.sees(NUMBER)) {
      disks.add(State.disk(in.take().number()));
      in.skip(COMMA);
    }
    return in.skip(CLOSE) ? disks : null;
  }
}
