package org.hanoi;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/**
 * A stack of disks that rejects illegal placements. A rejected call changes nothing.
 *
 * <pre>{@code
 * Peg a = Peg.tower(3, PegId.A);
 * Peg c = Peg.empty(PegId.C);
 * a.moveTopTo(c); // disk 1
 * a.moveTopTo(c); // throws: cannot put disk 2 on the smaller disk 1 on peg C
 * }</pre>
 */
public final class Peg {
  private final PegId id;

  /** Bottom first from index 1. Index 0 holds "no disk", the top of an empty peg. */
  private int[] stack = new int[8];

  private int size;

  /** Counts the callers' changes, so that a solve need not look at every disk after each move. */
  private long changes;

  private Peg(PegId id) {
    this.id = requireNonNull(id, "id");
  }

  /** Returns a peg without disks. */
  public static Peg empty(PegId id) {
    return new Peg(id);
  }

  /** Returns a peg that holds disks 1 to {@code disks}, for 0 to 1,000 disks. */
  public static Peg tower(int disks, PegId id) {
    Arguments.checkDisks("disks", disks);
    Peg peg = new Peg(id);
    for (int disk = disks; disk >= 1; disk--) {
      peg.place(disk);
    }
    return peg;
  }

  /**
   * Puts a disk, 1 to 1,000, on top.
   *
   * @throws IllegalMoveException unless the peg is empty or its top disk is larger
   */
  public void push(int disk) {
    Arguments.checkRange("disk", disk, 1, Arguments.MAX_DISKS);
    Rules.enforce(Rules.checkPutting(disk, id, topDisk()));
    noteChange();
    place(disk);
  }

  /**
   * Removes the top disk and returns it. To move a disk, use {@link #moveTopTo}: a rejected {@code
   * push(pop())} would drop it.
   *
   * @throws IllegalMoveException if the peg is empty
   */
  public int pop() {
    Rules.enforce(Rules.checkTaking(topDisk(), id, topDisk()));
    noteChange();
    return lift();
  }

  /**
   * Moves the top disk to another peg, or changes neither peg.
   *
   * @throws IllegalMoveException if the move is illegal
   */
  public Move moveTopTo(Peg other) {
    requireNonNull(other, "other");
    int disk = topDisk();
    Rules.enforce(Rules.checkMove(disk, id, disk, other.id, other.topDisk()));
    other.place(lift());
    noteChange();
    other.noteChange();
    return new Move(disk, id, other.id);
  }

  /** Returns which peg this is. */
  public PegId id() {
    return id;
  }

  /** Returns the number of disks. */
  public int size() {
    return size;
  }

  /** Returns the top disk, if there is one. */
  public OptionalInt top() {
    return size == 0 ? OptionalInt.empty() : OptionalInt.of(topDisk());
  }

  /** Returns an unmodifiable snapshot of the disks, bottom first. */
  public List<Integer> disks() {
    return Arrays.stream(stack, 1, size + 1).boxed().toList();
  }

  /** Returns the id and the disks, as in {@code A[3, 2]}. */
  @Override
  public String toString() {
    return id.name() + disks();
  }

  void noteChange() {
    changes++;
  }

  long changes() {
    return changes;
  }

  int topDisk() {
    return stack[size];
  }

  /** Pops for a caller that has checked the rules. */
  int lift() {
    return stack[size--];
  }

  /** Pushes for a caller that has checked the rules. */
  void place(int disk) {
    if (size + 1 == stack.length) {
      stack = Arrays.copyOf(stack, 2 * stack.length);
    }
    stack[++size] = disk;
  }
}
