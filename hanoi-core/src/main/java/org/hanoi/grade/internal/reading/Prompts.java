package org.hanoi.grade.internal.reading;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Knows a program's prompt, after which its first move stands on the same line. */
public final class Prompts {
  private static final Set<String> ASKING = Set.of("enter", "input", "type", "many", "number", "?");
  private static final Set<String> ONE_WORD =
      Set.of("n", "disks", "discs", "answer", "moves", "steps", "output", "solution", "result");

  private Prompts() {}

  /** Judges a text by its words and question marks: "Enter n:" and "Moves:" are prompts. */
  public static boolean isPrompt(List<String> text) {
    List<String> words = text.stream().map(word -> word.toLowerCase(Locale.ROOT)).toList();
    return words.stream().anyMatch(ASKING::contains)
        || (words.size() == 1 && ONE_WORD.contains(words.get(0)));
  }
}
