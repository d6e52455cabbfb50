package org.hanoi.grade.internal.reading.lenient.scan;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CLOCK;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.NUMBER;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a run of digits is, a number or a clock, and where it ends. */
record Numeral(Symbol symbol, String text, int end) {
  private static final int LONGEST_FRACTION = 20;
  private static final Pattern DATE_OR_TIME =
      Pattern.compile(
          "\\d{4}[-/]\\d\\d[-/]\\d\\dT?|\\d\\d\\.\\d\\d\\.\\d{2,4}(?![.\\d])|\\d\\d?:\\d\\d(?::\\d\\d(?:[.,]\\d{3,9})?Z?(?: ?[AP]M)?|(?= ))(?!\\d)");

  static Numeral at(String text, int start, String sign, boolean startsLine, PegSpellings names) {
    StringBuilder digits = new StringBuilder(sign);
    int at = start;
    while (at < text.length() && at - start < Token.LONGEST && Character.isDigit(text.charAt(at))) {
      digits.append(Character.digit(text.charAt(at++), 10));
    }
    if (at + 2 < text.length()
        && ":-/.".indexOf(text.charAt(at)) >= 0
        && Character.isDigit(text.charAt(at + 2))) {
      Matcher clock = DATE_OR_TIME.matcher(text).region(start, text.length());
      if (clock.lookingAt()) {
        return new Numeral(CLOCK, clock.group(), clock.end());
      }
    }
    String number = digits.length() == 1 ? Token.textOf(digits.charAt(0)) : digits.toString();
    if (startsLine && (number.length() == 10 || number.length() == 13)) {
      return new Numeral(CLOCK, number, at); // seconds or milliseconds since 1970
    }
    // Spreadsheets write 2 as 2.0. But where a peg is called 0, "2.0 1" is step 2, from 0 to 1.
    boolean stepAndPeg = startsLine && names.isName("0");
    return new Numeral(NUMBER, number, stepAndPeg ? at : afterZeroFraction(text, at));
  }

  private static int afterZeroFraction(String text, int at) {
    if (!text.startsWith(".0", at)) {
      return at;
    }
    int end = at + 1;
    while (end - at < LONGEST_FRACTION && text.startsWith("0", end)) {
      end++;
    }
    return end < text.length() && Character.isDigit(text.charAt(end)) ? at : end;
  }
}
