package org.hanoi.grade.internal.reading.lenient.scan;

import java.util.ArrayList;
import java.util.List;

/** Splits words that were run together, as in "AC" and "fromPegA". */
final class CompoundWords {
  /** "tower" comes before "to", so that the longer one is tried first. */
  private static final List<String> KEYWORDS =
      List.of("move", "disk", "disc", "from", "tower", "to", "peg", "rod", "pole", "post");

  private CompoundWords() {}

  /** Returns the keywords and the one or two pegs that make up a word, or none if others do. */
  static List<String> split(String word, PegSpellings names) {
    List<String> pieces = new ArrayList<>();
    PegSpellings.Name lastPeg = null;
    int pegs = 0;
    int at = 0;
    while (at < word.length()) {
      int length = keywordLength(word, at);
      String piece = word.substring(at, at + Math.max(1, length));
      if (length == 0) {
        PegSpellings.Name peg = names.find(piece);
        if (peg == null || ++pegs > 2 || (pegs == 2 && !lastPeg.family().equals(peg.family()))) {
          return List.of();
        }
        lastPeg = peg;
      }
      pieces.add(piece);
      at += piece.length();
    }
    return pieces;
  }

  private static int keywordLength(String word, int at) {
    for (String keyword : KEYWORDS) {
      if (word.regionMatches(true, at, keyword, 0, keyword.length())) {
        return keyword.length();
      }
    }
    return 0;
  }
}
