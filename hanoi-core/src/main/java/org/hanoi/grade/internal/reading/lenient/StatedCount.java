package org.hanoi.grade.internal.reading.lenient;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.scan.Token;

/**
 * The number of moves that a line claims.
 *
 * @param isAllItSays whether the line names no other number and no peg
 */
record StatedCount(long moves, boolean isAllItSays) {
  private static final Pattern COUNT =
      Pattern.compile(
          "^ (?<alone>[\\d,]+) (?:\\. )?$"
              + "|(?<!disk) (?<counted>\\d[\\d,]*) (?:moves|steps) "
              + "|(?<!disk) (?<one>1) (?:move|step) "
              + "|^(?!.* (?:disks?|n|time) ).* (?:moves|steps|total|count) (?:.* )?(?::|=|is|was) (?<labelled>\\d[\\d,]*) (?:\\. )?$");
  private static final int MOST_TOKENS = 40;

  /** Finds the count in "7", "done in 1,023 moves" or "total moves: 7". Null if there is none. */
  static StatedCount in(List<Token> tokens) {
    if (tokens.size() > MOST_TOKENS
        || tokens.stream().noneMatch(token -> token.is(Symbol.NUMBER))) {
      return null;
    }
    String text =
        tokens.stream()
            .map(Token::text)
            .collect(joining(" ", " ", " "))
            .toLowerCase(Locale.ROOT)
            .replaceAll("(?<=\\d) , (?=\\d{3} )", ",");
    Matcher found = COUNT.matcher(text);
    String digits =
        found.find()
            ? Stream.of("alone", "counted", "one", "labelled")
                .map(found::group)
                .filter(Objects::nonNull)
                .collect(joining())
                .replace(",", "")
            : "";
    if (digits.isEmpty() || digits.length() > 18) {
      return null;
    }
    long others =
        tokens.stream().filter(token -> token.isPeg() || token.is(Symbol.NUMBER)).count()
            - (digits.length() + 2) / 3;
    return new StatedCount(Long.parseLong(digits), others <= 0);
  }
}
