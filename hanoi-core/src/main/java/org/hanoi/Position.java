package org.hanoi;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * A legal arrangement of disks 1 to n on 3 to 8 pegs. Immutable, and equal by value.
 *
 * <pre>{@code
 * Position now = Position.parse("[3, 2] [1] []");
 * Position next = now.after(new Move(2, PegId.A, PegId.C)); // [3] [1] [2]
 * now.faultOf(PegId.A, PegId.B).map(Fault::message);
 * // cannot put disk 2 on the smaller disk 1 on peg B
 * }</pre>
 */
public final class Position {
  /** Index 0 is disk 1. Each peg's order follows from the sizes, so every such array is legal. */
  private final PegId[] pegOfDisk;

  private final int pegCount;

  /** Takes over the array. */
  Position(PegId[] pegOfDisk, int pegCount) {
    this.pegOfDisk = pegOfDisk;
    this.pegCount = pegCount;
  }

  /** Returns 0 to 1,000 disks stacked on one of the pegs A to C. */
  public static Position tower(int disks, PegId peg) {
    return tower(disks, peg, 3);
  }

  /** Returns 0 to 1,000 disks stacked on one peg of a board that has 3 to 8. */
  public static Position tower(int disks, PegId peg, int pegs) {
    Arguments.checkDisks("disks", disks);
    Arguments.checkPegCount(pegs);
    Arguments.checkOnBoard("peg", peg, pegs);
    PegId[] pegOfDisk = new PegId[disks];
    Arrays.fill(pegOfDisk, peg);
    return new Position(pegOfDisk, pegs);
  }

  /** Returns any legal position of so many disks and pegs, each with the same chance. */
  public static Position random(int disks, int pegs, RandomGenerator random) {
    Arguments.checkDisks("disks", disks);
    Arguments.checkPegCount(pegs);
    requireNonNull(random, "random");
    List<PegId> ids = PegId.first(pegs);
    PegId[] pegOfDisk = new PegId[disks];
    Arrays.setAll(pegOfDisk, disk -> ids.get(random.nextInt(pegs)));
    return new Position(pegOfDisk, pegs);
  }

  /**
   * Returns the position with these disks on each of 3 to 8 pegs, bottom first.
   *
   * @throws IllegalArgumentException unless the disks are 1 to n, each once and on a larger one
   */
  public static Position of(List<List<Integer>> pegs) {
    PositionBuilder builder =
        new PositionBuilder(
            cause -> new IllegalArgumentException("pegs is not a position: " + cause));
    for (List<Integer> disks : requireNonNull(pegs, "pegs")) {
      builder.addPeg();
      requireNonNull(disks, "a peg")
          .forEach(disk -> builder.addDisk(requireNonNull(disk, "a disk")));
    }
    return builder.build();
  }

  /**
   * Returns a copy of what real pegs hold now, to ask for a hint or a picture. Each peg takes the
   * place of its id, so their order makes no difference.
   *
   * @throws IllegalArgumentException unless the pegs are A to C, or up to H without a gap, and
   *     their disks are 1 to n, each once
   */
  public static Position of(Peg... pegs) {
    List<Peg> inOrder =
        Arrays.stream(requireNonNull(pegs, "pegs"))
            .map(peg -> requireNonNull(peg, "a peg"))
            .sorted(comparing(Peg::id))
            .toList();
    Arguments.checkPegCount(pegs.length);
    List<PegId> ids = inOrder.stream().map(Peg::id).toList();
    if (!ids.equals(PegId.first(pegs.length))) {
      throw new IllegalArgumentException(
          "pegs must have the ids " + PegId.first(pegs.length) + ", but had " + ids);
    }
    return of(inOrder.stream().map(Peg::disks).toList());
  }

  /**
   * Reads the text that {@link #toString} gives, such as {@code "[3, 2] [1] []"}, or the same as
   * JSON: {@code "[[3, 2], [1], []]"}. White space around brackets and commas makes no difference.
   *
   * @throws IllegalArgumentException if the text is malformed or the position is illegal
   */
  public static Position parse(String text) {
    return PositionParser.parse(requireNonNull(text, "text"));
  }

  /** Returns the number of disks. */
  public int diskCount() {
    return pegOfDisk.length;
  }

  /** Returns the board's pegs, from A on. */
  public List<PegId> pegs() {
    return PegId.first(pegCount);
  }

  /** Returns the disks on a peg of this board, bottom first. */
  public List<Integer> disksOn(PegId peg) {
    Arguments.checkOnBoard("peg", peg, pegCount);
    List<Integer> disks = new ArrayList<>();
    for (int disk = diskCount(); disk >= 1; disk--) {
      if (pegOfDisk[disk - 1] == peg) {
        disks.add(disk);
      }
    }
    return List.copyOf(disks);
  }

  /** Returns the peg that holds a disk, for disks 1 to {@link #diskCount}. */
  public PegId pegOf(int disk) {
    Arguments.checkRange("disk", disk, 1, diskCount());
    return pegOfDisk[disk - 1];
  }

  /** Returns the peg that holds every disk. Empty if they are spread out, or there are none. */
  public Optional<PegId> towerPeg() {
    return Arrays.stream(pegOfDisk).distinct().count() == 1
        ? Optional.of(pegOfDisk[0])
        : Optional.empty();
  }

  /** Returns every legal move, ordered by source peg and then by target peg. */
  public List<Move> legalMoves() {
    List<Move> moves = new ArrayList<>();
    for (PegId from : pegs()) {
      for (PegId to : pegs()) {
        if (faultOf(from, to).isEmpty()) {
          moves.add(new Move(topOf(from), from, to));
        }
      }
    }
    return List.copyOf(moves);
  }

  /** Says why a move is illegal here, without throwing. Empty for a legal move. */
  public Optional<Fault> faultOf(Move move) {
    return Optional.ofNullable(check(move));
  }

  /** Says why the top disk of {@code from} cannot go to {@code to}. Empty if it can. */
  public Optional<Fault> faultOf(PegId from, PegId to) {
    return faultOf(new Move(Rules.unnamedDisk(topOf(requireNonNull(from, "from"))), from, to));
  }

  /**
   * Returns the position that a move leads to.
   *
   * @throws IllegalMoveException if the move is illegal here
   */
  public Position after(Move move) {
    Rules.enforce(check(move));
    PegId[] next = pegOfEachDisk();
    next[move.disk() - 1] = move.to();
    return new Position(next, pegCount);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Position that
        && pegCount == that.pegCount
        && Arrays.equals(pegOfDisk, that.pegOfDisk);
  }

  @Override
  public int hashCode() {
    int hash = pegCount;
    for (PegId peg : pegOfDisk) {
      hash = 31 * hash + peg.index();
    }
    return hash;
  }

  /** Returns each peg's disks, bottom first: {@code [3, 2] [1] []}. {@link #parse} reads it. */
  @Override
  public String toString() {
    return pegs().stream().map(peg -> disksOn(peg).toString()).collect(joining(" "));
  }

  /** Returns a copy in which index 0 is disk 1. */
  PegId[] pegOfEachDisk() {
    return pegOfDisk.clone();
  }

  private Fault check(Move move) {
    requireNonNull(move, "move");
    return Rules.checkMove(
        move.disk(), move.from(), topOf(move.from()), move.to(), topOf(move.to()));
  }

  private int topOf(PegId peg) {
    if (peg.index() >= pegCount) {
      return Rules.NO_PEG;
    }
    for (int disk = 1; disk <= diskCount(); disk++) {
      if (pegOfDisk[disk - 1] == peg) {
        return disk;
      }
    }
    return Rules.NO_DISK;
  }
}
