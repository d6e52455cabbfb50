package org.hanoi.benchmarks;

import org.hanoi.MoveSink;
import org.hanoi.PegId;
import org.hanoi.Variant;
import org.hanoi.benchmarks.runner.Table;

/** The race where disks go only to a neighbouring peg. */
@Table(per = Table.Unit.ADJACENT_MOVE, ratioTo = "recursive", mostDisks = 25)
public class AdjacentBenchmark extends VariantRace {
  @Override
  Variant variant() {
    return Variant.adjacent(3);
  }

  @Override
  void recurse(MoveSink sink) {
    endToEnd(n, from, to, via, sink);
  }

  /** It stops at one disk, as the library's recursion does. */
  private static void endToEnd(int n, PegId from, PegId to, PegId middle, MoveSink sink) {
    if (n == 1) {
      sink.accept(1, from, middle);
      sink.accept(1, middle, to);
      return;
    }
    endToEnd(n - 1, from, to, middle, sink);
    sink.accept(n, from, middle);
    endToEnd(n - 1, /* from= */ to, /* to= */ from, middle, sink);
    sink.accept(n, middle, to);
    endToEnd(n - 1, from, to, middle, sink);
  }
}
