package org.hanoi.grade.internal;

import java.util.List;
import org.hanoi.Fault;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.Variant;
import org.hanoi.text.internal.Excerpt;
import org.hanoi.text.internal.PegNames;

/** Names pegs and disks as the answer itself does. */
public record Wording(PegNames pegNames, boolean disksFromZero) {
  private static final int LONGEST_PEG_SHOWN = 20;

  public String peg(PegId peg) {
    return Excerpt.printable(pegNames.name(peg));
  }

  public String move(Move move) {
    return "disk " + disk(move.disk()) + " from " + peg(move.from()) + " to " + peg(move.to());
  }

  public String fault(Fault fault, int disks) {
    String message =
        new Fault(fault.reason(), disk(fault.disk()), fault.peg(), disk(fault.topDisk()))
            .message(this::peg);
    boolean noSuchDisk = fault.disk() < 1 || fault.disk() > disks;
    String range =
        disks == 1
            ? "the only disk is " + disk(1)
            : "the disks are " + disk(1) + " to " + disk(disks);
    return fault.reason() == Fault.Reason.NOT_ON_TOP && noSuchDisk
        ? message + " (" + range + ")"
        : message;
  }

  public String forbidden(Move move, Variant variant) {
    return "cannot move from peg %s to peg %s: %s"
        .formatted(peg(move.from()), peg(move.to()), variant.describe(this::peg));
  }

  /** Returns such as "[3, 2] on peg A, [1] on peg B and nothing on peg C". */
  public String position(Position position) {
    List<String> pegs =
        position.pegs().stream()
            .map(peg -> stack(position.disksOn(peg)) + " on peg " + peg(peg))
            .toList();
    int last = pegs.size() - 1;
    return String.join(", ", pegs.subList(0, last)) + " and " + pegs.get(last);
  }

  private String stack(List<Integer> onAPeg) {
    List<Integer> disks = onAPeg.stream().map(this::disk).toList();
    int size = disks.size();
    if (size > LONGEST_PEG_SHOWN) {
      return List.of(disks.get(0), "...", disks.get(size - 2), disks.get(size - 1)).toString();
    }
    return size == 0 ? "nothing" : disks.toString();
  }

  private int disk(int disk) {
    return disksFromZero ? disk - 1 : disk;
  }
}
