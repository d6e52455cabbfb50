package org.hanoi.grade;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.hanoi.Planner;
import org.hanoi.Position;
import org.hanoi.Variant;
import org.hanoi.grade.internal.Puzzle;
import org.hanoi.grade.internal.Wording;
import org.hanoi.grade.internal.reading.declared.DeclaredReader;
import org.hanoi.grade.internal.reading.lenient.LenientReader;
import org.hanoi.grade.internal.reading.lenient.scan.PegSpellings;
import org.hanoi.text.Notation;
import org.hanoi.text.internal.Format;
import org.hanoi.text.internal.Peephole;
import org.hanoi.text.internal.PegNames;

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
 * <p>If the assignment prescribes a format, {@linkplain #withNotation declare it}: that works in
 * any language. Otherwise an answer may be English sentences, arrows, pairs, triples, bracketed
 * lists, a table or a list of states, with pegs as letters, numbers from 1, or left, middle and
 * right. Numbering, Markdown and comments make no difference, and text before or after the moves is
 * skipped. Text between moves, an unknown peg and a line that could be a move or something else
 * make it unreadable. If it holds {@code moves = [[...]]}, the last such list with moves in it is
 * the whole answer.
 *
 * <p>Memory does not grow with the answer. Playing stops at the first problem, such as the
 * {@linkplain #withMoveLimit move limit}. Reading goes on, in case that was a draft and the answer
 * comes later. It stops after 16 MiB of text that is not moves played.
 */
public final class Grader {
  private final Puzzle puzzle;
  private final PegSpellings spellings;

  /** Null unless a notation is declared. */
  private final Format format;

  private Grader(Puzzle puzzle, PegSpellings spellings, Format format) {
    this.puzzle = puzzle;
    this.spellings = spellings;
    this.format = format;
  }

  /**
   * Returns a grader for getting from {@code start} to {@code goal} under the classic rules. On
   * four pegs or more its verdicts have no first wasted move and no moves still needed; for those,
   * pass {@code Variant.classic(pegs)} too.
   *
   * @throws IllegalArgumentException if the positions differ in disks or pegs, or have four pegs or
   *     more and are not both towers
   */
  public static Grader of(Position start, Position goal) {
    Puzzle puzzle = Puzzle.of(requireNonNull(start, "start"), requireNonNull(goal, "goal"));
    return new Grader(puzzle, PegSpellings.usual(puzzle.pegs()), null);
  }

  /**
   * Returns a grader under a variant's rules. Its optimum, first wasted move and moves still needed
   * are exact on any pegs. It makes a {@link Planner}, and has that one's cost and limits.
   *
   * @throws IllegalArgumentException if the arguments differ in disks or pegs, or there are too
   *     many positions for a planner
   */
  public static Grader of(Position start, Position goal, Variant variant) {
    Puzzle puzzle =
        Puzzle.of(requireNonNull(start, "start"), requireNonNull(goal, "goal"), variant);
    return new Grader(puzzle, PegSpellings.usual(puzzle.pegs()), null);
  }

  /**
   * Returns this grader with one name for each peg, in place of the default names. Letter case
   * makes no difference. For pegs counted from 0, pass {@code "0", "1", "2"}.
   *
   * @throws IllegalArgumentException if there are too few or too many names, or one is repeated,
   *     blank, only punctuation, over 100 characters long or holds a control character
   */
  public Grader withPegNames(String... names) {
    PegNames checked = PegNames.forBoard(puzzle.pegs(), names);
    return format == null
        ? new Grader(puzzle, PegSpellings.of(checked), null)
        : declaring(format.withNames(checked));
  }

  /**
   * Returns this grader for answers in one notation, whose peg names replace any given before.
   *
   * <pre>{@code
   * Grader grader = Grader.of(Position.tower(3, PegId.A), Position.tower(3, PegId.C))
   *     .withNotation(Notation.ofPattern("Mueve el disco {disk} de {from} a {to}"));
   * }</pre>
   *
   * <p>Letter case and white space make no difference, and a move counts whatever stands around it,
   * even "Cannot" or "#". Other text is skipped and noted, also a move in quite other words. Text
   * that is nearly a move makes the answer unreadable, as does a wrong {@code {step}}, or a wrong
   * count under {@link Notation#PAIRS}. To allow no other text at all, use {@link Notation#read}.
   *
   * @throws IllegalArgumentException if the notation has too few peg names, or its pattern lacks
   *     {@code {from}} or {@code {to}}, has several lines or could be read in two ways
   */
  public Grader withNotation(Notation notation) {
    return declaring(
        Peephole.NOTATION.into(requireNonNull(notation, "notation")).on(puzzle.start()));
  }

  private Grader declaring(Format declared) {
    DeclaredReader.checkReadable(declared, puzzle.disks());
    return new Grader(puzzle, spellings, declared);
  }

  /**
   * Returns this grader with another limit on moves. An answer that goes on past it is {@link
   * Verdict.Outcome#UNFINISHED}. The default is four times the optimum, and at least 1,000,000.
   */
  public Grader withMoveLimit(long moves) {
    if (moves < 0) {
      throw new IllegalArgumentException("moves must be 0 or more, but was " + moves);
    }
    return new Grader(puzzle.withMoveLimit(moves), spellings, format);
  }

  /**
   * Returns a grader whose verdicts have {@link Verdict#moves}, for a replay. Its memory grows with
   * the answer, up to the move limit.
   */
  public Grader withMovesKept() {
    return new Grader(puzzle.withMovesKept(), spellings, format);
  }

  /**
   * Grades an answer in UTF-8, UTF-16, UTF-32 or Windows-1252. The stream stays open.
   *
   * @throws IOException only if the stream does
   */
  public Verdict grade(InputStream answer) throws IOException {
    return grade(new Decoder(requireNonNull(answer, "answer")));
  }

  /**
   * Grades an answer from a reader, which stays open.
   *
   * @throws IOException only if the reader does
   */
  public Verdict grade(Reader answer) throws IOException {
    requireNonNull(answer, "answer");
    GameReferee referee = new GameReferee(puzzle);
    return referee.verdict(
        format == null
            ? new LenientReader(puzzle, spellings, referee).read(answer)
            : new DeclaredReader(puzzle, format, referee).read(answer));
  }

  /** Grades an answer that is already text. */
  public Verdict grade(CharSequence answer) {
    try {
      return grade(new StringReader(requireNonNull(answer, "answer").toString()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Starts to grade an answer that arrives one move at a time, as in an exam or a talk with a
   * language model. Its first illegal move ends it. A game, where the player tries again, needs a
   * {@link org.hanoi.Board} instead. For a whole program, use {@link #run}.
   */
  public Attempt begin() {
    return new Attempt(
        puzzle, new Wording(format == null ? spellings.shown() : format.names(), false));
  }

  /**
   * Runs a program that makes moves, and returns the verdict on them. It catches only the exception
   * with which the attempt stops the program. Any other reaches the caller, even after the last
   * move.
   *
   * <pre>{@code
   * Grader grader = Grader.of(Position.tower(3, PegId.A), Position.tower(3, PegId.C));
   * Verdict verdict = grader.run(attempt -> Hanoi.solve(3, PegId.A, PegId.C, PegId.B, attempt));
   * }</pre>
   */
  public Verdict run(Consumer<Attempt> program) {
    requireNonNull(program, "program");
    Attempt attempt = begin();
    try {
      program.accept(attempt);
    } catch (RuntimeException e) {
      if (!attempt.hasThrown(e)) {
        throw e;
      }
    }
    return attempt.verdict();
  }
}
