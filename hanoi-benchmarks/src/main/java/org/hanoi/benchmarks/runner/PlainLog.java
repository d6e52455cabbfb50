package org.hanoi.benchmarks.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.text.Normalizer;

/** Shows JMH's log without the signs that a console may lack. It leaves the console open. */
final class PlainLog extends PrintStream {
  private final PrintStream console;

  PlainLog(PrintStream console) {
    super(console, true, UTF_8);
    this.console = console;
  }

  /** A PrintStream's println and printf both come here. */
  @Override
  public void print(String text) {
    String plain = text.replace("±", "+/-").replace("≈", "~").replace("⁻", "^-");
    console.print(Normalizer.normalize(plain, Normalizer.Form.NFKC));
  }

  @Override
  public void close() {
    console.flush();
  }
}
