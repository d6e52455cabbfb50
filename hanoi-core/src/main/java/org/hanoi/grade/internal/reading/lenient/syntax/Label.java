package org.hanoi.grade.internal.reading.lenient.syntax;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CLOCK;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CLOSE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COLON;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COMMA;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.DASH;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.EQUALS;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.MODIFIER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.NUMBER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.STEP;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.STOP;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.VERB;

import org.hanoi.grade.internal.reading.lenient.scan.Token;

/**
 * A step number or a clock before a move.
 *
 * @param doubtfulNumber the number, if it is written as a disk might be: "3:", but not "3." or
 *     "Step 3"; else null
 */
record Label(Token doubtfulNumber) {
  private static final Label CERTAIN = new Label(null);

  /** Returns the label at the cursor, or null, wherever that leaves the cursor. */
  static Label read(Cursor in) {
    if (in.skip(CLOCK)) {
      in.skip(CLOCK);
      in.skip(CLOSE);
      in.skip(COLON, DASH, COMMA);
      return CERTAIN;
    }
    boolean step = in.skip(STEP);
    if (step || in.skip(VERB)) {
      in.skip(MODIFIER);
      in.skip(COLON, EQUALS); // "step=1, ..."
    }
    Token number = in.peek();
    if (!in.skip(NUMBER) || number.number() < 0) {
      return null;
    }
    if ((in.sees(MODIFIER) || in.peek().text().equals("/")) && in.peek(1).is(NUMBER)) {
      in.moveTo(in.at() + 2); // "3 of 7"
    }
    if (in.skip(STOP)) {
      in.skip(CLOSE); // "3.)"
      return CERTAIN;
    }
    if (in.seesAny(COLON, CLOSE)
        || (in.sees(DASH) && in.peek(1).isSpaced())
        || (step && in.sees(COMMA))) {
      in.take();
      return step ? CERTAIN : new Label(number);
    }
    return step ? CERTAIN : null;
  }
}
