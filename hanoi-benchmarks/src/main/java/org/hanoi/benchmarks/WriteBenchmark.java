package org.hanoi.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import org.hanoi.Hanoi;
import org.hanoi.benchmarks.runner.Table;
import org.hanoi.text.Notation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Writing sentences to a stream that costs next to nothing. */
@Table(per = Table.Unit.MOVE, ratioTo = "write")
public class WriteBenchmark extends SlowRun {
  @Param({"19", "20"})
  public int n;

  @Benchmark
  public long write() throws IOException {
    ChecksumStream out = new ChecksumStream();
    Notation.SENTENCE.write(Hanoi.solution(n, from, to), out);
    return out.sum();
  }

  @Benchmark
  public long println() {
    ChecksumStream out = new ChecksumStream();
    PrintWriter writer = new PrintWriter(new BufferedWriter(new OutputStreamWriter(out, UTF_8)));
    Hanoi.solve(
        n,
        from,
        to,
        via,
        (disk, source, target) ->
            writer.println(
                "Move disk " + disk + " from peg " + source + " to peg " + target + "."));
    writer.flush();
    return out.sum();
  }
}
