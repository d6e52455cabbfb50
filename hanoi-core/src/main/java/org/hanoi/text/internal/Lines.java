package org.hanoi.text.internal;

import java.io.IOException;
import java.io.Reader;

/** Splits text into lines, with any line ending. A very long line comes in parts. */
public final class Lines {
  private static final int BLOCK_SIZE = 8_192;

  private final Reader source;
  private final char[] block = new char[2 * BLOCK_SIZE];
  private String buffer = "";
  private int at;
  private boolean afterCarriageReturn;
  private boolean exhausted;
  private boolean starts;
  private boolean ends = true;
  private long number;

  public Lines(Reader source) {
    this.source = source;
  }

  /** Returns the next line or part of one, or null at the end. */
  public String next() throws IOException {
    int end = buffer.indexOf('\n', at);
    while (end < 0 && !exhausted && buffer.length() - at < BLOCK_SIZE) {
      refill();
      end = buffer.indexOf('\n', at);
    }
    if (at == buffer.length() && ends) {
      return null;
    }
    starts = ends;
    number += starts ? 1 : 0;
    ends = end >= 0 || exhausted;
    String line = buffer.substring(at, end >= 0 ? end : buffer.length());
    at = end >= 0 ? end + 1 : buffer.length();
    return line;
  }

  /** Returns whether the last part reached the end of its line. */
  public boolean endsLine() {
    return ends;
  }

  public boolean isWholeLine() {
    return starts && ends;
  }

  public long number() {
    return number;
  }

  private void refill() throws IOException {
    int kept = buffer.length() - at;
    buffer.getChars(at, buffer.length(), block, 0);
    int length = source.read(block, kept, BLOCK_SIZE);
    exhausted = length < 0;
    if (length > 0) {
      boolean endsInReturn = block[kept + length - 1] == '\r';
      if (afterCarriageReturn && block[kept] == '\n') {
        System.arraycopy(block, kept + 1, block, kept, --length);
      }
      afterCarriageReturn = endsInReturn;
      buffer = withNewlines(new String(block, 0, kept + length));
      at = 0;
    }
  }

  static String withNewlines(String text) {
    return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
  }
}
