package org.hanoi;

/**
 * Receives moves, one call for each, in order. {@link Sinks} has ready ones.
 *
 * <p>A sink stops a run by throwing. The exception reaches the solver's caller unchanged.
 */
@FunctionalInterface
public interface MoveSink {
  /** Hears that {@code disk} goes from peg {@code from} to peg {@code to}. */
  void accept(int disk, PegId from, PegId to);
}
