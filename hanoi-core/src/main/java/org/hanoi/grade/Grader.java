package org.hanoi.grade;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.hanoi.Position;

/**
 * Grades answers to one puzzle. Immutable.
 *
 * <pre>{@code
 * Grader grader = Grader.of(Position.tower(2, PegId.A), Position.tower(2, PegId.C));
 * Verdict verdict = grader.grade("A -> B\nA -> B\n");
 * verdict.outcome();     // ILLEGAL
 * verdict.explanation(); // Move 2 (line 2) is illegal: cannot put disk 2 on the smaller disk 1 ...
 * }</pre>
 *
 * <p>An answer may be sentences, arrows, pairs, triples, bracketed lists, a table or a list of
 * states. Pegs are letters, numbers from 1, or left, middle and right. Numbering, Markdown and
 * comments make no difference, and text before or after the moves is skipped. Text between moves,
 * an unknown peg and a line with two readings make it unreadable: the grader never guesses. If it
 * holds {@code moves = [[...]]}, the last such list with moves in it is the whole answer.
 *
 * <p>Memory does not grow with the answer. Reading stops at the {@linkplain #withMoveLimit move
 * limit}, or after 16 MiB of text that is not moves.
 */
public final class Grader {
  private final Puzzle puzzle;
  private final PegNames names;

  private Grader(Puzzle puzzle, PegNames names) {
    this.puzzle = puzzle;
    this.names = names;
  }

  /**
   * Returns a grader for getting from {@code start} to {@code goal}.
   *
   * @throws IllegalArgumentException if the positions differ in disks or pegs, or have four pegs or
   *     more and are not both towers
   */
  public static Grader of(Position start, Position goal) {
    Puzzle puzzle = Puzzle.of(requireNonNull(start, "start"), requireNonNull(goal, "goal"));
    return new Grader(puzzle, PegNames.usual(start.pegs()));
  }

  /**
   * Returns this grader with one name for each peg, in place of the default names. Letter case
   * makes no difference. For pegs counted from 0, pass {@code "0", "1", "2"}.
   *
   * @throws IllegalArgumentException if there are too few or too many names, or one is repeated,
   *     blank, only punctuation, over 100 characters long or holds a control character
   */
  public Grader withPegNames(String... names) {
    return new Grader(puzzle, PegNames.custom(puzzle.start().pegs(), names));
  }

  /**
   * Returns this grader with another limit on moves. An answer that goes on past it is {@link
   * Verdict.Outcome#UNFINISHED}. The default is four times the optimum, and at least 1,000,000.
   */
  public Grader withMoveLimit(long moves) {
    if (moves < 0) {
      throw new IllegalArgumentException("moves must be 0 or more, but was " + moves);
    }
    return new Grader(puzzle.withMoveLimit(moves), names);
  }

  /**
   * Returns a grader whose verdicts have {@link Verdict#moves}, for a replay. Its memory grows with
   * the answer, up to the move limit.
   */
  public Grader withMovesKept() {
    return new Grader(puzzle.withMovesKept(), names);
  }

  /**
   * Grades an answer in UTF-8, UTF-16, UTF-32 or Windows-1252. The stream stays open.
   *
   * @throws IOException only if the stream does
   */
  public Verdict grade(InputStream answer) throws IOException {
    return new AnswerReader(puzzle, names).read(new Decoder(requireNonNull(answer, "answer")));
  }

  /** Grades an answer that is already text. */
  public Verdict grade(CharSequence answer) {
    try {
      return new AnswerReader(puzzle, names).read(TextSource.of(requireNonNull(answer, "answer")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Starts to grade moves as a program makes them. */
  public Attempt begin() {
    return new Attempt(puzzle, new Wording(names.shown(), false));
  }
}
