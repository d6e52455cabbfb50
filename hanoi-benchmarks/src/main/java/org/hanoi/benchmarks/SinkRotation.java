package org.hanoi.benchmarks;

import java.util.List;

/** Shows four sink classes to a solver's call sites, so that none can be inlined. */
class SinkRotation {
  private final List<Checksum> sinks = Checksum.ofFourClasses();
  private int turn;

  /** One large tower alone would get the code compiled before the second class is seen. */
  final void introduce(Race race) {
    for (int i = 0; i < 2_000; i++) {
      solveWithNext(race, 6);
    }
  }

  final long solveWithNext(Race race, int disks) {
    turn = (turn + 1) % sinks.size();
    Checksum sink = sinks.get(turn);
    race.solve(disks, sink);
    return sink.sum();
  }
}
