package org.hanoi.benchmarks;

import java.io.OutputStream;
import java.util.zip.CRC32;

/** Reads every byte it is given and keeps none. */
final class ChecksumStream extends OutputStream {
  private final CRC32 checksum = new CRC32();

  @Override
  public void write(int b) {
    checksum.update(b);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    checksum.update(bytes, offset, length);
  }

  long sum() {
    return checksum.getValue();
  }
}
