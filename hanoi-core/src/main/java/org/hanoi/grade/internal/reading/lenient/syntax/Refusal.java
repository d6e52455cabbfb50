package org.hanoi.grade.internal.reading.lenient.syntax;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import org.hanoi.grade.internal.reading.lenient.scan.PegSpellings;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.text.internal.Excerpt;

/**
 * Why an answer cannot be read.
 *
 * @param line 0 for the answer as a whole
 * @param cause for the student, with a remedy
 * @param advice for the teacher, who can call Java methods; may be empty
 */
public record Refusal(long line, Kind kind, String cause, String advice) {
  private static final String DECLARE =
      "if the answer has a format of its own, declare it with withNotation";

  /** Named as the kinds of {@code Verdict.Problem} are. */
  public enum Kind {
    TEXT_LIMIT,
    UNKNOWN_PEG,
    AMBIGUOUS,
    NOT_A_MOVE,
    BAD_STATE,
    NO_MOVES
  }

  /** Returns a refusal that a declared notation would avoid. */
  public static Refusal undeclared(long line, Kind kind, String cause) {
    return new Refusal(line, kind, cause, DECLARE);
  }

  static Refusal notAMove(List<Token> tokens, String complaint) {
    return undeclared(tokens.get(0).line(), Kind.NOT_A_MOVE, Token.quote(tokens) + " " + complaint);
  }

  public static Refusal amongMoves(List<Token> tokens) {
    return notAMove(
        tokens,
        "stands among the moves and is not one; write every move out, and remove other text or put it after a #");
  }

  public static Refusal garbled(List<Token> tokens) {
    return notAMove(
        tokens,
        "looks like a move, but is not just one whole move; write it like \"Move disk 1 from A to C\", and put any remark after a #");
  }

  public static Refusal ambiguous(List<Token> tokens, String readingsAndRemedy) {
    return undeclared(
        tokens.get(0).line(),
        Kind.AMBIGUOUS,
        Token.quote(tokens) + " can be read in two ways: " + readingsAndRemedy);
  }

  static Refusal unknownPeg(Token name, PegSpellings names) {
    String fromZero =
        IntStream.range(0, names.shown().list().size())
            .mapToObj(i -> "\"" + i + "\"")
            .collect(joining(", "));
    return new Refusal(
        name.line(),
        Kind.UNKNOWN_PEG,
        "%s is an unknown peg (the pegs are %s); use those names"
            .formatted(Excerpt.of(name.text()), names.described()),
        name.text().equals("0")
            ? "for pegs counted from 0, use withPegNames(" + fromZero + ")"
            : "or declare others with withPegNames");
  }

  /** A line that was remembered is quoted from where it first stood. */
  public Refusal onLine(long newLine) {
    return new Refusal(newLine, kind, cause, advice);
  }
}
