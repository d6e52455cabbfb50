package org.hanoi.grade.internal.reading.lenient.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.scan.Tokens;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Form;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Numbering;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;

/** Reads a move from values whose columns are known: a table's row, or a record. */
record Fields(List<Column> columns) {
  boolean namesPegs() {
    boolean from = columns.contains(Column.FROM);
    boolean to = columns.contains(Column.TO);
    // "disk,to" is a header too, so that its rows are refused and not read as from and to.
    return (from && to) || ((from || to) && columns.contains(Column.DISK));
  }

  /** Returns the move, or null if the values are not meant as one. */
  Step read(Parser parser, List<Tokens> values, Tokens all) {
    Step step = namesPegs() ? fromPegs(parser, values, all) : fromWholeMove(parser, values);
    if (step == null || step.flaw() != null) {
      return step;
    }
    if (Stream.of(Column.DISK, Column.FROM, Column.TO)
        .anyMatch(column -> Collections.frequency(columns, column) > 1)) {
      return Step.flawed(
          Form.FIELDS,
          Refusals.ambiguous(all, "its header has a column twice; remove or rename one"));
    }
    Tokens disk = value(values, Column.DISK);
    Token number = numberIn(disk);
    if (disk.isEmpty()) {
      return step.labelled(numberIn(value(values, Column.PERHAPS_DISK)));
    }
    if (number == null) {
      return misfit(all, "has " + disk.quote() + " for its disk; give a whole number");
    }
    return step.numbering() == Numbering.DISK && number.number() != step.number()
        ? misfit(all, "names two different disks; name one")
        : step.numbered(Numbering.DISK, number.number());
  }

  private Step fromPegs(Parser parser, List<Tokens> values, Tokens all) {
    Token from = pegIn(value(values, Column.FROM));
    Token to = pegIn(value(values, Column.TO));
    if (!from.isPeg() && !to.isPeg() && !(from.isAtom() && to.isAtom())) {
      return null;
    }
    if (from.is(Symbol.END) || to.is(Symbol.END)) {
      String role = from.is(Symbol.END) ? "from" : "to";
      Tokens found = value(values, from.is(Symbol.END) ? Column.FROM : Column.TO);
      return misfit(
          all,
          "has %s for its \"%s\" peg; give one peg there"
              .formatted(found.isEmpty() ? "nothing" : found.quote(), role));
    }
    return parser.between(Form.FIELDS, from, to);
  }

  private Step fromWholeMove(Parser parser, List<Tokens> values) {
    List<Entry> found = new ArrayList<>();
    for (int i = 0; i < Math.min(columns.size(), values.size()); i++) {
      Tokens value = values.get(i);
      Parser.Run run = columns.get(i) == Column.MOVE ? parser.run(value, 0, value.size()) : null;
      if (run != null && run.end() == value.size()) {
        run.matches().forEach(match -> found.add(match.entry()));
      }
    }
    return found.size() == 1 && found.get(0) instanceof Step step ? step.in(Form.FIELDS) : null;
  }

  private Tokens value(List<Tokens> values, Column column) {
    int index = columns.indexOf(column);
    return index >= 0 && index < values.size() ? values.get(index) : Tokens.NONE;
  }

  private static Token numberIn(Tokens value) {
    Cursor in = new Cursor(value, 0);
    in.skip(Symbol.DISK);
    Token number = in.take();
    return number.is(Symbol.NUMBER) && in.sees(Symbol.END) ? number : null;
  }

  private static Token pegIn(Tokens value) {
    Cursor in = new Cursor(value, 0);
    PegPhrase phrase = PegPhrase.read(in);
    return phrase != null && in.sees(Symbol.END) ? phrase.name() : Token.END;
  }

  static Step misfit(Tokens all, String complaint) {
    return Step.flawed(Form.FIELDS, Refusals.notAMove(all, complaint));
  }
}
