package org.hanoi.grade.internal.reading.lenient;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import org.hanoi.grade.Verdict.Problem;
import org.hanoi.grade.internal.Puzzle;
import org.hanoi.grade.internal.reading.Reading;
import org.hanoi.grade.internal.reading.ReasoningTags;
import org.hanoi.grade.internal.reading.Referee;
import org.hanoi.grade.internal.reading.Refusal;
import org.hanoi.grade.internal.reading.TextBudget;
import org.hanoi.grade.internal.reading.lenient.classify.Classifier;
import org.hanoi.grade.internal.reading.lenient.classify.Frame;
import org.hanoi.grade.internal.reading.lenient.classify.Item;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Candidate;
import org.hanoi.grade.internal.reading.lenient.scan.PegSpellings;
import org.hanoi.grade.internal.reading.lenient.scan.Statement;
import org.hanoi.grade.internal.reading.lenient.scan.Statements;
import org.hanoi.grade.internal.reading.lenient.scan.Tokenizer;
import org.hanoi.grade.internal.reading.lenient.syntax.Parser;
import org.hanoi.grade.internal.reading.lenient.syntax.Table;
import org.hanoi.grade.internal.reading.lenient.transcript.Transcript;
import org.hanoi.text.internal.LineCache;
import org.hanoi.text.internal.Lines;
import org.hanoi.text.internal.Numbers;

/**
 * Reads an answer of unknown format in one pass, and hands each stage's result to the next: {@link
 * Tokenizer} and {@link Statements}, {@link Parser}, {@link Classifier}, {@link Transcript}. It
 * reads on after a problem, as a later list may be the answer.
 */
public final class LenientReader {
  private final Puzzle puzzle;
  private final PegSpellings names;
  private final Referee referee;
  private final TextBudget budget;
  private final Tokenizer tokenizer;
  private final Statements statements = new Statements();
  private final Parser parser;
  private final LineCache<Candidate> knownLines = new LineCache<>();
  private Table table;
  private Transcript answer;

  /** Where items go: the answer, a rival that has no move yet, or null after the answer's list. */
  private Transcript current;

  public LenientReader(Puzzle puzzle, PegSpellings names, Referee referee) {
    // A line that fits the stacks was meant as a move, even if the variant forbids it.
    this.puzzle = puzzle.underClassicRules();
    this.names = names;
    this.referee = referee;
    this.budget = new TextBudget(puzzle, 2 * names.shown().longest());
    this.tokenizer = new Tokenizer(names);
    this.parser = new Parser(names);
    this.answer = new Transcript(this.puzzle, names.shown(), referee, false);
    this.current = answer;
  }

  public Reading read(Reader text) throws IOException {
    Lines lines = new Lines(text);
    for (String part = lines.next(); part != null; part = lines.next()) {
      read(part, lines);
      if (budget.isSpentAfter(part.length() + 1, referee.movesMade())) {
        if (!answer.stop(TextBudget.refusal(lines.number()))) {
          answer.note(TextBudget.NOTE);
        }
        return answer.finish();
      }
    }
    statements.finish().forEach(this::take);
    if (current != null) {
      current.settle();
      promoteRival();
    }
    if (tokenizer.openSince() > 0 && current != null) {
      String cause = "a comment or a quoted cell opens there and never closes; close it";
      answer.stop(new Refusal(tokenizer.openSince(), Problem.Kind.NOT_A_MOVE, cause));
    }
    if (statements.depth() > 0 && current == answer) {
      answer.note("The list is never closed.");
    }
    return answer.finish();
  }

  private void read(String part, Lines lines) {
    boolean standsAlone = lines.isWholeLine() && isBetweenStatements();
    Candidate known = standsAlone ? knownLines.find(part) : null;
    if (standsAlone && part.isEmpty()) {
      return;
    }
    if (known != null) {
      accept(known.onLine(lines.number()));
      return;
    }
    int depth = statements.depth();
    List<Statement> found = statements.add(tokenizer.scan(part, lines.number(), lines.endsLine()));
    List<Item> items = List.of();
    for (Statement statement : found) {
      items = take(statement);
    }
    if (standsAlone
        && isBetweenStatements()
        && statements.depth() == depth
        && found.size() == 1
        && items.size() == 1
        && items.get(0) instanceof Candidate move
        && move.step().flaw() == null
        && move.frame().equals(Frame.NONE)) {
      knownLines.add(part, move);
    }
  }

  private boolean isBetweenStatements() {
    return statements.isEmpty() && tokenizer.openSince() == 0;
  }

  /** Acts on a statement, and returns the items in it. */
  private List<Item> take(Statement statement) {
    if (statement instanceof Statement.Line line) {
      Classifier.Result result =
          current == null || current.hasStopped()
              ? new Classifier.Result(List.of(), line.limit())
              : Classifier.classify(line, parser, table);
      if (!line.isWhole()) {
        statements.resumeAfter(result.used());
      }
      result.items().forEach(this::accept);
      return result.items();
    }
    useTable(null);
    if (statement instanceof Statement.ListStart list) {
      openRival(
          true,
          "Graded the list that starts on line "
              + Numbers.grouped(list.line())
              + ", and nothing around it.");
    } else if (statement instanceof Statement.DraftEnd end) {
      openRival(false, ReasoningTags.draftEnded(end.line()));
    } else {
      current.closeList();
      promoteRival();
      current = answer.isList() ? null : answer;
    }
    return List.of();
  }

  private void openRival(boolean isList, String note) {
    budget.rivalOpened();
    current = new Transcript(puzzle, names.shown(), referee, isList);
    current.note(note);
  }

  private void accept(Item item) {
    if (item instanceof Item.Header header) {
      useTable(header.table());
    } else if (current != null) {
      current.accept(item);
      promoteRival();
    }
  }

  private void promoteRival() {
    if (current != answer && current.hasBegun()) {
      answer = current;
      budget.answerReplaced();
    }
  }

  private void useTable(Table newTable) {
    table = newTable;
    knownLines.forget();
    char delimiter = table == null ? 0 : table.csvDelimiter();
    tokenizer.expectRows(delimiter, table == null ? 0 : table.columns());
    statements.expectRows(delimiter != 0);
  }
}
