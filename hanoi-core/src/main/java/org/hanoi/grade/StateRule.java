package org.hanoi.grade;

import static org.hanoi.grade.Symbol.CLOSE;
import static org.hanoi.grade.Symbol.COLON;
import static org.hanoi.grade.Symbol.COMMA;
import static org.hanoi.grade.Symbol.EQUALS;
import static org.hanoi.grade.Symbol.NUMBER;
import static org.hanoi.grade.Symbol.OPEN;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.hanoi.grade.Item.State;

/** Reads one state: "[3, 2] [1] []" or "A: [3, 2], B: [1], C: []". */
final class StateRule {
  private static final int LARGEST_NUMBER = 9_999;

  private StateRule() {}

  /** Returns the state at the cursor, or null. */
  static State read(int pegCount, Cursor in) {
    long line = in.peek().line();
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
    // It may be a row of moves. They would hold two numbers each or more, and repeat some peg.
    int numbers = pegs.stream().mapToInt(List::size).sum();
    boolean moves = numbers >= 2 * pegCount && repeats && !pegs.contains(List.<Integer>of());
    return moves ? null : new State(line, pegs);
  }

  private static void skipLabel(Cursor in, int index) {
    int start = in.at();
    PegPhrase phrase = PegPhrase.read(in);
    if (in.sees(COLON) || in.sees(EQUALS)) {
      in.take();
    }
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
      disks.add((int) Math.min(in.take().number(), LARGEST_NUMBER));
      in.skip(COMMA);
    }
    return in.skip(CLOSE) ? disks : null;
  }
}
