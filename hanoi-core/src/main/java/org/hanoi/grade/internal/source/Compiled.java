package org.hanoi.grade.internal.source;

import java.util.Optional;

/**
 * What is known of the source that was compiled.
 *
 * @param main one that may call the method; it was compiled only if it was {@link Wanted}
 */
public record Compiled(
    DeclaredMethod method, Optional<DeclaredMethod> main, SourceLines lines, Routines routines) {

  /** Something in the source that may explain a run. */
  public enum Trait {
    /** As {@code args[1]} in main does. */
    READS_MORE_ARGUMENTS,
    PRINTS,
    HAS_A_WRITER,
    PUSHES,
    TAKES_THE_LAST,
    HALTS
  }

  public boolean has(Trait trait) {
    return routines.traits().contains(trait);
  }
}
