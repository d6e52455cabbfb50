package org.hanoi.benchmarks;

import org.hanoi.MoveSink;
import org.hanoi.PegId;

/** The recursions that a person would write for each variant on three pegs. */
final class VariantRecursions {
  private VariantRecursions() {}

  /** Moves only between neighbours. It stops at one disk, as the library's recursion does. */
  static void endToEnd(int n, PegId from, PegId to, PegId middle, MoveSink sink) {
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

  /**
   * The circle goes from {@code a} to {@code b} to {@code c}. This takes the tower to {@code c}.
   */
  static void twoPegsOn(int n, PegId a, PegId b, PegId c, MoveSink sink) {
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
