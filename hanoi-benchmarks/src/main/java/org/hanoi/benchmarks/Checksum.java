package org.hanoi.benchmarks;

import java.util.List;
import org.hanoi.MoveSink;
import org.hanoi.PegId;

/** A sink whose result depends on every field and on the order, so no move can be optimised out. */
class Checksum implements MoveSink {
  private long sum;

  /** Returns four sinks that do the same work, each in a method of its own class. */
  static List<Checksum> ofFourClasses() {
    return List.of(new Checksum(), new Second(), new Third(), new Fourth());
  }

  @Override
  public void accept(int disk, PegId from, PegId to) {
    add(disk, from, to);
  }

  final void add(int disk, PegId from, PegId to) {
    sum = 31 * sum + (64 * disk + 8 * from.index() + to.index());
  }

  final long sum() {
    return sum;
  }

  private static final class Second extends Checksum {
    @Override
    public void accept(int disk, PegId from, PegId to) {
      add(disk + 1, from, to);
    }
  }

  private static final class Third extends Checksum {
    @Override
    public void accept(int disk, PegId from, PegId to) {
      add(disk + 2, from, to);
    }
  }

  private static final class Fourth extends Checksum {
    @Override
    public void accept(int disk, PegId from, PegId to) {
      add(disk + 3, from, to);
    }
  }
}
