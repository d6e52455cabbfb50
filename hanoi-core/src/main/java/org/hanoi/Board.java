package org.hanoi;

import static java.util.Objects.requireNonNull;

/**
 * A game in progress: it makes each move it is given, or rejects it and stays as it was.
 *
 * <pre>{@code
 * Board board = Board.of(Position.tower(3, PegId.A));
 * board.move(PegId.A, PegId.C);
 * System.out.println(board.position()); // [3, 2] [] [1]
 * }</pre>
 */
public final class Board implements MoveSink {
  private final Peg[] pegs;
  private final int diskCount;
  private final Variant variant;

  private Board(Position start, Variant variant) {
    this.variant = variant;
    diskCount = start.diskCount();
    pegs = start.pegs().stream().map(Peg::empty).toArray(Peg[]::new);
    for (int disk = diskCount; disk >= 1; disk--) {
      pegs[start.pegOf(disk).index()].place(disk);
    }
  }

  /** Returns a board set up in this position. */
  public static Board of(Position start) {
    return of(start, Variant.classic(requireNonNull(start, "start").pegs().size()));
  }

  /**
   * Returns a board that also rejects the moves which a variant forbids.
   *
   * @throws IllegalArgumentException if the variant has another number of pegs
   */
  public static Board of(Position start, Variant variant) {
    requireNonNull(variant, "variant").checkFits("start", start);
    return new Board(start, variant);
  }

  /**
   * Returns whether {@link #move} would succeed, under this board's variant too. It moves nothing.
   */
  public boolean allows(PegId from, PegId to) {
    return variant.allows(from, to)
        && Rules.checkMove(topOf(from), from, topOf(from), to, topOf(to)) == null;
  }

  /**
   * Moves the top disk of {@code from}, whichever it is, and returns the move made.
   *
   * @throws IllegalMoveException if the move is illegal
   * @throws ForbiddenMoveException if the variant has no such move
   */
  public Move move(PegId from, PegId to) {
    int disk = Rules.unnamedDisk(topOf(requireNonNull(from, "from")));
    accept(disk, from, to);
    return new Move(disk, from, to);
  }

  /**
   * Moves the named disk.
   *
   * @throws IllegalMoveException if the move is illegal, or the disk is not on top of {@code from}
   * @throws ForbiddenMoveException if the variant has no such move
   */
  @Override
  public void accept(int disk, PegId from, PegId to) {
    int fromTop = topOf(requireNonNull(from, "from"));
    int toTop = topOf(requireNonNull(to, "to"));
    if (variant.forbids(from, to)) {
      throw new ForbiddenMoveException(disk, from, to, variant);
    }
    Rules.enforce(Rules.checkMove(disk, from, fromTop, to, toTop));
    pegs[to.index()].place(pegs[from.index()].lift());
  }

  /** Returns a snapshot of where the disks are now. */
  public Position position() {
    PegId[] pegOfDisk = new PegId[diskCount];
    for (Peg peg : pegs) {
      peg.disks().forEach(disk -> pegOfDisk[disk - 1] = peg.id());
    }
    return new Position(pegOfDisk, pegs.length);
  }

  /** Returns the text of the current position. */
  @Override
  public String toString() {
    return position().toString();
  }

  private int topOf(PegId peg) {
    return peg.index() < pegs.length ? pegs[peg.index()].topDisk() : Rules.NO_PEG;
  }
}
