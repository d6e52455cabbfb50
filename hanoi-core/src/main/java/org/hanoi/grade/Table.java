package org.hanoi.grade;

import static org.hanoi.grade.Symbol.CLOSE;
import static org.hanoi.grade.Symbol.DISK;
import static org.hanoi.grade.Symbol.END;
import static org.hanoi.grade.Symbol.NUMBER;
import static org.hanoi.grade.Symbol.OPEN;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.hanoi.grade.Item.Form;
import org.hanoi.grade.Item.Numbering;
import org.hanoi.grade.Item.Step;
import org.hanoi.grade.Item.Trouble;
import org.hanoi.grade.Verdict.Problem;

/** A header, and the reading of rows that it decides. Columns that it does not know are ignored. */
record Table(Grammar grammar, Delimiter delimiter, List<Column> columns) {
  private static final int MOST_HEADER_TOKENS = 200;
  private static final Set<String> MOVE_HEADINGS = Set.of("move", "action", "instruction");

  private static final Set<List<Column>> USUAL_ORDERS =
      Set.of(List.of(Column.FROM, Column.TO), List.of(Column.DISK, Column.FROM, Column.TO));

  enum Column {
    DISK,
    FROM,
    TO,
    /** A whole move, such as "A -> C". */
    MOVE,
    OTHER
  }

  /** Returns the table that this line is the header of, or null. */
  static Table ofHeader(List<Token> tokens, Grammar grammar) {
    if (tokens.size() < 2
        || tokens.size() > MOST_HEADER_TOKENS
        || tokens.stream().noneMatch(Table::isHeading)) {
      return null;
    }
    for (Delimiter delimiter : Delimiter.values()) {
      List<Column> columns = delimiter.cells(tokens).stream().map(Table::column).toList();
      Table table = new Table(grammar, delimiter, columns);
      boolean usable =
          delimiter == Delimiter.SPACE
              ? table.namesPegColumns() && tokens.stream().allMatch(Table::isHeading)
              : table.namesPegColumns() || (columns.size() > 1 && columns.contains(Column.MOVE));
      if (usable) {
        return table;
      }
    }
    return ofStatedFormat(tokens, grammar);
  }

  /** After "Format: (from, to, disk)", bare triples must not be read in the usual order. */
  private static Table ofStatedFormat(List<Token> tokens, Grammar grammar) {
    int end = tokens.size() - 1;
    int open = end;
    while (open >= 0 && !tokens.get(open).is(Symbol.OPEN)) {
      open--;
    }
    if (open < 0 || !tokens.get(end).is(Symbol.CLOSE)) {
      return null;
    }
    Table stated = ofHeader(tokens.subList(open + 1, end), grammar);
    return stated == null || USUAL_ORDERS.contains(stated.columns) ? null : stated;
  }

  private static boolean isHeading(Token token) {
    return switch (token.symbol()) {
      case DISK, FROM, TO, SOURCE, TARGET, STEP -> true;
      default -> token.isOneOf(MOVE_HEADINGS);
    };
  }

  private static Column column(List<Token> cell) {
    Set<Column> named = EnumSet.noneOf(Column.class);
    for (Token token : cell) {
      switch (token.symbol()) {
        case DISK -> named.add(Column.DISK);
        case FROM, SOURCE -> named.add(Column.FROM);
        case TO, TARGET -> named.add(Column.TO);
        case PEG, MODIFIER, VERB, ARROW, DASH, OPEN, CLOSE -> {}
        default -> named.add(Column.OTHER);
      }
    }
    if (named.equals(Set.of(Column.FROM, Column.TO))
        || (cell.size() == 1 && cell.get(0).isOneOf(MOVE_HEADINGS))) {
      return Column.MOVE;
    }
    if (cell.size() == 1 && cell.get(0).is(Symbol.PEG)) {
      return Column.TO; // "disk, peg" has no source, and must not be read as from and to
    }
    return named.size() == 1 ? named.iterator().next() : Column.OTHER;
  }

  boolean namesPegColumns() {
    boolean from = columns.contains(Column.FROM);
    boolean to = columns.contains(Column.TO);
    // With one of them lost, the rows must still not pass for pairs or triples.
    return (from && to) || ((from || to) && columns.contains(Column.DISK));
  }

  /** Returns what a row says, or null for a line that is no row of this table. */
  Item row(List<Token> tokens) {
    List<List<Token>> cells = delimiter.cells(tokens);
    Step step = namesPegColumns() ? fromPegCells(cells, tokens) : fromMoveCell(cells);
    if (step == null) {
      return null;
    }
    for (Column column : List.of(Column.DISK, Column.FROM, Column.TO)) {
      if (Collections.frequency(columns, column) > 1) {
        return Trouble.ambiguous(tokens, "its header has a column twice; remove or rename one");
      }
    }
    Cursor disk = new Cursor(cell(cells, columns.indexOf(Column.DISK)), 0);
    if (disk.sees(END)) {
      return step;
    }
    disk.skip(DISK);
    Token number = disk.take();
    boolean agrees =
        step.numbering() != Numbering.DISK
            || (number.is(NUMBER) && number.number() == step.number());
    return number.is(NUMBER) && disk.sees(END) && agrees
        ? step.numbered(Numbering.DISK, number.number())
        : misfit(tokens);
  }

  private Step fromPegCells(List<List<Token>> cells, List<Token> tokens) {
    Token from = peg(cell(cells, columns.indexOf(Column.FROM)));
    Token to = peg(cell(cells, columns.indexOf(Column.TO)));
    if (!from.isPeg() && !to.isPeg() && !(from.isAtom() && to.isAtom())) {
      return null;
    }
    boolean overlong = cells.stream().skip(columns.size()).anyMatch(cell -> !cell.isEmpty());
    if (from.is(END) || to.is(END) || overlong) {
      // Spaces also part the words of a summary, so there a poor fit proves nothing.
      return delimiter == Delimiter.SPACE ? null : Steps.troubled(Form.BARE, misfit(tokens));
    }
    return grammar.steps().between(Form.BARE, from, to);
  }

  private Step fromMoveCell(List<List<Token>> cells) {
    List<Item> moves = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i) == Column.MOVE) {
        Cursor in = new Cursor(cell(cells, i), 0);
        List<Grammar.Entry> entries = grammar.run(in, cell(cells, i).size());
        if (in.sees(END)) {
          entries.forEach(entry -> moves.add(entry.item()));
        }
      }
    }
    return moves.size() == 1 && moves.get(0) instanceof Step step ? step : null;
  }

  private static List<Token> cell(List<List<Token>> cells, int index) {
    return index >= 0 && index < cells.size() ? cells.get(index) : List.of();
  }

  private static Token peg(List<Token> cell) {
    Cursor in = new Cursor(cell, 0);
    PegPhrase phrase = PegPhrase.read(in);
    return phrase != null && in.sees(END) ? phrase.name() : Token.END;
  }

  static Trouble misfit(List<Token> tokens) {
    return Trouble.quoting(
        tokens,
        Problem.Kind.NOT_A_MOVE,
        "does not fit the table's header; give a whole number for the disk and one peg in"
            + " each peg column");
  }
}
