package org.hanoi;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Carries out a solver's moves on real pegs, and then tells the caller's sink. */
final class PegMover implements MoveSink {
  private final Peg[] byId = new Peg[Arguments.MAX_PEGS];
  private final MoveSink listener;

  PegMover(Peg from, Peg to, Peg via, MoveSink listener) {
    for (Peg peg : List.of(from, to, via)) {
      byId[peg.id().index()] = peg;
    }
    this.listener = listener;
  }

  /** Refuses pegs on which moving the top {@code n} disks would fail part of the way. */
  static void checkSolvable(int n, Peg from, Peg to, Peg via) {
    if (n > from.size()) {
      throw new IllegalArgumentException(
          "n must be 0 to " + from.size() + ", the disks on peg " + from.id() + ", but was " + n);
    }
    Map<Integer, Peg> holders = new HashMap<>();
    for (Peg peg : List.of(from, to, via)) {
      for (int disk : peg.disks()) {
        Peg first = holders.putIfAbsent(disk, peg);
        if (first != null) {
          throw new IllegalMoveException(
              new Fault(Fault.Reason.REPEATED_DISK, disk, first.id(), first.topDisk()));
        }
      }
    }
    // The largest disk to move lands on the target only, and the next largest on the spare too.
    List<Integer> moving = from.disks().subList(from.size() - n, from.size());
    if (n >= 1) {
      Rules.enforce(Rules.checkPutting(moving.get(0), to.id(), to.topDisk()));
    }
    if (n >= 2) {
      Rules.enforce(Rules.checkPutting(moving.get(1), via.id(), via.topDisk()));
    }
  }

  @Override
  public void accept(int rank, PegId from, PegId to) {
    // The solver numbers the moving disks 1 to n. The listener hears their real sizes.
    int disk = byId[from.index()].transferTo(byId[to.index()]);
    listener.accept(disk, from, to);
  }
}
