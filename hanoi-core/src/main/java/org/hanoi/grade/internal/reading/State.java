package org.hanoi.grade.internal.reading;

import java.util.ArrayList;
import java.util.List;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;

/** The disks on each peg, bottom first, as an answer lists them. It may be no legal position. */
public record State(List<List<Integer>> pegs) {
  private static final int NO_SUCH_DISK = 9_999;

  public static State of(Position position) {
    return new State(position.pegs().stream().map(position::disksOn).toList());
  }

  /** A negative or huge number, as in "[-1]", becomes one that no disk has, so it stays wrong. */
  public static int disk(long number) {
    return number < 0 || number > NO_SUCH_DISK ? NO_SUCH_DISK : (int) number;
  }

  State withDisksRaisedBy(int shift) {
    return new State(pegs.stream().map(peg -> peg.stream().map(n -> n + shift).toList()).toList());
  }

  /** Returns the one move, legal or not, that leads here by putting a disk on top; or null. */
  Move moveFrom(Position now) {
    for (PegId to : now.pegs()) {
      List<Integer> target = pegs.get(to.index());
      int disk = target.isEmpty() ? 0 : target.get(target.size() - 1);
      if (disk >= 1 && disk <= now.diskCount() && now.pegOf(disk) != to) {
        List<List<Integer>> after = new ArrayList<>();
        of(now).pegs.forEach(disks -> after.add(new ArrayList<>(disks)));
        after.get(now.pegOf(disk).index()).remove(Integer.valueOf(disk));
        after.get(to.index()).add(disk);
        return after.equals(pegs) ? new Move(disk, now.pegOf(disk), to) : null;
      }
    }
    return null;
  }
}
