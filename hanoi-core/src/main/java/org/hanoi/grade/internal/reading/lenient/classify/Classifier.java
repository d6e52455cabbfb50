package org.hanoi.grade.internal.reading.lenient.classify;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.BULLET;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CLOSE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COLON;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COMMA;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.DASH;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.ELLIPSIS;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.NUMBER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.OPEN;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.STEP;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.WORD;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.hanoi.grade.internal.reading.lenient.classify.Frame.Standing;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Candidate;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Header;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Hint;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Listed;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Text;
import org.hanoi.grade.internal.reading.lenient.classify.Item.Unreadable;
import org.hanoi.grade.internal.reading.lenient.scan.Statement;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.scan.Tokens;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Form;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;
import org.hanoi.grade.internal.reading.lenient.syntax.Parser;
import org.hanoi.grade.internal.reading.lenient.syntax.Parser.Match;
import org.hanoi.grade.internal.reading.lenient.syntax.Parser.Run;
import org.hanoi.grade.internal.reading.lenient.syntax.Refusals;
import org.hanoi.grade.internal.reading.lenient.syntax.Table;

/**
 * Sorts a statement into moves, states, a header, text and what is unreadable. Text is skipped
 * before and after the moves, so nothing that may have been meant as a move must pass for text.
 */
public final class Classifier {
  private static final Set<String> PROMPT_ENDS = Set.of("?", ":", ">");
  private static final int LONGEST_PROMPT = 12;

  private final Parser parser;
  private final BrokenMoves broken;
  private final Table table;
  private final Tokens tokens;
  private final List<Item> items = new ArrayList<>(1);
  private int limit;

  /** The items, and how many tokens they were made of. */
  public record Result(List<Item> items, int used) {}

  private Classifier(Parser parser, Table table, Tokens tokens, int limit) {
    this.parser = parser;
    this.broken = new BrokenMoves(parser.names());
    this.table = table;
    this.tokens = tokens;
    this.limit = limit;
  }

  /** Classifies one statement. {@code table} is the one whose header came last, or null. */
  public static Result classify(Statement.Line line, Parser parser, Table table) {
    Tokens all = line.tokens();
    Step row = table != null && line.isWhole() ? table.row(parser, all) : null;
    if (row != null) {
      return new Result(
          List.of(new Candidate(all.line(), row, List.of(), true, Frame.NONE, all)), all.size());
    }
    int cut = line.isWhole() ? BrokenMoves.cutOffAt(all) : all.size();
    if (cut == all.size()) {
      return new Classifier(parser, table, all, line.limit()).sort();
    }
    List<Item> items = new Classifier(parser, table, all.subList(0, cut), cut).sort().items;
    items.add(new Text(all.from(cut), Hint.CUT_OFF));
    return new Result(items, all.size());
  }

  private Result sort() {
    List<Run> runs = new ArrayList<>(1);
    Run opening = parser.run(tokens, 0, limit);
    for (Run run = opening; ; run = parser.run(tokens, run.end() + 1, limit)) {
      if (!run.matches().isEmpty()) {
        runs.add(run);
      }
      if (run.end() >= limit) {
        limit = Math.min(run.end(), tokens.size());
        break;
      }
    }
    if (opening.end() >= limit && !isPlan(opening) && !Table.namesOnlyColumns(tokens)) {
      opening.matches().forEach(match -> add(match, opening.matches().size() > 1));
      return new Result(items, limit);
    }
    List<Run> clear = runs.stream().filter(this::isClear).toList();
    if (clear.size() == 1
        && clear.get(0).matches().size() == 1
        && !endsAListElement(clear.get(0))) {
      framed(clear.get(0), 0);
    } else if (!clear.isEmpty()) {
      movesAmongText(clear, runs.get(runs.size() - 1));
    } else if (!header()) {
      mostlyText(runs, 0);
    }
    return new Result(items, limit);
  }

  /** "Move 2 disks to B" parses as a move from an unknown peg called "disks". */
  private boolean isPlan(Run run) {
    return run.matches().size() == 1
        && run.first().entry() instanceof Step step
        && step.flaw() != null
        && Prose.isPlan(tokens);
  }

  /** Returns whether a run is moves, whatever words stand around it. */
  private boolean isClear(Run run) {
    return run.matches().size() > 1
        || (run.first().entry() instanceof Step step && step.isUnmistakable())
        || endsAListElement(run);
  }

  /** Finds the move in "[1, 0, 2], ...". */
  private boolean endsAListElement(Run run) {
    int end = run.last().end();
    return run.start() == 0 && run.end() - end > 1 && tokens.get(end).text().equals("]");
  }

  private boolean isSetOffFromWhatFollows(Run run) {
    return run.end() >= limit || run.end() > run.last().end() || tokens.get(run.end()).is(ELLIPSIS);
  }

  private boolean mayLeadToMoves(Tokens lead) {
    return Prose.introduces(lead) && !broken.beginsLikeAMove(lead);
  }

  private void movesAmongText(List<Run> clear, Run last) {
    List<Run> runs = new ArrayList<>(clear);
    int afterClear = clear.get(clear.size() - 1).end();
    if (last.start() > afterClear
        && last.end() >= limit
        && !Prose.isAboutThePuzzle(tokens.subList(afterClear, last.start()))) {
      runs.add(last); // as in "[1, 0, 2], ..., [1, 1, 2]"
    }
    int at = 0;
    for (Run run : runs) {
      if (run.start() > at) {
        Tokens lead = tokens.subList(at, run.first().start());
        if (at == 0 && !mayLeadToMoves(lead)) {
          items.add(Unreadable.garbled(tokens.subList(0, limit)));
          return;
        }
        items.add(
            broken.beginsLikeAMove(lead) ? Unreadable.garbled(lead) : new Text(lead, Hint.NONE));
      }
      if (!isSetOffFromWhatFollows(run)) {
        run.matches().subList(0, run.matches().size() - 1).forEach(match -> add(match, true));
        int start = run.last().start();
        framed(new Run(start, List.of(run.last()), run.end()), start);
        return;
      }
      run.matches().forEach(match -> add(match, true));
      at = run.end();
    }
    Tokens rest = tokens.subList(Math.min(at, limit), limit);
    if (tokens.at(at - 1).is(COMMA) && rest.last().text().equals("]") && !rest.has(OPEN)) {
      items.add(new Unreadable(Refusals.amongMoves(rest))); // as in "[[1, 0, 2], null]"
    } else if (at < limit) {
      mostlyText(last.start() >= at ? List.of(last) : List.of(), at);
    }
  }

  /** Adds the header that this line is, if it is one. A prompt before it names no column. */
  private boolean header() {
    int start = 0;
    for (int i = 0;
        i < Math.min(limit, LONGEST_PROMPT) && !tokens.get(i).symbol().separatesCells();
        i++) {
      if (tokens.get(i).isOneOf(PROMPT_ENDS) && Prose.isPrompt(tokens.subList(0, i + 1))) {
        start = tokens.at(i + 1).is(NUMBER) ? i + 2 : i + 1; // with the reply, as in "Enter n: 3"
      }
    }
    Tokens rest = tokens.from(start);
    Table found = limit == tokens.size() && !isOneMove(rest) ? Table.of(rest) : null;
    if (found != null && start > 0) {
      items.add(new Text(tokens.subList(0, start), Hint.NONE));
    }
    return found != null && items.add(new Header(found));
  }

  /** Where pegs are called source and target, "Move from source to target" heads no table. */
  private boolean isOneMove(Tokens words) {
    Run run = parser.run(words, 0, words.size());
    return run.matches().size() == 1
        && run.first().entry() instanceof Step step
        && step.flaw() == null
        && words.from(Math.min(run.end(), words.size())).all(token -> token.isAny(COLON, ELLIPSIS))
        && !Table.namesOnlyColumns(words);
  }

  /** Judges words from {@code start} on, among which {@code runs} are single, unclear entries. */
  private void mostlyText(List<Run> runs, int start) {
    Tokens all = tokens.subList(start, limit);
    boolean opens = !runs.isEmpty() && runs.get(0).start() == start;
    Run run = runs.isEmpty() ? null : runs.get(opens ? 0 : runs.size() - 1);
    boolean isHeading = all.last().is(COLON);
    if (Prose.isPlan(all)) {
      items.add(new Text(all, Hint.PLAN));
    } else if (!opens && broken.beginsLikeAMove(all)) {
      items.add(
          isHeading || Prose.isAboutThePuzzle(all) ? broken.text(all) : Unreadable.garbled(all));
    } else if (run == null || isHeading) {
      items.add(BrokenMoves.hasMissingPegs(all) ? Unreadable.garbled(all) : broken.text(all));
    } else if (run.first().entry() instanceof Step step
        && (opens || (run.end() >= limit ? !listsNames(step, start, run) : step.flaw() == null))) {
      framed(run, start);
    } else if (run.first().entry() instanceof Entry.Listing listing
        && run.end() >= limit
        && !opens) {
      Tokens lead = tokens.subList(start, run.first().start());
      Listed state = new Listed(all.line(), listing.state());
      items.add(
          Prose.isPrompt(lead)
              ? new Item.Prompted(lead, state, broken.text(all))
              : broken.text(all));
    } else {
      items.add(broken.text(all));
    }
  }

  /** "Pegs: A, B, C" ends in what could be a pair. */
  private boolean listsNames(Step step, int start, Run run) {
    int last = run.first().start() - 1;
    last -= last > start && tokens.get(last).is(COMMA) ? 1 : 0;
    return step.form() == Form.BARE && tokens.get(last).isPeg();
  }

  /** Judges one entry that shares the rest of its statement with words. */
  private void framed(Run run, int start) {
    Match match = run.first();
    Tokens all = tokens.subList(start, limit);
    if (!(match.entry() instanceof Step step)) {
      items.add(broken.text(all));
      return;
    }
    Tokens lead = tokens.subList(start, run.start() > start ? match.start() : start);
    Tokens tail = tokens.subList(Math.min(run.end(), limit), limit);
    boolean setOff = isSetOffFromWhatFollows(run);
    boolean sure = step.isUnmistakable();
    Standing standing = Standing.GARBLED;
    if (!sure) {
      standing = Frame.aroundAnUnsureMove(step, lead, tail, all);
    } else if (setOff && (lead.isEmpty() || mayLeadToMoves(lead))) {
      standing = Frame.aroundASureMove(lead);
    }
    Frame frame = new Frame(standing, lead, tail, setOff && Prose.isTag(lead, tail));
    long line = tokens.get(match.start()).line();
    items.add(new Candidate(line, step, shape(match, step), sure, frame, all));
  }

  private void add(Match match, boolean amongOthers) {
    long line = tokens.get(match.start()).line();
    if (match.entry() instanceof Step step) {
      Tokens own =
          amongOthers ? tokens.subList(match.start(), match.end()) : tokens.subList(0, limit);
      Step checked = table == null ? step : table.stray(step, tokens);
      boolean sure = amongOthers || checked.isUnmistakable();
      items.add(new Candidate(line, checked, shape(match, step), sure, Frame.NONE, own));
    } else if (match.entry() instanceof Entry.Listing listing) {
      items.add(new Listed(line, listing.state()));
    }
  }

  /** Returns a move's kinds of token. Without a disk, a label or a banner around it counts too. */
  private List<Symbol> shape(Match match, Step step) {
    List<Symbol> shape = new ArrayList<>();
    for (Token token : tokens.subList(match.body(), match.end())) {
      shape.add(token.isPeg() && !token.is(NUMBER) ? WORD : token.symbol());
    }
    Token next = tokens.at(match.end());
    boolean bracketed = next.is(CLOSE) && tokens.at(match.body() - 1).is(OPEN);
    if (bracketed || (!step.isNumbered() && next.isAny(BULLET, DASH))) {
      shape.add(next.symbol());
    }
    if (!step.isNumbered() && match.start() < match.body()) {
      shape.add(STEP);
    }
    return shape;
  }
}
