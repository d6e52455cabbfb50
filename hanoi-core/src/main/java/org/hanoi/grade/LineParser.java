package org.hanoi.grade;

import java.util.List;
import java.util.function.Consumer;
import org.hanoi.grade.Grammar.Entry;
import org.hanoi.grade.Item.Doubtful;
import org.hanoi.grade.Item.Step;
import org.hanoi.grade.Item.Text;
import org.hanoi.grade.Item.Trouble;

/**
 * Sorts a line's tokens into moves, states and text. Text is skipped before and after the moves, so
 * nothing that may have been meant as a move must pass for text: that is trouble instead.
 */
final class LineParser {
  private final Grammar grammar;
  private final Consumer<Item> out;
  private Table table;

  LineParser(Grammar grammar, Consumer<Item> out) {
    this.grammar = grammar;
    this.out = out;
  }

  void forgetTable() {
    table = null;
  }

  /**
   * Parses what starts before {@code limit}, which is less than the size only for part of a very
   * long line. Returns the number of tokens used.
   */
  int parse(List<Token> tokens, int limit) {
    Item row = table == null || limit < tokens.size() ? null : table.row(tokens);
    if (row != null) {
      out.accept(row);
      return limit;
    }
    int at = 0;
    while (at < limit) {
      at = parseFrom(tokens, at, limit);
    }
    return at;
  }

  private int parseFrom(List<Token> tokens, int start, int limit) {
    Cursor in = new Cursor(tokens, start);
    List<Entry> entries = grammar.run(in, limit);
    if (in.at() >= limit) {
      emit(entries, tokens);
      return in.at();
    }
    // Moves that are followed by text stand, as far as they are clearly set off from it.
    if (!entries.isEmpty() && areSetOff(entries, in)) {
      emit(entries, tokens);
      return in.at();
    }
    if (entries.size() > 1) {
      emit(entries.subList(0, entries.size() - 1), tokens);
      return last(entries).start();
    }
    Table header = start == 0 ? Table.ofHeader(tokens, grammar) : null;
    if (header != null) {
      table = header;
      out.accept(new Item.Header());
      return limit;
    }
    return text(tokens, start, in, entries, limit);
  }

  /** Parses text from {@code start} on. The cursor is at its first word, after {@code opening}. */
  private int text(List<Token> tokens, int start, Cursor in, List<Entry> opening, int limit) {
    Text whole = new Text(List.copyOf(tokens.subList(start, limit)));
    Step first = !opening.isEmpty() && opening.get(0).item() instanceof Step step ? step : null;
    boolean likeAMove =
        first != null || Prose.beginsLikeAMove(tokens.subList(in.at(), limit), grammar.pegs());
    boolean holdsMoves = isClearlyMoves(opening);
    while (in.at() < limit && !holdsMoves) {
      in.take();
      List<Entry> entries = grammar.run(in, limit);
      holdsMoves = isClearlyMoves(entries);
      if (likeAMove || entries.isEmpty() || !(holdsMoves || in.at() >= limit)) {
        continue;
      }
      Text lead = new Text(whole.tokens().subList(0, entries.get(0).start() - start));
      boolean movesFollow =
          holdsMoves
              ? start > 0 || Prose.introduces(lead.tokens())
              : start > 0 && !Prose.isAboutThePuzzle(lead.tokens());
      if (movesFollow) {
        out.accept(lead);
        return entries.get(0).start();
      }
      if (!holdsMoves && entries.get(0).item() instanceof Step step) {
        out.accept(endingInAMove(whole, lead, step));
        return in.at();
      }
    }
    if (holdsMoves) {
      out.accept(Trouble.garbled(whole.tokens()));
    } else {
      out.accept(likeAMove ? beginningLikeAMove(whole, first) : whole);
    }
    return Math.max(in.at(), limit);
  }

  /** Judges "Enter n: A -> C", "Hanoi from A to C" and the like. */
  private static Item endingInAMove(Text whole, Text lead, Step step) {
    if (Prose.isAboutThePuzzle(lead.tokens())) {
      return Prose.introduces(lead.tokens()) ? new Doubtful(whole, lead, step) : whole;
    }
    if (step.form() == Item.Form.BARE) {
      return Prose.endsInAName(lead.tokens())
          ? whole // "Pegs: A, B, C"
          : new Doubtful(whole, lead, step);
    }
    boolean namesADisk =
        step.numbering() != Item.Numbering.NONE
            || lead.tokens().stream().anyMatch(token -> token.is(Symbol.DISK));
    return namesADisk && !Prose.isPrompt(lead.tokens())
        ? Trouble.garbled(whole.tokens()) // "Move dsk 1 from A to C"
        : new Doubtful(whole, lead, step);
  }

  /** Judges "A -> C in 7 moves", "Move disk 1 to" and the like. {@code first} may be null. */
  private static Item beginningLikeAMove(Text whole, Step first) {
    if (whole.tokens().get(whole.tokens().size() - 1).is(Symbol.COLON)) {
      return whole;
    }
    if (!Prose.isAboutThePuzzle(whole.tokens())) {
      return Trouble.garbled(whole.tokens());
    }
    return first == null ? whole : new Doubtful(whole, new Text(List.of()), first);
  }

  private void emit(List<Entry> entries, List<Token> tokens) {
    for (Entry entry : entries) {
      // A row that lacks some of its table's columns could be misread as a pair or a triple.
      boolean strayRow =
          table != null && entry.item() instanceof Step step && step.form() == Item.Form.BARE;
      out.accept(strayRow && table.namesPegColumns() ? Table.misfit(tokens) : entry.item());
    }
  }

  private static boolean areSetOff(List<Entry> entries, Cursor text) {
    int marks = text.at() - last(entries).end();
    return isClearlyMoves(entries)
        ? marks > 0 || text.sees(Symbol.ELLIPSIS)
        : marks > 1 && text.peek(-marks).text().equals("]"); // the end of a list's element
  }

  private static boolean isClearlyMoves(List<Entry> entries) {
    return entries.size() > 1
        || (entries.size() == 1
            && last(entries).item() instanceof Step step
            && step.isUnmistakable());
  }

  private static Entry last(List<Entry> entries) {
    return entries.get(entries.size() - 1);
  }
}
