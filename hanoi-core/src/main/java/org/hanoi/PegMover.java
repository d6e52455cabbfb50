package org.hanoi;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Carries out a solver's moves on real pegs, and then tells the caller's sink. */
final class PegMover implements MoveSink {
  private final Peg[] byId = new Peg[Arguments.MAX_PEGS];
  private final Peg source;
  private final Peg target;
  private final Peg spare;
  private final MoveSink listener;

  /** What {@link #places} must give if only the solver has moved disks. */
  private final int[] expected;

  private long changesSeen;

  PegMover(Peg from, Peg to, Peg via, MoveSink listener) {
    for (Peg peg : List.of(from, to, via)) {
      byId[peg.id().index()] = peg;
      peg.noteChange(); // This solve may run inside the sink of another.
    }
    this.source = from;
    this.target = to;
    this.spare = via;
    this.listener = listener;
    this.expected = places();
    this.changesSeen = changes();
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
    // The move is legal, since the pegs were solvable and are as the solver left them.
    int disk = byId[from.index()].lift();
    byId[to.index()].place(disk);
    expected[disk] = 1 << to.index();
    listener.accept(disk, from, to);
    if (changes() != changesSeen) {
      requireExpectedPlaces();
    }
  }

  /** A move that was taken back and made again is a change, but does no harm. */
  private void requireExpectedPlaces() {
    if (!Arrays.equals(places(), expected)) {
      throw new IllegalStateException(
          "the pegs were changed during the solve, and are now " + List.of(source, target, spare));
    }
    changesSeen = changes();
  }

  private long changes() {
    return source.changes() + target.changes() + spare.changes();
  }

  /** Returns, for each disk, one bit for each peg that holds it. */
  private int[] places() {
    int[] places = new int[Arguments.MAX_DISKS + 1];
    for (Peg peg : List.of(source, target, spare)) {
      peg.disks().forEach(disk -> places[disk] |= 1 << peg.id().index());
    }
    return places;
  }
}
