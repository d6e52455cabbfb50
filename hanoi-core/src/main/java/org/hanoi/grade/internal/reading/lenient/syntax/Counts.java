package org.hanoi.grade.internal.reading.lenient.syntax;

import static java.util.stream.Collectors.joining;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.NUMBER;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hanoi.grade.internal.reading.Notes;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.scan.Tokens;

/** Finds the number of moves that a line claims: "7", "done in 1,023 moves", "total moves: 7". */
public final class Counts {
  private static final Pattern COUNT =
      Pattern.compile(
          "^ ([\\d,]+) (?:\\. )?$"
              + "|(?<!disk) (\\d[\\d,]*) (?:moves|steps) "
              + "|(?<!disk) (1) (?:move|step) "
              + "|^(?!.* (?:disks?|n|time) ).* (?:moves|steps|total|count) (?:.* )?(?::|=|is|was) (\\d[\\d,]*) (?:\\. )?$");
  private static final int MOST_TOKENS = 40;

  private Counts() {}

  /** Notes a skipped line, and the count in it. A lone number of disks is the program's input. */
  public static void noteSkipped(long line, Tokens tokens, int disks, Notes notes) {
    Notes.Count count = in(tokens);
    notes.skip(line, tokens::quote, count);
    if (count != null && !(tokens.size() == 1 && count.moves() == disks)) {
      notes.expectMoves(line, count.moves());
    }
  }

  /** Returns null if there is no count. */
  static Notes.Count in(Tokens tokens) {
    if (tokens.size() > MOST_TOKENS || !tokens.has(NUMBER)) {
      return null;
    }
    String text = tokens.stream().map(Token::text).collect(joining(" ", " ", " "));
    Matcher found =
        COUNT.matcher(text.toLowerCase(Locale.ROOT).replaceAll("(?<=\\d) , (?=\\d{3} )", ","));
    String digits = "";
    for (int group = found.find() ? found.groupCount() : 0; group > 0; group--) {
      digits = found.group(group) == null ? digits : found.group(group).replace(",", "");
    }
    if (digits.isEmpty() || digits.length() > 18) {
      return null;
    }
    int values = tokens.only(token -> token.isPeg() || token.is(NUMBER)).size();
    return new Notes.Count(Long.parseLong(digits), values <= (digits.length() + 2) / 3);
  }
}
