package org.hanoi.grade;

import java.io.IOException;

/** Splits text into lines, with any line ending. A very long line comes in parts. */
final class Lines {
  private final TextSource source;
  private String buffer = "";
  private int at;
  private boolean afterCarriageReturn;
  private boolean exhausted;
  private boolean complete = true;
  private long number;

  Lines(TextSource source) {
    this.source = source;
  }

  /** Returns the next line or part of one, or null at the end. */
  String next() throws IOException {
    int end = buffer.indexOf('\n', at);
    while (end < 0 && !exhausted && buffer.length() - at < TextSource.BLOCK_SIZE) {
      refill();
      end = buffer.indexOf('\n', at);
    }
    if (at == buffer.length()) {
      return null;
    }
    number += complete ? 1 : 0;
    complete = end >= 0 || exhausted;
    String line = buffer.substring(at, end >= 0 ? end : buffer.length());
    at = end >= 0 ? end + 1 : buffer.length();
    return line;
  }

  /** Returns whether the last part reached the end of its line. */
  boolean isComplete() {
    return complete;
  }

  long number() {
    return number;
  }

  /** Takes back the end of an incomplete part. */
  void unread(int length) {
    at -= length;
  }

  private void refill() throws IOException {
    String block = source.next();
    if (block == null) {
      exhausted = true;
      return;
    }
    int start = afterCarriageReturn && block.startsWith("\n") ? 1 : 0;
    afterCarriageReturn = block.endsWith("\r");
    String text = block.substring(start);
    if (text.indexOf('\r') >= 0) {
      text = text.replace("\r\n", "\n").replace('\r', '\n');
    }
    buffer = buffer.substring(at) + text;
    at = 0;
  }
}
