package org.hanoi.grade.internal.reading.lenient.syntax;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CLOSE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COLON;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COMMA;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.END;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.EQUALS;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.OPEN;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.hanoi.grade.internal.reading.lenient.scan.Statements;
import org.hanoi.grade.internal.reading.lenient.scan.Tokens;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;

/** Reads a move in braces, as JSON and Python write it. Keys that it does not know are ignored. */
final class RecordRule {
  private static final int LONGEST_KEY = 6;

  private RecordRule() {}

  static Step read(Parser parser, Cursor in) {
    int start = in.at();
    if (!in.take().text().equals("{")) {
      return null;
    }
    List<Column> columns = new ArrayList<>();
    List<Tokens> values = new ArrayList<>();
    do {
      int keyStart = in.at();
      while (in.at() - keyStart < LONGEST_KEY
          && (in.peek().quoted() || in.peek().symbol().isWordOrNumber())) {
        in.take();
      }
      Tokens key = in.since(keyStart);
      Tokens value = in.skip(COLON) || in.skip(EQUALS) ? value(in, start) : null;
      if (value == null || describesThePuzzle(parser, key, value)) {
        return null;
      }
      columns.add(Column.named(key));
      values.add(value);
    } while (in.skip(COMMA) && !in.sees(CLOSE));
    return in.skip(CLOSE) ? new Fields(columns).read(parser, values, in.since(start)) : null;
  }

  private static Tokens value(Cursor in, int recordStart) {
    int start = in.at();
    for (int depth = 0;
        !in.sees(END) && in.at() - recordStart < Statements.LONGEST_RECORD;
        in.take()) {
      if (!in.peek().quoted()) {
        if (depth == 0 && in.seesAny(COMMA, CLOSE)) {
          return in.since(start);
        }
        depth += in.sees(OPEN) ? 1 : in.sees(CLOSE) ? -1 : 0;
      }
    }
    return null;
  }

  /** An object that counts the disks or holds a list of moves is not itself one move. */
  private static boolean describesThePuzzle(Parser parser, Tokens key, Tokens value) {
    boolean list = value.size() > 2 && value.get(0).is(OPEN) && !value.get(0).quoted();
    return (key.size() == 1 && key.get(0).isOneOf(Set.of("disks", "discs", "moves")))
        || (list
            && Column.named(key) != Column.MOVE
            && (value.get(1).is(OPEN) || value.get(1).quoted())
            && parser.run(value, 0, value.size()).matches().stream()
                .anyMatch(match -> match.entry() instanceof Step step && step.flaw() == null));
  }
}
