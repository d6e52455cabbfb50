package org.hanoi.benchmarks;

import java.util.List;
import org.hanoi.Board;
import org.hanoi.Position;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Every generator with every sink. One operation solves one tower. */
public class SolveBenchmark extends ShortRun {
  @Param public Generator generator;

  @Param("20")
  public int n;

  @Benchmark
  @Fork(3)
  public long checksum() {
    Checksum sink = new Checksum();
    generator.run(n, from, to, via, sink);
    return sink.sum();
  }

  @Benchmark
  public void blackhole(Blackhole hole) {
    generator.run(
        n,
        from,
        to,
        via,
        (disk, source, target) -> {
          hole.consume(disk);
          hole.consume(source);
          hole.consume(target);
        });
  }

  @Benchmark
  public Board board() {
    Board board = Board.of(Position.tower(n, from));
    generator.run(n, from, to, via, board);
    return board;
  }

  @Benchmark
  @Fork(2)
  public long fourSinks(FourSinks four) {
    Checksum sink = four.next();
    generator.run(n, from, to, via, sink);
    return sink.sum();
  }

  /** Shows four sink classes to the generator's call sites, so that none can be inlined. */
  @State(Scope.Thread)
  public static class FourSinks {
    private final List<Checksum> sinks = Checksum.ofFourClasses();
    private int turn;

    /** One large tower alone would get the code compiled before the second class is seen. */
    @Setup
    public void showAllFour(SolveBenchmark run) {
      for (int i = 0; i < 2_000; i++) {
        run.generator.run(6, run.from, run.to, run.via, next());
      }
    }

    Checksum next() {
      turn = (turn + 1) % sinks.size();
      return sinks.get(turn);
    }
  }
}
