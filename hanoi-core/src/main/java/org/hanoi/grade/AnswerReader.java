package org.hanoi.grade;

import java.io.IOException;
import java.util.List;
import org.hanoi.grade.Item.Step;
import org.hanoi.grade.Item.Trouble;
import org.hanoi.grade.Verdict.Problem;

/**
 * Reads one answer in one pass: {@link Lines}, {@link Tokenizer}, {@link Statements}, {@link
 * LineParser}, {@link Transcript}. It reads on after a fault, as a later list may be the answer.
 */
final class AnswerReader implements Statements.Listener {

  private final Puzzle puzzle;
  private final PegNames names;
  private final TextBudget budget;
  private final Statements statements = new Statements(this);
  private final Tokenizer tokenizer;
  private final LineParser parser;

  private final KnownLines knownLines = new KnownLines();

  private Transcript answer;

  /** Where items go: the answer, a list that has no move yet, or null after the answer's list. */
  private Transcript current;

  private long movesPlayed;

  /** Counts items and changes of context, to tell whether a line was one item alone. */
  private long events;

  private Item lastItem;

  AnswerReader(Puzzle puzzle, PegNames names) {
    this.puzzle = puzzle;
    this.names = names;
    this.budget = new TextBudget(puzzle, names);
    this.tokenizer = new Tokenizer(names, statements::add);
    this.parser = new LineParser(new Grammar(new Steps(names), puzzle.pegs()), this::accept);
    this.answer = new Transcript(puzzle, names, false);
    this.current = answer;
  }

  Verdict read(TextSource source) throws IOException {
    Lines lines = new Lines(source);
    boolean atLineStart = true;
    for (String text = lines.next(); text != null; text = lines.next()) {
      int used = text.length();
      if (atLineStart && lines.isComplete()) {
        wholeLine(text, lines.number());
      } else {
        used = scan(text, lines.number(), lines.isComplete());
        lines.unread(text.length() - used);
      }
      atLineStart = lines.isComplete();
      budget.read(used + 1, movesPlayed);
      movesPlayed = 0;
      if (budget.isSpent()) {
        return atTextLimit(lines.number());
      }
    }
    statements.flush();
    if (tokenizer.openCommentLine() > 0 && current != null) {
      answer.stop(
          new Trouble(
              tokenizer.openCommentLine(),
              Problem.Kind.NOT_A_MOVE,
              "a comment opens there and never closes; close it"));
    }
    if (statements.depth() > 0 && current == answer) {
      answer.note("The list is never closed.");
    }
    return answer.verdict();
  }

  private void wholeLine(String text, long number) {
    boolean standsAlone = isBetweenStatements();
    Step known = standsAlone ? knownLines.find(text) : null;
    if (known != null) {
      accept(known.onLine(number));
      return;
    }
    long eventsBefore = events;
    int depthBefore = statements.depth();
    scan(text, number, true);
    if (standsAlone
        && isBetweenStatements()
        && events == eventsBefore + 1
        && statements.depth() == depthBefore
        && lastItem instanceof Step step
        && step.trouble() == null) {
      knownLines.add(text, step);
    }
  }

  private boolean isBetweenStatements() {
    return statements.isEmpty() && tokenizer.openCommentLine() == 0;
  }

  private int scan(String text, long number, boolean complete) {
    int used = tokenizer.scan(text, number, complete);
    if (complete) {
      statements.endLine();
    }
    return used;
  }

  @Override
  public int parse(List<Token> tokens, int limit) {
    return current == null || current.hasStopped() ? limit : parser.parse(tokens, limit);
  }

  private void accept(Item item) {
    events++;
    lastItem = item;
    if (item instanceof Item.Header) {
      knownLines.forget();
    }
    if (current == null) {
      return;
    }
    long before = current.movesMade();
    current.accept(item);
    movesPlayed += current.movesMade() - before;
    if (current != answer && current.hasBegun()) {
      answer = current;
      budget.answerReplaced();
    }
  }

  @Override
  public void listOpened(long line) {
    changeContext();
    budget.listOpened();
    current = new Transcript(puzzle, names, true);
    current.note("Graded the list that starts on line " + line + ", and nothing around it.");
  }

  @Override
  public void listClosed() {
    changeContext();
    current.closeList();
    current = answer.isList() ? null : answer;
  }

  private void changeContext() {
    events++;
    lastItem = null;
    knownLines.forget();
    parser.forgetTable();
  }

  private Verdict atTextLimit(long line) {
    String cause = "reading stopped at the limit of 16 MiB of text that is not moves";
    if (answer.hasStopped()) {
      answer.note("After that, " + cause + ".");
    }
    answer.stop(new Trouble(line, Problem.Kind.TEXT_LIMIT, cause + "; send the moves alone"));
    return answer.verdict();
  }
}
