package org.hanoi.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import org.hanoi.Move;
import org.hanoi.MoveSink;
import org.hanoi.Position;
import org.hanoi.Solution;
import org.hanoi.text.internal.Format;
import org.hanoi.text.internal.Layout;
import org.hanoi.text.internal.MovePattern;
import org.hanoi.text.internal.Peephole;
import org.hanoi.text.internal.PegNames;
import org.hanoi.text.internal.PrintedLines;
import org.hanoi.text.internal.StrictReader;

/**
 * A way of writing moves, and of reading them back. Immutable.
 *
 * <pre>{@code
 * Solution solution = Hanoi.solution(3, PegId.A, PegId.C);
 * Notation.SENTENCE.withPegNames("left", "middle", "right").write(solution, System.out);
 *
 * StringBuilder json = new StringBuilder();
 * try (MoveWriter writer = Notation.TRIPLES.open(json)) {
 *   Hanoi.solve(3, PegId.A, PegId.C, PegId.B, writer);
 * }
 * }</pre>
 */
public final class Notation {
  /** One line for each move: {@code Move disk 1 from peg A to peg C.} */
  public static final Notation SENTENCE =
      ofPattern("Move disk {disk} from peg {from} to peg {to}.");

  /**
   * One line for each move, with pegs from 1: {@code 1 3}. {@link #write} and {@link
   * #format(Solution)} put the count on a line before them.
   */
  public static final Notation PAIRS =
      new Notation(Layout.COUNTED_LINES, MovePattern.of("{from} {to}"), PegNames.numbersFrom(1));

  /**
   * One line of JSON, with disk, from and to, and pegs from 0: {@code [[1, 0, 2], [2, 0, 1]]}. A
   * {@code Grader} counts pegs from 1, so it needs {@code withNotation} to read this.
   */
  public static final Notation TRIPLES =
      new Notation(Layout.JSON, MovePattern.of("[{disk}, {from}, {to}]"), PegNames.numbersFrom(0));

  /** One line for each position, the start first: {@code [3, 2] [1] []}. It shows no peg names. */
  public static final Notation STATES = new Notation(Layout.STATES, null, PegNames.LETTERS);

  /** The most that a string holds, whatever its characters. */
  private static final int MAX_STRING_LENGTH = Integer.MAX_VALUE / 2;

  static {
    Peephole.NOTATION.open(Notation.class, notation -> notation.format);
  }

  private final Format format;

  private Notation(Layout layout, MovePattern pattern, PegNames names) {
    this.format = Format.of(layout, pattern, names);
  }

  /**
   * Returns a notation that writes one line for each move, such as {@code "Move disk {disk} from
   * post {from} to post {to}."}. The line may also hold {@code {step}}, the move's number counted
   * from 1. Everything else is plain text, also braces that do not enclose a single word.
   *
   * @throws IllegalArgumentException if a placeholder is unknown, or none names a disk or a peg
   */
  public static Notation ofPattern(String line) {
    return new Notation(
        Layout.LINES, MovePattern.of(requireNonNull(line, "line")), PegNames.LETTERS);
  }

  /**
   * Returns this notation with 3 to 8 other names, for pegs A, B, C and so on. {@link #TRIPLES}
   * quotes names that are not numbers.
   *
   * @throws IllegalArgumentException if a name is blank, or repeated in any letter case, or (except
   *     in {@code TRIPLES}) holds a line break or another control character
   */
  public Notation withPegNames(String... names) {
    PegNames checked =
        format.layout() == Layout.JSON ? PegNames.escapable(names) : PegNames.plain(names);
    return new Notation(format.layout(), format.pattern(), checked);
  }

  /**
   * Writes a solution as UTF-8, in constant memory, and flushes the stream.
   *
   * @throws IOException if writing fails, also on a {@code PrintStream}, which would hide that
   * @throws IllegalArgumentException if there are fewer peg names than pegs
   */
  public void write(Solution solution, OutputStream out) throws IOException {
    Format onBoard = format.on(requireNonNull(solution, "solution").start());
    new SolutionWriter(onBoard, requireNonNull(out, "out")).write(solution);
  }

  /**
   * Reads what {@link #write} or a {@link MoveWriter} wrote, such as a saved game, in constant
   * memory. Line ends, a byte order mark and empty lines at the end make no difference. To read
   * other people's text, use a {@code Grader}.
   *
   * <pre>{@code
   * Position start = Position.tower(2, PegId.A);
   * Board board = Board.of(start);
   * Notation.PAIRS.read(start, new StringReader("2\n1 2\n1 3\n"), board); // [] [1] [2]
   * }</pre>
   *
   * @param start where the moves begin
   * @param text stays open
   * @param sink hears each move as it is read, so it may have heard some before a refusal. What it
   *     throws reaches the caller as it is, with no line number.
   * @throws IllegalArgumentException naming the line, for any other text and for an illegal move;
   *     and before reading, if the pattern lacks {@code {from}} or {@code {to}} or could be read in
   *     two ways
   */
  public void read(Position start, Reader text, MoveSink sink) throws IOException {
    new StrictReader(
            format,
            requireNonNull(start, "start"),
            requireNonNull(text, "text"),
            requireNonNull(sink, "sink"))
        .read();
  }

  /**
   * Returns the text that {@link #write} writes.
   *
   * @throws IllegalArgumentException if the text would be too long for a string
   */
  public String format(Solution solution) {
    checkFitsString(requireNonNull(solution, "solution"));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      write(solution, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toString(UTF_8);
  }

  /**
   * Returns one move's text, without a line end.
   *
   * @throws IllegalStateException for {@link #STATES}, which writes positions, and for a pattern
   *     with {@code {step}}
   */
  public String format(Move move) {
    requireNonNull(move, "move");
    if (format.layout() == Layout.STATES) {
      throw new IllegalStateException("STATES writes positions, and a lone move has none");
    }
    if (format.pattern().countsSteps()) {
      throw new IllegalStateException("a lone move has no {step}; use open or write");
    }
    return format.line(1, move);
  }

  /**
   * Returns a sink that appends each move it hears. Close it after the last move. It cannot know
   * the count in advance, so {@link #PAIRS} writes none. It appends characters, and {@code out}
   * chooses their encoding: {@code System.out} may not be UTF-8.
   *
   * @throws IllegalStateException for {@link #STATES}, which needs {@link #open(Position,
   *     Appendable)}
   */
  public MoveWriter open(Appendable out) {
    if (format.layout() == Layout.STATES) {
      throw new IllegalStateException("STATES needs the start: call open(start, out)");
    }
    return new MoveWriter(format, null, requireNonNull(out, "out"));
  }

  /** Does what {@link #open(Appendable)} does, for any notation, given where the moves start. */
  public MoveWriter open(Position start, Appendable out) {
    format.on(requireNonNull(start, "start"));
    return new MoveWriter(format, start, requireNonNull(out, "out"));
  }

  /**
   * Returns a stream that sends the moves printed to it to a sink, so that a method which only
   * prints can be diagnosed. Close it after the last move.
   *
   * <p>Unlike {@link #read}, it passes illegal moves on, ignores letter case and spacing, and skips
   * other text. The disk is 0 if the notation names none, which a {@code Board} rejects: call its
   * {@code move(from, to)} instead. Printing a line that is nearly a move, or 16 MiB without one,
   * throws {@link IllegalArgumentException}.
   *
   * @throws IllegalArgumentException if the pattern cannot be read back
   * @throws IllegalStateException for {@link #STATES}
   */
  public PrintStream printingTo(MoveSink sink) {
    if (format.layout() == Layout.STATES) {
      throw new IllegalStateException("STATES has no moves to hear; grade its text instead");
    }
    PrintedLines.checkReadable(format);
    return new PrintStream(new PrintedMoves(format, requireNonNull(sink, "sink")), false, UTF_8);
  }

  private void checkFitsString(Solution solution) {
    if (solution.size().signum() == 0) {
      return;
    }
    String first =
        format.layout() == Layout.STATES
            ? solution.start().toString()
            : format.line(Integer.MAX_VALUE / 100, solution.moveAt(0));
    BigInteger length = solution.size().multiply(BigInteger.valueOf(first.length() + 2L));
    if (length.compareTo(BigInteger.valueOf(MAX_STRING_LENGTH)) > 0) {
      throw new IllegalArgumentException(
          "solution has " + solution.size() + " moves, too many for one string; use write");
    }
  }
}
