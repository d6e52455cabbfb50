package org.hanoi.text;

import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;

/** Print streams swallow I/O errors. Unasked, they would let a 64-disk run outlive its pipe. */
final class HiddenErrors {
  private HiddenErrors() {}

  /** Flushes {@code out} if it is a print stream or writer, so call it now and then only. */
  static void check(Object out) throws IOException {
    if ((out instanceof PrintStream stream && stream.checkError())
        || (out instanceof PrintWriter writer && writer.checkError())) {
      throw new IOException("the output was closed, or writing to it failed");
    }
  }
}
