package org.hanoi.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hanoi.Board;
import org.hanoi.Hanoi;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.Solution;
import org.hanoi.benchmarks.runner.Table;
import org.hanoi.grade.Grader;
import org.hanoi.grade.Verdict;
import org.hanoi.text.Notation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The grader against a script that knows one spelling. */
@Table(per = Table.Unit.MOVE, ratioTo = "regex")
public class GradeBenchmark extends SlowRun {
  private static final Pattern SENTENCE =
      Pattern.compile("Move disk (\\d+) from peg ([A-C]) to peg ([A-C])\\.");

  private static final Notation WITH_STEPS =
      Notation.ofPattern("{step}. Move disk {disk} from peg {from} to peg {to}.");
  private static final Notation TRIPLES = Notation.TRIPLES.withPegNames("1", "2", "3");

  @Param({"19", "20"})
  public int n;

  private Solution solution;
  private byte[] sentences;
  private byte[] triples;
  private byte[] steps;

  @Setup
  public void writeAnswers() {
    solution = Hanoi.solution(n, from, to);
    sentences = Notation.SENTENCE.format(solution).getBytes(UTF_8);
    triples = TRIPLES.format(solution).getBytes(UTF_8);
    steps = WITH_STEPS.format(solution).getBytes(UTF_8);
  }

  @Benchmark
  public Verdict grade() throws IOException {
    return Grader.of(solution.start(), solution.goal()).grade(new ByteArrayInputStream(sentences));
  }

  /** No line repeats here, so every move goes through the grammar. */
  @Benchmark
  public Verdict gradeOneLine() throws IOException {
    return Grader.of(solution.start(), solution.goal()).grade(new ByteArrayInputStream(triples));
  }

  @Benchmark
  public Verdict declared() throws IOException {
    return gradeAs(Notation.SENTENCE, sentences);
  }

  @Benchmark
  public Verdict declaredSteps() throws IOException {
    return gradeAs(WITH_STEPS, steps);
  }

  @Benchmark
  public Verdict declaredOneLine() throws IOException {
    return gradeAs(TRIPLES, triples);
  }

  private Verdict gradeAs(Notation notation, byte[] answer) throws IOException {
    return Grader.of(solution.start(), solution.goal())
        .withNotation(notation)
        .grade(new ByteArrayInputStream(answer));
  }

  @Benchmark
  public Position regex() throws IOException {
    Board board = Board.of(solution.start());
    BufferedReader in =
        new BufferedReader(new InputStreamReader(new ByteArrayInputStream(sentences), UTF_8));
    Matcher move = SENTENCE.matcher("");
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      if (!move.reset(line).matches()) {
        throw new IOException("not a move: " + line);
      }
      board.accept(
          Integer.parseInt(move.group(1)),
          PegId.of(line.charAt(move.start(2))),
          PegId.of(line.charAt(move.start(3))));
    }
    return board.position();
  }
}
