package org.hanoi;

import java.util.Iterator;
import java.util.NoSuchElementException;

/** Kept apart from {@link MoveBlocks} and tiny, so that it is compiled into the caller's loop. */
final class MoveIterator implements Iterator<Move> {
  private final MoveBlocks blocks;
  private Move[] block = {};
  private int next;

  MoveIterator(MoveBlocks blocks) {
    this.blocks = blocks;
  }

  @Override
  public boolean hasNext() {
    if (next < block.length) {
      return true;
    }
    block = blocks.next();
    next = 0;
    return block.length > 0;
  }

  @Override
  public Move next() {
    if (next >= block.length && !hasNext()) {
      throw new NoSuchElementException("no moves are left");
    }
    return block[next++];
  }
}
