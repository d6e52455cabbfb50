package org.hanoi.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.text.Notation;

/** The caller's words in a picture or page. */
record Labels(String title, List<String> pegNames, Notation sentence) {
  static Labels of(String title, Position position) {
    return new Labels(title, position.pegs().stream().map(PegId::name).toList(), Notation.SENTENCE);
  }

  /** XML cannot hold most control characters and a terminal obeys them, so they become spaces. */
  Labels withTitle(String newTitle) {
    String printable = requireNonNull(newTitle, "title").replaceAll("[\\p{Cc}\\p{Cs}]", " ");
    return new Labels(printable, pegNames, sentence);
  }

  Labels withPegNames(String... names) {
    Notation named = Notation.SENTENCE.withPegNames(names);
    if (names.length != pegNames.size()) {
      throw new IllegalArgumentException(
          "there must be " + pegNames.size() + " peg names, but were " + names.length);
    }
    return new Labels(title, List.of(names), named);
  }

  String peg(PegId peg) {
    return peg.index() < pegNames.size() ? pegNames.get(peg.index()) : peg.name();
  }

  int longestPegName() {
    return pegNames.stream().mapToInt(String::length).max().orElseThrow();
  }
}
