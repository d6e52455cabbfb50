package org.hanoi.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hanoi.Hanoi;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.Sinks;
import org.hanoi.text.Notation;

/** Grades long and endless answers, and prints a line for each. It runs in a JVM of its own. */
final class HugeAnswers {
  /** Spaces are quick to read, and there are still far more lines than the heap could keep. */
  private static final String LONG_END = " ".repeat(60) + "\n";

  private HugeAnswers() {}

  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[0]);
    try (OutputStream out = Files.newOutputStream(file)) {
      Notation.TRIPLES.write(Hanoi.solution(20, PegId.A, PegId.C), out);
    }
    try (InputStream in = Files.newInputStream(file)) {
      print("one line", grader(20).withPegNames("0", "1", "2").grade(in));
    }
    try (Reader in = Files.newBufferedReader(file)) {
      print("one line, declared", grader(20).withNotation(Notation.TRIPLES).grade(in));
    }
    try (Reader in = Files.newBufferedReader(file)) {
      Sinks.Counter counter = Sinks.counter();
      Notation.TRIPLES.read(Position.tower(20, PegId.A), in, counter);
      System.out.println("one line, read: " + counter.count());
    }
    endless("legal moves", "", "A -> B\nB -> A\n");
    endless("padded moves", "", "A -> B\nB -> A" + " ".repeat(9000) + "\n");
    endless("illegal moves", "", "A -> B\n");
    endless("lists", "", "moves = [[1, 1, 2]]\n");
    endless("prose", "", "let me think about it" + LONG_END);
    endless("one word", "", "x");
    endless("blank lines", "A -> C", "\n");
    endless("brackets", "moves = ", "[");
    endless("a comment", "#", "x");
    endless("zero bytes", "", "\0");
    endless("a quoted cell", "from,to\n\"", "x".repeat(15) + "\n");
    endless("titles", "", "Hanoi from A to C" + LONG_END);
    Grader declared = grader(3).withNotation(Notation.PAIRS);
    endless(declared, "declared moves", "", "1 2, 2 1, ");
    endless(declared, "declared prose", "", "let me think about it" + LONG_END);
    endless(declared, "declared spaces", "1", " ");
    endless(grader(3).withNotation(Notation.TRIPLES), "declared brackets", "", "[");
    endless(grader(3).withNotation(Notation.STATES), "declared states", "[", " ");
  }

  private static Grader grader(int disks) {
    return Grader.of(Position.tower(disks, PegId.A), Position.tower(disks, PegId.C));
  }

  private static void endless(String name, String opening, String repeated) throws IOException {
    endless(grader(3), name, opening, repeated);
  }

  private static void endless(Grader grader, String name, String opening, String repeated)
      throws IOException {
    byte[] first = opening.getBytes(UTF_8);
    byte[] rest = repeated.getBytes(UTF_8);
    InputStream in =
        new InputStream() {
          private long at;

          @Override
          public int read() {
            long index = at++;
            return 0xFF
                & (index < first.length
                    ? first[(int) index]
                    : rest[(int) ((index - first.length) % rest.length)]);
          }

          @Override
          public int read(byte[] bytes, int offset, int length) {
            for (int i = 0; i < length; i++) {
              bytes[offset + i] = (byte) read();
            }
            return length;
          }
        };
    print(name, grader.grade(in));
  }

  private static void print(String name, Verdict verdict) {
    System.out.println(
        name
            + ": "
            + verdict.outcome()
            + verdict.problem().map(problem -> " " + problem.kind()).orElse("")
            + (verdict.explanation().contains("16 MiB") ? ", 16 MiB" : ""));
  }
}
