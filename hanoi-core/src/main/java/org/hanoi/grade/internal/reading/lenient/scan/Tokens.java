package org.hanoi.grade.internal.reading.lenient.scan;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.hanoi.text.internal.Excerpt;

/** A stretch of tokens. {@link #at} gives {@link Token#END} past either end, so rules can peek. */
public final class Tokens extends AbstractList<Token> {
  public static final Tokens NONE = new Tokens(List.of());

  private final Token[] array;
  private final int offset;
  private final int size;

  public Tokens(List<Token> list) {
    this(list.toArray(new Token[0]), 0, list.size());
  }

  private Tokens(Token[] array, int offset, int size) {
    this.array = array;
    this.offset = offset;
    this.size = size;
  }

  @Override
  public Token get(int index) {
    return array[offset + Objects.checkIndex(index, size)];
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Tokens subList(int start, int end) {
    return new Tokens(array, offset + Objects.checkFromToIndex(start, end, size), end - start);
  }

  public Tokens from(int start) {
    return subList(start, size());
  }

  public Token at(int index) {
    return index >= 0 && index < size() ? get(index) : Token.END;
  }

  public Token last() {
    return at(size() - 1);
  }

  public Tokens only(Predicate<Token> kept) {
    return new Tokens(stream().filter(kept).toList());
  }

  public boolean any(Predicate<Token> test) {
    return stream().anyMatch(test);
  }

  public boolean all(Predicate<Token> test) {
    return !any(test.negate());
  }

  public boolean has(Symbol... symbols) {
    return any(token -> token.isAny(symbols));
  }

  public boolean hasOneOf(Set<String> words) {
    return any(token -> token.isOneOf(words));
  }

  public long line() {
    return get(0).line();
  }

  /** Returns the first few as they were written, in quotes, for a message. */
  public String quote() {
    String text = "";
    for (int i = 0; i < size() && text.strip().length() <= Excerpt.MAX_LENGTH; i++) {
      text = (text + (get(i).isSpaced() ? " " : "") + get(i).written()).replaceAll(" +", " ");
    }
    return Excerpt.of(text.strip());
  }
}
