package org.hanoi.grade.internal.reading.lenient;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.ARROW;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.BULLET;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CLOCK;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.CLOSE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COLON;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COMMA;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.DASH;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.DISK;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.ELLIPSIS;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.EQUALS;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.FROM;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.MODIFIER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.NUMBER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.OPEN;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.PEG;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.STEP;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.STOP;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.TO;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.VERB;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.WORD;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.hanoi.grade.internal.reading.lenient.Item.Candidate;
import org.hanoi.grade.internal.reading.lenient.Item.Frame;
import org.hanoi.grade.internal.reading.lenient.Item.Header;
import org.hanoi.grade.internal.reading.lenient.Item.Hint;
import org.hanoi.grade.internal.reading.lenient.Item.Listed;
import org.hanoi.grade.internal.reading.lenient.Item.Standing;
import org.hanoi.grade.internal.reading.lenient.Item.Text;
import org.hanoi.grade.internal.reading.lenient.Item.Unreadable;
import org.hanoi.grade.internal.reading.lenient.scan.PegSpellings;
import org.hanoi.grade.internal.reading.lenient.scan.Statement;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Form;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.State;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;
import org.hanoi.grade.internal.reading.lenient.syntax.Parser;
import org.hanoi.grade.internal.reading.lenient.syntax.Parser.Match;
import org.hanoi.grade.internal.reading.lenient.syntax.Parser.Run;
import org.hanoi.grade.internal.reading.lenient.syntax.Refusal;
import org.hanoi.grade.internal.reading.lenient.syntax.Table;

/**
 * Sorts a statement into moves, states, a header, text and what is unreadable. It is the only place
 * that judges prose. Text is skipped before and after the moves, so nothing that may have been
 * meant as a move must pass for text.
 */
final class Classifier {
  private static final Set<String> MANY_DISKS = Set.of("disks", "discs", "rings");
  private static final Set<String> WHOLE_PUZZLE =
      Set.of("disks", "discs", "rings", "moves", "steps", "times", "all", "hanoi", "solving");
  private static final Set<String> ASKING = Set.of("enter", "input", "type", "many", "number", "?");
  private static final Set<String> ONE_WORD_PROMPTS =
      Set.of("n", "disks", "discs", "answer", "moves", "steps", "output", "solution", "result");
  private static final Set<String> PROMPT_ENDS = Set.of("?", ":", ">");
  private static final Set<String> NOTHING = Set.of("null", "none", "nil", "undefined", "nan");
  private static final Set<String> SHORT_WORDS = Set.of("ok", "hi", "go", "no");

  private final Parser parser;
  private final PegSpellings names;
  private final Table table;
  private final List<Token> tokens;
  private final List<Item> items = new ArrayList<>(1);
  private int limit;

  /** The items, and how many tokens they were made of. */
  record Result(List<Item> items, int used) {}

  private Classifier(Parser parser, PegSpellings names, Table table, Statement.Line line) {
    this.parser = parser;
    this.names = names;
    this.table = table;
    this.tokens = line.tokens();
    this.limit = line.limit();
  }

  /** Classifies one statement. {@code table} is the one whose header came last, or null. */
  static Result classify(Statement.Line line, Parser parser, PegSpellings names, Table table) {
    Step row = table != null && line.isWhole() ? table.row(parser, line.tokens()) : null;
    if (row != null) {
      Candidate move =
          new Candidate(
              line.tokens().get(0).line(), row, List.of(), true, Frame.NONE, line.tokens());
      return new Result(List.of(move), line.limit());
    }
    int cut = line.isWhole() ? cutOffMove(line.tokens()) : -1;
    List<Token> before = cut < 0 ? List.of() : line.tokens().subList(0, cut);
    Classifier classifier =
        new Classifier(parser, names, table, cut < 0 ? line : new Statement.Line(before, cut));
    classifier.sort();
    if (cut >= 0) {
      List<Token> rest = line.tokens().subList(cut, line.limit());
      classifier.items.add(new Text(rest.get(0).line(), rest, Hint.CUT_OFF));
    }
    return new Result(classifier.items, cut < 0 ? classifier.limit : line.limit());
  }

  private void sort() {
    List<Run> runs = new ArrayList<>(1);
    Run opening = parser.run(tokens, 0, limit);
    for (Run run = opening; ; run = parser.run(tokens, run.end() + 1, limit)) {
      if (!run.matches().isEmpty()) {
        runs.add(run);
      }
      if (run.end() >= limit) {
        limit = Math.min(Math.max(limit, run.end()), tokens.size());
        break;
      }
    }
    // In "Move 2 disks to B", the word "disks" is no unknown peg.
    boolean plan =
        opening.matches().size() == 1
            && opening.first().entry() instanceof Step step
            && step.flaw() != null
            && isPlan(tokens);
    if (opening.end() >= limit && !plan) {
      opening.matches().forEach(match -> add(match, opening.matches().size() > 1));
      return;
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
  }

  /** Returns whether a run is moves, whatever words stand around it. */
  private boolean isClear(Run run) {
    return run.matches().size() > 1
        || (run.first().entry() instanceof Step step && step.isUnmistakable())
        || endsAListElement(run);
  }

  private boolean endsAListElement(Run run) {
    return run.start() == 0
        && run.end() - run.last().end() > 1
        && tokens.get(run.last().end()).text().equals("]");
  }

  private boolean isSetOffFromWhatFollows(Run run) {
    return run.end() >= limit || run.end() > run.last().end() || tokens.get(run.end()).is(ELLIPSIS);
  }

  private void movesAmongText(List<Run> clear, Run last) {
    List<Run> runs = new ArrayList<>(clear);
    int afterClear = clear.get(clear.size() - 1).end();
    if (last.start() > afterClear
        && last.end() >= limit
        && !isAboutThePuzzle(tokens.subList(afterClear, last.start()))) {
      runs.add(last); // as in "[1, 0, 2], ..., [1, 1, 2]"
    }
    int at = 0;
    for (Run run : runs) {
      if (run.start() > at) {
        List<Token> lead = tokens.subList(at, run.first().start());
        if (at == 0 && (!introduces(lead) || beginsLikeAMove(lead))) {
          items.add(new Unreadable(Refusal.garbled(tokens.subList(0, limit))));
          return;
        }
        items.add(beginsLikeAMove(lead) ? new Unreadable(Refusal.garbled(lead)) : Text.of(lead));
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
    List<Token> rest = tokens.subList(Math.min(at, limit), limit);
    if (at(tokens, at - 1).is(COMMA)
        && at(rest, rest.size() - 1).text().equals("]")
        && rest.stream().noneMatch(token -> token.is(OPEN))) {
      items.add(new Unreadable(Refusal.amongMoves(rest))); // as in "[[1, 0, 2], null]"
    } else if (at < limit) {
      mostlyText(last.start() >= at ? List.of(last) : List.of(), at);
    }
  }

  /** A header may follow a prompt, whose words must then not be taken for a column's. */
  private boolean header() {
    int start = 0;
    for (int i = 0; i < Math.min(limit, 12) && !tokens.get(i).symbol().separatesCells(); i++) {
      start =
          PROMPT_ENDS.contains(tokens.get(i).text()) && isPrompt(tokens.subList(0, i + 1))
              ? i + 1
              : start;
    }
    start += start > 0 && start < limit && tokens.get(start).is(NUMBER) ? 1 : 0;
    Table found = limit == tokens.size() ? Table.of(tokens.subList(start, limit)) : null;
    if (found != null) {
      items.addAll(
          start > 0
              ? List.of(Text.of(tokens.subList(0, start)), new Header(found))
              : List.of(new Header(found)));
    }
    return found != null;
  }

  /** Judges words from {@code start} on, among which {@code runs} are single, unclear entries. */
  private void mostlyText(List<Run> runs, int start) {
    List<Token> all = tokens.subList(start, limit);
    Run run = runs.isEmpty() ? null : runs.get(runs.get(0).start() == start ? 0 : runs.size() - 1);
    boolean leadsOnToMoves = all.get(all.size() - 1).is(COLON);
    boolean aboutThePuzzle = isAboutThePuzzle(all);
    boolean opens = run != null && run.start() == start;
    if (isPlan(all)) {
      items.add(new Text(all.get(0).line(), all, Hint.PLAN));
    } else if (!opens && beginsLikeAMove(all)) {
      items.add(
          leadsOnToMoves || aboutThePuzzle ? text(all) : new Unreadable(Refusal.garbled(all)));
    } else if (run == null || leadsOnToMoves) {
      items.add(hasMissingPegs(all) ? new Unreadable(Refusal.garbled(all)) : text(all));
    } else if (run.first().entry() instanceof Step step
        && (opens || (run.end() >= limit ? !listsNames(step, start, run) : step.flaw() == null))) {
      framed(run, start);
    } else {
      items.add(text(all));
    }
  }

  /** "Move n - 1 disks from A to B" orders many moves, and is none itself. */
  private static boolean isPlan(List<Token> all) {
    List<Token> words = all.subList(Parser.afterLabel(all), all.size());
    return at(words, 0).text().equalsIgnoreCase("move")
        && words.stream().anyMatch(token -> token.isOneOf(MANY_DISKS))
        && words.stream().noneMatch(token -> token.is(COLON));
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
    List<Token> all = tokens.subList(start, limit);
    if (!(match.entry() instanceof Step step)) {
      items.add(text(all));
      return;
    }
    List<Token> lead = tokens.subList(start, run.start() > start ? match.start() : start);
    List<Token> tail = tokens.subList(Math.min(run.end(), limit), limit);
    boolean setOff = isSetOffFromWhatFollows(run);
    boolean tag =
        setOff && isTag(tail) && (lead.isEmpty() || (isTag(lead) && isSetOffFromMove(lead)));
    Standing standing =
        step.isUnmistakable()
            ? aroundASureMove(lead, setOff)
            : aroundAnUnsureMove(step, lead, tail, all);
    Frame frame = new Frame(standing, lead, tail, tag, isAboutThePuzzle(lead));
    items.add(
        new Candidate(
            tokens.get(match.start()).line(),
            step,
            shape(match, step),
            step.isUnmistakable(),
            frame,
            all));
  }

  private Standing aroundASureMove(List<Token> lead, boolean setOff) {
    if (!setOff || (!lead.isEmpty() && (!introduces(lead) || beginsLikeAMove(lead)))) {
      return Standing.GARBLED;
    }
    return lead.isEmpty()
        ? Standing.PLAIN
        : isPrompt(lead) ? Standing.PROMPTED : Standing.INTRODUCED;
  }

  private static Standing aroundAnUnsureMove(
      Step step, List<Token> lead, List<Token> tail, List<Token> all) {
    if (lead.isEmpty()) {
      boolean colon = tail.get(tail.size() - 1).is(COLON);
      return colon ? Standing.TITLE : isAboutThePuzzle(all) ? Standing.DOUBTFUL : Standing.GARBLED;
    }
    if (isPrompt(lead) && tail.stream().allMatch(token -> token.is(ELLIPSIS))) {
      boolean asks = lead.stream().anyMatch(token -> token.isOneOf(Set.of("enter", "many", "?")));
      return asks && lead.stream().noneMatch(token -> token.is(NUMBER))
          ? Standing.PROMPTED
          : Standing.ANNOUNCED;
    }
    if (!tail.isEmpty() || (isAboutThePuzzle(lead) && !endsOpenly(lead))) {
      return Standing.TITLE;
    }
    boolean namesADisk = step.isNumbered() || lead.stream().anyMatch(token -> token.is(DISK));
    boolean misspelt = namesADisk && step.form() != Form.BARE && !isAboutThePuzzle(lead);
    return misspelt ? Standing.GARBLED : Standing.DOUBTFUL; // "Move dsk 1 from A to C"
  }

  private void add(Match match, boolean amongOthers) {
    long line = tokens.get(match.start()).line();
    if (match.entry() instanceof Step step) {
      List<Token> own =
          tokens.subList(amongOthers ? match.start() : 0, amongOthers ? match.end() : limit);
      Step checked = table == null ? step : table.stray(step, tokens);
      items.add(
          new Candidate(
              line,
              checked,
              shape(match, step),
              amongOthers || checked.isUnmistakable(),
              Frame.NONE,
              own));
    } else if (match.entry() instanceof State state) {
      items.add(new Listed(line, state));
    }
  }

  /** A move that names no disk is so like a title that a label or a banner around it counts too. */
  private List<Symbol> shape(Match match, Step step) {
    List<Symbol> shape = new ArrayList<>();
    for (Token token : tokens.subList(match.body(), match.end())) {
      shape.add(token.isPeg() && !token.is(NUMBER) ? WORD : token.symbol());
    }
    Token next = at(tokens, match.end());
    boolean bracketed = next.is(CLOSE) && at(tokens, match.body() - 1).is(OPEN);
    if (bracketed || (!step.isNumbered() && (next.is(BULLET) || next.is(DASH)))) {
      shape.add(next.symbol());
    }
    if (!step.isNumbered() && match.start() < match.body()) {
      shape.add(STEP);
    }
    return shape;
  }

  private Text text(List<Token> words) {
    List<Token> plain =
        words.subList(Parser.afterLabel(words), words.size()).stream()
            .filter(
                token -> token.is(ARROW) || (token.symbol().isWordOrNumber() && !token.is(NUMBER)))
            .toList();
    Hint hint = Hint.NONE;
    if (plain.size() == 3
        && plain.get(0).is(WORD)
        && plain.get(1).is(ARROW)
        && plain.get(2).is(WORD)
        && !isAboutThePuzzle(plain)) {
      hint = Hint.ARROW;
    } else if (plain.size() == 2 && plain.get(0).is(ARROW) && plain.get(1).isPeg()) {
      hint = Hint.ARROW;
    } else if (plain.size() >= 2
        && words.size() == 2 * plain.size() - 1
        && words.stream().skip(1).noneMatch(Token::isSpaced)
        && words.get(1).symbol().separatesCells()) {
      hint = Hint.HEADER;
    } else if (plain.size() == 1
        && words.stream().noneMatch(token -> token.is(OPEN) || token.is(COLON))
        && isBrokenPair(plain.get(0))) {
      hint = Hint.PAIR;
    }
    return new Text(words.get(0).line(), words, hint);
  }

  private boolean isBrokenPair(Token token) {
    String word = token.text();
    boolean hasAPeg = word.chars().anyMatch(c -> names.isName(Character.toString(c)));
    return word.length() <= 2
        && !token.isOneOf(SHORT_WORDS)
        && (hasAPeg || word.matches("[A-Z]{2}"));
  }

  /** Finds "null -> null" and "from ? to C", which a program prints when it has lost a peg. */
  private static boolean hasMissingPegs(List<Token> words) {
    boolean linked =
        words.stream().anyMatch(token -> token.isPeg() || token.is(ARROW) || token.is(TO));
    Predicate<Token> missing =
        token -> token.isOneOf(NOTHING) || (linked && token.text().equals("?"));
    return words.stream().anyMatch(missing)
        && words.stream().filter(missing.or(Token::isAtom)).count() >= 2
        && words.stream()
            .noneMatch(token -> token.is(WORD) && !token.isAtom() && !missing.test(token))
        && !isAboutThePuzzle(words);
  }

  /**
   * Returns where a last move begins whose bracket never closes, as in "[1, 0, 2], [2, 0"; or -1.
   */
  private static int cutOffMove(List<Token> tokens) {
    int open = tokens.size() - 1;
    while (open >= 0
        && (tokens.get(open).quoted()
            || !(tokens.get(open).is(OPEN) || tokens.get(open).is(CLOSE)))) {
      open--;
    }
    if (open < 0
        || tokens.get(open).is(CLOSE)
        || (open > 0 && !Set.of(COMMA, OPEN, CLOSE).contains(tokens.get(open - 1).symbol()))) {
      return -1;
    }
    List<Token> rest = tokens.subList(open + 1, tokens.size());
    boolean numbers =
        rest.size() <= 6
            && IntStream.range(0, rest.size())
                .allMatch(i -> i % 2 == 0 ? rest.get(i).isAtom() : rest.get(i).is(COMMA));
    boolean record = tokens.get(open).text().equals("{") && !rest.isEmpty() && rest.get(0).quoted();
    return numbers || record ? open : -1;
  }

  /** Returns whether the words speak of the puzzle as a whole, as titles and summaries do. */
  private static boolean isAboutThePuzzle(List<Token> words) {
    for (int i = 0; i < words.size(); i++) {
      boolean theTower =
          words.get(i).is(PEG) && at(words, i - 1).is(MODIFIER) && !at(words, i + 1).isAtom();
      if (theTower || words.get(i).isOneOf(WHOLE_PUZZLE)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether the words ask for input or announce the answer. "Input: 2 disks" does not. */
  private static boolean isPrompt(List<Token> lead) {
    List<Token> words =
        lead.stream()
            .filter(token -> token.symbol().isWordOrNumber() && !token.is(NUMBER))
            .toList();
    boolean statesTheDisks =
        !endsOpenly(lead)
            && IntStream.range(1, lead.size())
                .anyMatch(
                    i ->
                        lead.get(i - 1).is(NUMBER)
                            && (lead.get(i).is(COMMA) || lead.get(i).isOneOf(MANY_DISKS)));
    return !statesTheDisks
        && (lead.stream().anyMatch(token -> token.isOneOf(ASKING))
            || (words.size() == 1 && words.get(0).isOneOf(ONE_WORD_PROMPTS)));
  }

  private static boolean introduces(List<Token> lead) {
    return endsOpenly(lead) || isPrompt(lead);
  }

  /** Returns whether the words end as a label or a sentence does, so that moves could follow. */
  private static boolean endsOpenly(List<Token> lead) {
    int last = lead.size() - 1;
    while (at(lead, last).is(OPEN)) {
      last--;
    }
    return Set.of(COLON, EQUALS, STOP, ARROW).contains(at(lead, last).symbol());
  }

  private static boolean isTag(List<Token> words) {
    return words.stream()
        .noneMatch(token -> token.is(NUMBER) || (token.isPeg() && !token.text().equals("a")));
  }

  private static boolean isSetOffFromMove(List<Token> lead) {
    return !lead.get(lead.size() - 1).symbol().isWordOrNumber()
        || lead.stream().anyMatch(token -> token.is(CLOCK));
  }

  private boolean beginsLikeAMove(List<Token> all) {
    int start = 0;
    while (start < all.size()
        && !all.get(start).symbol().isWordOrNumber()
        && !at(all, start + 1).is(CLOSE)) {
      start++;
    }
    List<Token> words = all.subList(start, all.size());
    int at = Parser.afterLabel(words);
    Token first = at(words, at);
    Token second = at(words, at + 1);
    if (first.is(VERB)) {
      boolean directed =
          words.stream().anyMatch(token -> token.is(FROM) || token.is(TO) || token.is(ARROW));
      return second.is(DISK) || (directed && (second.isAtom() || !second.is(WORD)));
    }
    if (first.is(DISK)) {
      return second.is(NUMBER)
          && words.stream()
              .anyMatch(
                  token ->
                      token.is(FROM)
                          || token.is(ARROW)
                          || token.is(VERB)
                          || token.text().equalsIgnoreCase("to"));
    }
    boolean linkedSomehow =
        words.size() == 3
            && first.isPeg()
            && !first.is(NUMBER)
            && second.is(Symbol.OTHER)
            && at(words, 2).isPeg();
    return (first.isPeg() && second.is(ARROW)) || linkedSomehow || isRowOfNames(words);
  }

  /** Returns whether there are only names and numbers, and they are not a heading like "A B C". */
  private boolean isRowOfNames(List<Token> words) {
    List<Token> atoms = words.stream().filter(Token::isAtom).toList();
    return atoms.size() >= 2
        && words.stream()
            .allMatch(
                token ->
                    token.isAtom()
                        || token.is(OPEN)
                        || token.is(CLOSE)
                        || token.symbol().separatesCells())
        && atoms.stream().anyMatch(Token::isPeg)
        && (atoms.size() != names.shown().list().size()
            || atoms.stream().anyMatch(token -> token.is(NUMBER)));
  }

  private static Token at(List<Token> words, int index) {
    return index >= 0 && index < words.size() ? words.get(index) : Token.END;
  }
}
