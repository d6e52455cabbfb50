package org.hanoi.grade.internal.reading.lenient.syntax;

import java.util.List;
import org.hanoi.grade.Verdict.Problem;
import org.hanoi.grade.internal.reading.Refusal;
import org.hanoi.grade.internal.reading.lenient.scan.PegSpellings;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.scan.Tokens;
import org.hanoi.text.internal.Excerpt;
import org.hanoi.text.internal.PegNames;

/** The lenient reader's words for what it cannot read. */
public final class Refusals {
  private Refusals() {}

  static Refusal notAMove(Tokens tokens, String complaint) {
    return new Refusal(tokens.line(), Problem.Kind.NOT_A_MOVE, tokens.quote() + " " + complaint)
        .undeclared();
  }

  public static Refusal amongMoves(Tokens tokens) {
    return notAMove(
        tokens,
        "stands among the moves and is not one; write every move out, and remove other text or put it after a #");
  }

  public static Refusal garbled(Tokens tokens) {
    return notAMove(
        tokens,
        "looks like a move, but is not just one whole move; write it like \"Move disk 1 from A to C\", and put any remark after a #");
  }

  public static Refusal ambiguous(Tokens tokens, String readingsAndRemedy) {
    return Refusal.twoWays(tokens.line(), tokens.quote(), readingsAndRemedy).undeclared();
  }

  static Refusal unknownPeg(Token name, PegSpellings names) {
    List<String> fromZero = PegNames.numbersFrom(0).first(names.pegs()).list();
    return new Refusal(
        name.line(),
        Problem.Kind.UNKNOWN_PEG,
        "%s is an unknown peg (the pegs are %s); use those names"
            .formatted(Excerpt.of(name.text()), names.described()),
        name.text().equals("0")
            ? "for pegs counted from 0, use withPegNames(\""
                + String.join("\", \"", fromZero)
                + "\")"
            : "or declare others with withPegNames");
  }
}
