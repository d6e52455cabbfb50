package org.hanoi.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hanoi.Hanoi;
import org.hanoi.benchmarks.runner.Table;
import org.hanoi.text.Notation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Writing sentences to a file, against writing as many bytes from one ready block. */
@Table(per = Table.Unit.MOVE, ratioTo = "readyBytes")
public class WriteFileBenchmark extends SlowRun {
  private static final int BLOCK_SIZE = 1 << 16;

  @Param({"19", "20"})
  public int n;

  private Path file;
  private byte[] text;

  @Setup
  public void prepare() throws IOException {
    file = Files.createTempFile("hanoi", ".txt");
    text = Notation.SENTENCE.format(Hanoi.solution(n, from, to)).getBytes(UTF_8);
  }

  @TearDown
  public void deleteFile() throws IOException {
    Files.delete(file);
  }

  @Benchmark
  public void write() throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      Notation.SENTENCE.write(Hanoi.solution(n, from, to), out);
    }
  }

  @Benchmark
  public void readyBytes() throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      for (int left = text.length; left > 0; left -= BLOCK_SIZE) {
        out.write(text, 0, Math.min(left, BLOCK_SIZE));
      }
    }
  }
}
