package org.hanoi.grade;

import java.io.Reader;

/** Reads text that is already in memory, without making a copy of all of it. */
final class SequenceReader extends Reader {
  private final CharSequence text;
  private int at;

  SequenceReader(CharSequence text) {
    this.text = text;
  }

  @Override
  public int read(char[] into, int offset, int length) {
    int count = Math.min(length, text.length() - at);
    text.subSequence(at, at + count).toString().getChars(0, count, into, offset);
    at += count;
    return count == 0 && length > 0 ? -1 : count;
  }

  @Override
  public void close() {}
}
