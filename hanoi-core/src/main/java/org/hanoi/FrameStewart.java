package org.hanoi;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * Moves disks {@code base + 1} to {@code base + n} with two spare pegs or more: park the smaller
 * disks on one spare, move the others without that peg, and bring the parked ones back.
 *
 * @param spares the spare pegs, one bit for each
 */
record FrameStewart(int n, int base, PegId from, PegId to, int spares) implements Route {
  private static final List<PegId> PEGS = PegId.first(Arguments.MAX_PEGS);

  static Route route(int n, PegId from, PegId to, int pegs) {
    return route(n, 0, from, to, (1 << pegs) - 1 - bit(from) - bit(to));
  }

  private static Route route(int n, int base, PegId from, PegId to, int spares) {
    return n <= 1 || Integer.bitCount(spares) == 1
        ? new Tower(n, base, from, to, firstOf(spares))
        : new FrameStewart(n, base, from, to, spares);
  }

  @Override
  public BigInteger size() {
    return FrameStewartCounts.best(n, pegs()).moves();
  }

  @Override
  public List<Route> parts() {
    int parked = FrameStewartCounts.best(n, pegs()).parked();
    PegId parking = firstOf(spares);
    int others = spares - bit(parking);
    return List.of(
        route(parked, base, from, parking, others + bit(to)),
        route(n - parked, base + parked, from, to, others),
        route(parked, base, parking, to, others + bit(from)));
  }

  @Override
  public void finish(PegId[] pegOfDisk) {
    Arrays.fill(pegOfDisk, base, base + n, to);
  }

  private int pegs() {
    return Integer.bitCount(spares) + 2;
  }

  private static int bit(PegId peg) {
    return 1 << peg.index();
  }

  private static PegId firstOf(int pegBits) {
    return PEGS.get(Integer.numberOfTrailingZeros(pegBits));
  }
}
