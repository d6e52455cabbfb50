package org.hanoi;

import java.util.Iterator;
import java.util.NoSuchElementException;

/** Kept apart from {@link MoveBlocks} and tiny, so that the compiler can hold it in registers. */
final class MoveIterator implements Iterator<Move> {
  private final MoveBlocks blocks;
  private Move[] block = {};
  private int next;

  MoveIterator(MoveBlocks blocks) {
    this.blocks = blocks;
  }

  @Override
  public boolean hasNext() {
    if (next >= block.length) {
      block = blocks.next();
      next = 0;
    }
    return next < block.length;
  }

  @Override
  public Move next() {
    if (!hasNext()) {
      throw new NoSuchElementException("no moves are left");
    }
    return block[next++];
  }
}
