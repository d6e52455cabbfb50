package org.hanoi.grade.internal.reading;

/** The tags around a language model's reasoning, whose drafts are no part of its answer. */
public final class ReasoningTags {
  public static final String OPENING =
      "(?i)<(?:think|thinking|thought|reasoning)(?:\\s[^<>]{0,100})?>";
  public static final String CLOSING = "(?i)</(?:think|thinking|thought|reasoning)>";

  private ReasoningTags() {}
}
