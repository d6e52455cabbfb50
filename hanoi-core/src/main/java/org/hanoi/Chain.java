package org.hanoi;

import java.math.BigInteger;
import java.util.List;

/** One route after another. */
record Chain(List<Route> parts, BigInteger size) implements Route {
  static Chain of(Route... parts) {
    BigInteger size = BigInteger.ZERO;
    for (Route part : parts) {
      size = size.add(part.size());
    }
    return new Chain(List.of(parts), size);
  }

  @Override
  public void finish(PegId[] pegOfDisk) {
    parts.forEach(part -> part.finish(pegOfDisk));
  }
}
