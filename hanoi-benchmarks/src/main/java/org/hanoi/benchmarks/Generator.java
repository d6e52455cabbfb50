package org.hanoi.benchmarks;

import java.util.ArrayList;
import org.hanoi.Hanoi;
import org.hanoi.MoveSink;
import org.hanoi.PegId;
import org.hanoi.Strategy;

/** The ways of making moves that are compared: the library's three, then the {@link Baselines}. */
public enum Generator {
  RECURSIVE,
  ITERATIVE,
  FASTEST,
  RECURSIVE_TO_ZERO,
  DEQUE_OF_FRAMES,
  DEQUE_TO_ZERO,
  FORMULA,
  STRING_LIST,
  FLOOR;

  void run(int n, PegId from, PegId to, PegId via, MoveSink sink) {
    switch (this) {
      case RECURSIVE -> Hanoi.solve(n, from, to, via, Strategy.RECURSIVE, sink);
      case ITERATIVE -> Hanoi.solve(n, from, to, via, Strategy.ITERATIVE, sink);
      case FASTEST -> Hanoi.solve(n, from, to, via, Strategy.FASTEST, sink);
      case RECURSIVE_TO_ZERO -> Baselines.recurseToZero(n, from, to, via, sink);
      case DEQUE_OF_FRAMES -> Baselines.dequeOfFrames(n, from, to, via, sink);
      case DEQUE_TO_ZERO -> Baselines.dequeToZero(n, from, to, via, sink);
      case FORMULA -> Baselines.formula(n, from, to, via, sink);
      case STRING_LIST -> Baselines.collectStrings(n, from, to, via, sink, new ArrayList<>());
      case FLOOR -> Baselines.floor(n, from, to, sink);
    }
  }
}
