package org.hanoi.grade;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/** Turns bytes into text, however the file was saved. The first bytes tell the encoding. */
final class Decoder extends Reader {
  private static final int BLOCK_SIZE = 16_384;
  private static final String WINDOWS_1252 = windows1252();

  private final InputStream in;
  private final ByteBuffer bytes = ByteBuffer.allocate(BLOCK_SIZE);
  private final CharBuffer chars = CharBuffer.allocate(BLOCK_SIZE).flip();
  private CharsetDecoder decoder;
  private boolean ended;

  Decoder(InputStream in) {
    this.in = in;
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    while (!chars.hasRemaining() && !ended) {
      decodeBlock();
    }
    int count = Math.min(length, chars.remaining());
    chars.get(into, offset, count);
    return count == 0 && length > 0 ? -1 : count;
  }

  /** The stream is the caller's, and stays open. */
  @Override
  public void close() {}

  private void decodeBlock() throws IOException {
    chars.clear();
    int wanted = bytes.remaining();
    int got = in.readNBytes(bytes.array(), bytes.position(), wanted);
    ended = got < wanted;
    bytes.position(bytes.position() + got).flip();
    if (decoder == null) {
      Charset charset = charsetOf(bytes);
      decoder = charset.newDecoder();
      if (!charset.equals(UTF_8)) {
        decoder.onMalformedInput(CodingErrorAction.REPLACE);
      }
    }
    // A byte that is not UTF-8 most likely comes from a Windows editor.
    while (decoder.decode(bytes, chars, ended).isError()) {
      chars.put(WINDOWS_1252.charAt(bytes.get() & 0xFF));
    }
    bytes.compact();
    chars.flip();
  }

  /** Goes by the byte order mark, or else by the zero bytes that wide encodings give ASCII. */
  private static Charset charsetOf(ByteBuffer start) {
    int head = start.limit() >= 4 ? start.getInt(0) : -1;
    int mark = start.limit() >= 2 ? start.getChar(0) : 0;
    if (head == 0xFFFE0000 || (head != 0 && (head & 0x00FFFFFF) == 0)) {
      return Charset.forName("UTF-32LE");
    }
    if (head == 0x0000FEFF || (head != 0 && (head & 0xFFFFFF00) == 0)) {
      return Charset.forName("UTF-32BE");
    }
    if (mark == 0xFFFE || mark == 0xFEFF) {
      return mark == 0xFFFE ? UTF_16LE : UTF_16BE;
    }
    int[] zeros = new int[2];
    for (int i = 0; i < start.limit(); i++) {
      zeros[i % 2] += start.get(i) == 0 ? 1 : 0;
    }
    if (Math.abs(zeros[0] - zeros[1]) > start.limit() / 4) {
      return zeros[1] > zeros[0] ? UTF_16LE : UTF_16BE;
    }
    return UTF_8;
  }

  private static String windows1252() {
    byte[] all = new byte[256];
    for (int i = 0; i < all.length; i++) {
      all[i] = (byte) i;
    }
    return new String(all, Charset.forName("windows-1252"));
  }
}
