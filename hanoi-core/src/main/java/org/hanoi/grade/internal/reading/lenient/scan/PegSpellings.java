package org.hanoi.grade.internal.reading.lenient.scan;

import static java.util.Comparator.comparingInt;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hanoi.PegId;
import org.hanoi.text.internal.PegNames;

/** Finds peg names in an answer whose notation is not declared. */
public final class PegSpellings {
  static final int MAX_LENGTH = 100;
  private static final Pattern PUNCTUATION = Pattern.compile("[\\p{Punct} ]+");
  private static final Pattern ONE_WORD = Pattern.compile("[A-Za-z]+|[0-9]+");

  /** A peg, and the set of names that its name belongs to: A, B and C if it was called B. */
  public record Name(PegId peg, PegNames family) {
    public String text() {
      return family.name(peg);
    }
  }

  /** A name that is not one plain word or number, and so must be found letter by letter. */
  record Spelling(String text, Name name) {}

  private final Map<String, Name> words = new HashMap<>();
  private final Map<String, Name> inAnyCase = new HashMap<>();
  private final List<Spelling> spellings = new ArrayList<>();
  private final PegNames shown;
  private final String described;

  private PegSpellings(List<PegNames> families, String described) {
    this.shown = families.get(0);
    this.described = described;
    for (PegNames family : families) {
      for (int i = 0; i < family.list().size(); i++) {
        add(family.list().get(i), new Name(PegId.ofIndex(i), family));
      }
    }
    spellings.sort(comparingInt(spelling -> -spelling.text.length()));
  }

  public static PegSpellings usual(int pegs) {
    PegNames letters = PegNames.LETTERS.first(pegs);
    List<PegNames> families =
        new ArrayList<>(
            List.of(
                letters,
                letters.map(name -> name.toLowerCase(Locale.ROOT)),
                PegNames.numbersFrom(1).first(pegs)));
    if (pegs == 3) {
      Stream.of("middle", "center", "centre")
          .forEach(middle -> families.add(PegNames.plain("left", middle, "right")));
    }
    String described = "A to %s or 1 to %s".formatted(PegId.ofIndex(pegs - 1), pegs);
    return new PegSpellings(families, described + (pegs == 3 ? " or left, middle and right" : ""));
  }

  public static PegSpellings of(PegNames given) {
    PegNames names = given.map(String::strip);
    return new PegSpellings(List.of(names), String.join(", ", names.list()));
  }

  private void add(String text, Name name) {
    if (text.length() > MAX_LENGTH || PUNCTUATION.matcher(text).matches()) {
      throw new IllegalArgumentException(
          "a peg name must be more than punctuation and at most %s characters, but one was \"%s\""
              .formatted(MAX_LENGTH, text));
    }
    if (ONE_WORD.matcher(text).matches()) {
      words.putIfAbsent(text, name);
      inAnyCase.putIfAbsent(text.toLowerCase(Locale.ROOT), name);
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
    return exact != null ? exact : inAnyCase.get(word.toLowerCase(Locale.ROOT));
  }

  /** Returns the longest irregular name that starts at {@code at} and splits no word, or null. */
  Spelling findAt(String text, int at) {
    for (Spelling spelling : spellings) {
      int end = at + spelling.text.length();
      if (text.regionMatches(true, at, spelling.text, 0, spelling.text.length())
          && !(end < text.length()
              && Character.isLetterOrDigit(text.charAt(end - 1))
              && Character.isLetterOrDigit(text.charAt(end)))) {
        return spelling;
      }
    }
    return null;
  }

  /** Returns the names for an explanation, if the answer shows none of its own. */
  public PegNames shown() {
    return shown;
  }

  public int pegs() {
    return shown.list().size();
  }

  /** Returns all the names, in words. */
  public String described() {
    return described;
  }

  public boolean isName(String word) {
    return find(word) != null;
  }
}
