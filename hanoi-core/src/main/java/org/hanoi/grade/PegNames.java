package org.hanoi.grade;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hanoi.PegId;
import org.hanoi.text.Notation;

/** The names by which an answer may call the pegs. */
final class PegNames {
  static final int MAX_LENGTH = 100;

  /** A peg, and what all the pegs are called by someone who calls this one so. */
  record Name(PegId peg, List<String> family) {}

  /** A name that is not one plain word or number, and so must be found letter by letter. */
  record Spelling(String text, Name name) {}

  private final Map<String, Name> words = new HashMap<>();
  private final List<Spelling> spellings = new ArrayList<>();
  private final List<String> shown;
  private final String described;

  private PegNames(List<String> shown, String described) {
    this.shown = shown;
    this.described = described;
  }

  static PegNames usual(List<PegId> pegs) {
    List<String> letters = family(pegs, PegId::name);
    boolean three = pegs.size() == 3;
    PegNames names =
        new PegNames(
            letters,
            "A to %s or 1 to %s".formatted(letters.get(pegs.size() - 1), pegs.size())
                + (three ? " or left, middle and right" : ""));
    names.addWords(pegs, letters);
    names.addWords(pegs, family(pegs, peg -> peg.name().toLowerCase(Locale.ROOT)));
    names.addWords(pegs, family(pegs, peg -> Integer.toString(peg.index() + 1)));
    if (three) {
      for (String middle : List.of("middle", "center", "centre")) {
        names.addWords(pegs, List.of("left", middle, "right"));
      }
    }
    return names;
  }

  static PegNames custom(List<PegId> pegs, String... given) {
    // A name that no notation would write is no name here either.
    Notation.SENTENCE.withPegNames(given);
    if (given.length != pegs.size()) {
      throw new IllegalArgumentException(
          "there must be " + pegs.size() + " peg names, but were " + given.length);
    }
    List<String> family = Stream.of(given).map(String::strip).toList();
    PegNames names = new PegNames(family, String.join(", ", family));
    for (PegId peg : pegs) {
      names.addCustom(family.get(peg.index()), new Name(peg, family));
    }
    names.spellings.sort(Comparator.comparing(spelling -> -spelling.text.length()));
    return names;
  }

  private static List<String> family(List<PegId> pegs, Function<PegId, String> name) {
    return pegs.stream().map(name).toList();
  }

  private void addWords(List<PegId> pegs, List<String> family) {
    pegs.forEach(peg -> words.putIfAbsent(family.get(peg.index()), new Name(peg, family)));
  }

  private void addCustom(String text, Name name) {
    if (text.length() > MAX_LENGTH || text.matches("[\\p{Punct} ]+")) {
      throw new IllegalArgumentException(
          "a peg name must be more than punctuation and at most %s characters, but one was \"%s\""
              .formatted(MAX_LENGTH, text));
    }
    if (text.matches("[A-Za-z]+|[0-9]+")) {
      words.put(text.toLowerCase(Locale.ROOT), name);
      return;
    }
    Stream.of(
            text,
            Normalizer.normalize(text, Normalizer.Form.NFC),
            Normalizer.normalize(text, Normalizer.Form.NFD),
            text.replace("\\", "\\\\").replace("\"", "\\\""))
        .distinct()
        .forEach(spelling -> spellings.add(new Spelling(spelling, name)));
  }

  /** Returns the peg that a word or number names, or null. */
  Name find(String word) {
    Name exact = words.get(word);
    return exact != null ? exact : words.get(word.toLowerCase(Locale.ROOT));
  }

  /** Returns the longest irregular name that starts at {@code at} and splits no word, or null. */
  Spelling findAt(String text, int at) {
    for (Spelling spelling : spellings) {
      int end = at + spelling.text.length();
      if (text.regionMatches(true, at, spelling.text, 0, spelling.text.length())
          && !(end < text.length() && continues(text.charAt(end - 1), text.charAt(end)))) {
        return spelling;
      }
    }
    return null;
  }

  private static boolean continues(char last, char next) {
    return Character.isLetterOrDigit(last) && Character.isLetterOrDigit(next);
  }

  /** Returns the names for an explanation, if the answer shows none of its own. */
  List<String> shown() {
    return shown;
  }

  /** Words the cause and the remedy for a name that is none of these. */
  String unknown(Token name) {
    String fromZero =
        IntStream.range(0, shown.size()).mapToObj(i -> "\"" + i + "\"").collect(joining(", "));
    String remedy =
        name.is(Symbol.NUMBER) && name.number() == 0
            ? "for pegs counted from 0, use withPegNames(" + fromZero + ")"
            : "use those names, or declare others with withPegNames";
    return "%s is an unknown peg (the pegs are %s); %s"
        .formatted(Excerpt.of(List.of(name)), described, remedy);
  }
}
