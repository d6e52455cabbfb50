package org.hanoi;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A route that many others share as a part. Spelling those parts out would take as long as playing
 * them, so it knows where it leaves the disks, and is equal only to itself.
 */
final class Leg implements Route {
  private static final int STORED_SIZE_BITS = 12;

  private final Chain chain;
  private final int disks;
  private final IntFunction<PegId> finalPeg;

  /** A short leg's moves, from its first use on. Two threads may both make them, to no harm. */
  private volatile StoredMoves stored;

  /** {@code finalPeg} takes a disk's index, which is 0 for disk 1. */
  Leg(Chain chain, int disks, IntFunction<PegId> finalPeg) {
    this.chain = chain;
    this.disks = disks;
    this.finalPeg = finalPeg;
  }

  @Override
  public BigInteger size() {
    return chain.size();
  }

  @Override
  public List<Route> parts() {
    return chain.parts();
  }

  @Override
  public void finish(PegId[] pegOfDisk) {
    for (int i = 0; i < disks; i++) {
      pegOfDisk[i] = finalPeg.apply(i);
    }
  }

  @Override
  public boolean sendAtOnce(MoveSink sink) {
    if (size().bitLength() > STORED_SIZE_BITS) {
      return false;
    }
    if (stored == null) {
      List<Move> all = new ArrayList<>();
      collect(all);
      stored = new StoredMoves(all);
    }
    stored.sendTo(sink);
    return true;
  }

  /** It avoids the stored moves, so that the compiler sees only users' sinks there. */
  private void collect(List<Move> all) {
    for (Route part : parts()) {
      if (part instanceof Leg leg) {
        leg.collect(all);
      } else {
        part.sendTo(Sinks.collectInto(all));
      }
    }
  }
}
