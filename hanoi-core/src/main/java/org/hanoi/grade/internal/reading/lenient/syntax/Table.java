package org.hanoi.grade.internal.reading.lenient.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hanoi.grade.internal.reading.Notes;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.scan.Tokens;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Form;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;

/** A header, and the reading of rows that it decides. Columns that it does not know are ignored. */
public final class Table {
  private static final int MOST_HEADER_TOKENS = 200;
  private static final Set<List<Column>> USUAL_ORDERS =
      Set.of(List.of(Column.FROM, Column.TO), List.of(Column.DISK, Column.FROM, Column.TO));

  private final Delimiter delimiter;
  private final Fields fields;

  private Table(Delimiter delimiter, Tokens header) {
    List<Column> columns = new ArrayList<>();
    for (Tokens cell : delimiter.cells(header, true)) {
      // "disk, peg" has no source, and must not be read as from and to.
      columns.add(cell.size() == 1 && cell.get(0).is(Symbol.PEG) ? Column.TO : Column.named(cell));
    }
    this.delimiter = delimiter;
    this.fields = new Fields(columns);
  }

  /** Returns the table that this line is the header of, or null. */
  public static Table of(Tokens tokens) {
    if (tokens.size() < 2 || tokens.size() > MOST_HEADER_TOKENS) {
      return null;
    }
    return Stream.of(Delimiter.values())
        .filter(delimiter -> mayPart(delimiter, tokens))
        .map(delimiter -> new Table(delimiter, tokens))
        .filter(
            table ->
                table.fields.namesPegs()
                    || (table.delimiter.character != ' '
                        && table.fields.columns().contains(Column.MOVE)))
        .findFirst()
        .orElseGet(() -> ofStatedFormat(tokens));
  }

  /** "disk,source,target" is a header even where two pegs have those names. */
  public static boolean namesOnlyColumns(Tokens tokens) {
    if (!tokens.at(0).is(Symbol.DISK)) {
      return false;
    }
    Tokens words = tokens.only(token -> !token.symbol().separatesCells());
    return words.size() == 3 && words.at(1).is(Symbol.SOURCE) && words.at(2).is(Symbol.TARGET);
  }

  /** Spaces also part the words of a title, so "From here to there" must not be a header. */
  private static boolean mayPart(Delimiter delimiter, Tokens header) {
    return switch (delimiter) {
      case WIDE_SPACE ->
          delimiter.cells(header, true).size() > 1
              && !header.any(token -> token.isPeg() || token.is(Symbol.NUMBER));
      case SPACE ->
          header.get(0).is(Symbol.VERB)
              ? header.all(Column::isHeading)
              : Column.isHeading(header.get(0))
                  && delimiter.cells(header, true).stream()
                      .allMatch(cell -> Column.isHeading(cell.get(0)) && cell.size() <= 2);
      default -> delimiter.cells(header, true).size() > 1;
    };
  }

  /** After "Format: (from, to, disk)", bare triples must not be read in the usual order. */
  private static Table ofStatedFormat(Tokens tokens) {
    int end = tokens.size() - 1;
    int open = end;
    while (open >= 0 && !tokens.get(open).is(Symbol.OPEN)) {
      open--;
    }
    Table stated =
        open >= 0 && tokens.get(end).is(Symbol.CLOSE) ? of(tokens.subList(open + 1, end)) : null;
    return stated == null || USUAL_ORDERS.contains(stated.fields.columns()) ? null : stated;
  }

  /** Returns the move in a row, or null for a line that is no row of this table. */
  public Step row(Parser parser, Tokens tokens) {
    List<Tokens> cells = cells(tokens);
    Step step = isCount(tokens) ? null : fields.read(parser, cells, tokens);
    boolean overlong = cells.stream().skip(columns()).anyMatch(cell -> !cell.isEmpty());
    if (step == null || !fields.namesPegs()) {
      return step;
    }
    if (step.flaw() != null && isFooter(tokens)) {
      return null;
    }
    if (delimiter.character == ' '
        && (overlong || cells.size() < 2 || (step.flaw() != null && cells.size() < columns()))) {
      return null; // "Done in 3 s" has spaces too, and is no broken row
    }
    if (step.flaw() != null && (cells.size() == 1 || tokens.get(0).is(Symbol.OPEN))) {
      return notARow(tokens);
    }
    return overlong
        ? Fields.misfit(
            tokens,
            "has more cells than the header's "
                + columns()
                + "; remove the extra ones, or name them in the header")
        : step;
  }

  /** Finds "3 moves" and "Final: [] [] [3, 2, 1]", whose spaces and commas part no cells. */
  private boolean isFooter(Tokens tokens) {
    Notes.Count count = Counts.in(tokens);
    boolean endsInAList = tokens.at(0).isWord() && tokens.last().is(Symbol.CLOSE);
    return (count != null && count.isAllItSays() && tokens.any(Token::isWord))
        || (endsInAList && cells(tokens).size() > 1 && delimiter.cells(tokens, true).size() == 1);
  }

  private static boolean isCount(Tokens tokens) {
    Token first = tokens.get(0);
    return tokens.last().is(Symbol.NUMBER)
        && (tokens.size() == 1
            || (!first.isPeg() && first.isOneOf(Set.of("total", "count", "moves"))));
  }

  private List<Tokens> cells(Tokens tokens) {
    if (delimiter.character == ' ') {
      List<Tokens> wide = Delimiter.WIDE_SPACE.cells(tokens, false);
      return wide.size() == columns() ? wide : Delimiter.SPACE.cells(tokens, false);
    }
    List<Tokens> cells = delimiter.cells(tokens, false);
    return cells.size() <= columns() ? cells : delimiter.cells(tokens, true);
  }

  /** Refuses a bare move that is no row, since it could have its columns in any order. */
  public Step stray(Step step, Tokens tokens) {
    return step.form() == Form.BARE && fields.namesPegs() ? notARow(tokens) : step;
  }

  private static Step notARow(Tokens tokens) {
    return Fields.misfit(
        tokens, "does not fit the table's header; give the same columns, parted in the same way");
  }

  /** Returns the delimiter if the rows are CSV, and else 0. */
  public char csvDelimiter() {
    return fields.namesPegs() && ",;\t".indexOf(delimiter.character) >= 0 ? delimiter.character : 0;
  }

  public int columns() {
    return fields.columns().size();
  }
}
