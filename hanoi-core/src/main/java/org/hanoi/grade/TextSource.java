package org.hanoi.grade;

import java.io.IOException;

/** An answer's text, a block at a time. */
interface TextSource {
  int BLOCK_SIZE = 16_384;

  /** Returns the next block, or null at the end. */
  String next() throws IOException;

  static TextSource of(CharSequence text) {
    return new TextSource() {
      private int at;

      @Override
      public String next() {
        int start = at;
        at += Math.min(BLOCK_SIZE, text.length() - at);
        return start == at ? null : text.subSequence(start, at).toString();
      }
    };
  }
}
