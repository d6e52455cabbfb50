package org.hanoi.text.internal;

/** How much text that is not moves is read before giving up, so that endless input ends. */
public final class TextLimit {
  public static final int SIZE = 16 << 20;
  public static final String IN_WORDS = (SIZE >> 20) + " MiB";

  private TextLimit() {}
}
