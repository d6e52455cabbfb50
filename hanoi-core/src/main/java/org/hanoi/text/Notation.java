package org.hanoi.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.Solution;

/**
 * A way of writing moves. Immutable.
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

  /** One line of JSON, with disk, from and to, and pegs from 0: {@code [[1, 0, 2], [2, 0, 1]]}. */
  public static final Notation TRIPLES =
      new Notation(Layout.JSON, MovePattern.of("[{disk}, {from}, {to}]"), PegNames.numbersFrom(0));

  /** One line for each position, the start first: {@code [3, 2] [1] []}. It shows no peg names. */
  public static final Notation STATES = new Notation(Layout.STATES, null, PegNames.letters());

  /** The most that a string holds, whatever its characters. */
  private static final int MAX_STRING_LENGTH = Integer.MAX_VALUE / 2;

  private final Layout layout;

  /** Null for STATES, whose lines are positions. */
  private final MovePattern pattern;

  private final PegNames names;

  private Notation(Layout layout, MovePattern pattern, PegNames names) {
    this.layout = layout;
    this.pattern = pattern;
    this.names = names;
  }

  /**
   * Returns a notation that writes one line for each move, such as {@code "Move disk {disk} from
   * post {from} to post {to}."}. Everything but the three placeholders is plain text, also braces
   * that do not enclose a single word.
   *
   * @throws IllegalArgumentException if a placeholder is unknown, or there is none
   */
  public static Notation ofPattern(String line) {
    return new Notation(
        Layout.LINES, MovePattern.of(requireNonNull(line, "line")), PegNames.letters());
  }

  /**
   * Returns this notation with 3 to 8 other names, for pegs A, B, C and so on. {@link #TRIPLES}
   * quotes names that are not numbers.
   *
   * @throws IllegalArgumentException if a name is blank, or repeated in any letter case, or (except
   *     in {@code TRIPLES}) holds a line break or another control character
   */
  public Notation withPegNames(String... names) {
    return new Notation(
        layout, pattern, layout == Layout.JSON ? PegNames.json(names) : PegNames.plain(names));
  }

  /**
   * Writes a solution as UTF-8, in constant memory, and flushes the stream.
   *
   * @throws IOException if writing fails, also on a {@code PrintStream}, which would hide that
   * @throws IllegalArgumentException if there are fewer peg names than pegs
   */
  public void write(Solution solution, OutputStream out) throws IOException {
    checkNamesFor(requireNonNull(solution, "solution").start());
    requireNonNull(out, "out");
    new SolutionWriter(this, layout, out).write(solution);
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
   * @throws IllegalStateException for {@link #STATES}, which writes positions
   */
  public String format(Move move) {
    requireNonNull(move, "move");
    if (layout == Layout.STATES) {
      throw new IllegalStateException("STATES writes positions, and a lone move has none");
    }
    return pattern.fill(move.disk(), names.of(move.from()), names.of(move.to()));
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
    if (layout == Layout.STATES) {
      throw new IllegalStateException("STATES needs the start: call open(start, out)");
    }
    return new MoveWriter(this, layout, null, requireNonNull(out, "out"));
  }

  /** Does what {@link #open(Appendable)} does, for any notation, given where the moves start. */
  public MoveWriter open(Position start, Appendable out) {
    checkNamesFor(requireNonNull(start, "start"));
    return new MoveWriter(this, layout, start, requireNonNull(out, "out"));
  }

  private void checkNamesFor(Position position) {
    for (PegId peg : position.pegs()) {
      names.check(peg);
    }
  }

  private void checkFitsString(Solution solution) {
    if (solution.size().signum() == 0) {
      return;
    }
    String first =
        layout == Layout.STATES ? solution.start().toString() : format(solution.moveAt(0));
    BigInteger length = solution.size().multiply(BigInteger.valueOf(first.length() + 2L));
    if (length.compareTo(BigInteger.valueOf(MAX_STRING_LENGTH)) > 0) {
      throw new IllegalArgumentException(
          "solution has " + solution.size() + " moves, too many for one string; use write");
    }
  }
}
