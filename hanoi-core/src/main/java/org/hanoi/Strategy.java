package org.hanoi;

/** How {@link Hanoi#solve} works. All but {@link #COUNT_ONLY} make the same moves. */
public enum Strategy {
  /**
   * The textbook recursive function. It nests {@code n} calls, so give its thread a stack of 512 KB
   * for 1,000 disks. The rest of the library runs in 256 KB.
   */
  RECURSIVE,
  /** The twin of {@link #RECURSIVE}, with an explicit stack in place of the call stack. */
  ITERATIVE,
  /** The same moves by the fastest means. The default. */
  FASTEST,
  /** Returns the count and never calls the sink. Refused with real pegs. */
  COUNT_ONLY
}
