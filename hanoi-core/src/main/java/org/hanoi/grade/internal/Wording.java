package org.hanoi.grade.internal;

import org.hanoi.Fault;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.Variant;
import org.hanoi.text.internal.Excerpt;
import org.hanoi.text.internal.PegNames;
import org.hanoi.text.internal.Positions;

/** Names pegs and disks as the answer itself does. */
public record Wording(PegNames pegNames, boolean disksFromZero) {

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

  public String position(Position position) {
    return Positions.words(position, this::peg, this::disk);
  }

  private int disk(int disk) {
    return disksFromZero ? disk - 1 : disk;
  }
}
