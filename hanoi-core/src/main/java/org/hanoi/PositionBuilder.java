package org.hanoi;

import java.util.Arrays;
import java.util.function.Function;

/** Stacks disks peg by peg, bottom first, and refuses what is not a position. */
final class PositionBuilder {
  private final Function<String, IllegalArgumentException> refusal;
  private final PegId[] pegOfDisk = new PegId[Arguments.MAX_DISKS];
  private int pegs;
  private int top;
  private int largestDisk;

  PositionBuilder(Function<String, IllegalArgumentException> refusal) {
    this.refusal = refusal;
  }

  void addPeg() {
    if (pegs == Arguments.MAX_PEGS) {
      throw refusal.apply("it must have 3 to 8 pegs, but has more");
    }
    pegs++;
    top = Rules.NO_DISK;
  }

  void addDisk(int disk) {
    if (disk < 1 || disk > Arguments.MAX_DISKS) {
      throw refusal.apply("a disk must be 1 to 1000, but one is " + disk);
    }
    if (pegOfDisk[disk - 1] != null) {
      throw refusal.apply("disk " + disk + " appears twice");
    }
    PegId peg = PegId.ofIndex(pegs - 1);
    Fault fault = Rules.checkPutting(disk, peg, top);
    if (fault != null) {
      throw refusal.apply(fault.message() + "; list each peg bottom first");
    }
    pegOfDisk[disk - 1] = peg;
    largestDisk = Math.max(largestDisk, disk);
    top = disk;
  }

  Position build() {
    if (pegs < Arguments.MIN_PEGS) {
      throw refusal.apply("it must have 3 to 8 pegs, but has " + pegs);
    }
    PegId[] disks = Arrays.copyOf(pegOfDisk, largestDisk);
    int missing = Arrays.asList(disks).indexOf(null) + 1;
    if (missing > 0) {
      throw refusal.apply("it has disk " + largestDisk + " but no disk " + missing);
    }
    return new Position(disks, pegs);
  }
}
