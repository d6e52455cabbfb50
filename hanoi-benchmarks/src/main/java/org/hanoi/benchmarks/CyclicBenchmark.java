package org.hanoi.benchmarks;

import org.hanoi.MoveSink;
import org.hanoi.PegId;
import org.hanoi.Variant;
import org.hanoi.benchmarks.runner.Table;

/** The race where disks go only round the circle. */
@Table(per = Table.Unit.CYCLIC_MOVE, ratioTo = "recursive", mostDisks = 27)
public class CyclicBenchmark extends VariantRace {
  @Override
  Variant variant() {
    return Variant.cyclic(3);
  }

  @Override
  void recurse(MoveSink sink) {
    twoPegsOn(n, from, via, to, sink);
  }

  /**
   * The circle goes from {@code a} to {@code b} to {@code c}. This takes the tower to {@code c}.
   */
  private static void twoPegsOn(int n, PegId a, PegId b, PegId c, MoveSink sink) {
    if (n == 1) {
      sink.accept(1, a, b);
      sink.accept(1, b, c);
      return;
    }
    twoPegsOn(n - 1, a, b, c, sink);
    sink.accept(n, a, b);
    onePegOn(n - 1, c, a, b, sink);
    sink.accept(n, b, c);
    twoPegsOn(n - 1, a, b, c, sink);
  }

  /** Takes the tower from {@code first} to {@code next}. */
  private static void onePegOn(int n, PegId first, PegId next, PegId last, MoveSink sink) {
    if (n == 1) {
      sink.accept(1, first, next);
      return;
    }
    twoPegsOn(n - 1, first, next, last, sink);
    sink.accept(n, first, next);
    twoPegsOn(n - 1, last, first, next, sink);
  }
}
