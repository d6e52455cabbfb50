package org.hanoi.text.internal;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hanoi.PegId;

/** What the pegs are called. Every part of the library checks and looks up names here. */
public record PegNames(List<String> list) {
  public static final PegNames LETTERS = of(PegId::name);

  /** What programs print for a peg that they do not have. */
  public static final Set<String> MISSING = Set.of("null", "none", "nil", "undefined", "nan");

  private static final Pattern JSON_NUMBER = Pattern.compile("-?(0|[1-9][0-9]*)(\\.[0-9]+)?");
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}]");

  public static PegNames numbersFrom(int first) {
    return of(peg -> Integer.toString(first + peg.index()));
  }

  /** Names all eight pegs by a rule of the library's own, which needs no check. */
  public static PegNames of(Function<PegId, String> name) {
    return new PegNames(Stream.of(PegId.values()).map(name).toList());
  }

  /** Checks names that are written as they are. */
  public static PegNames plain(String... names) {
    PegNames checked = escapable(names);
    for (String name : names) {
      if (CONTROL.matcher(name).find()) {
        throw new IllegalArgumentException(
            "a peg name must not hold a control character, but one was " + quoted(name));
      }
    }
    return checked;
  }

  /** Checks one plain name for each peg of a board. */
  public static PegNames forBoard(int pegs, String... names) {
    PegNames checked = plain(names);
    if (names.length != pegs) {
      throw new IllegalArgumentException(
          "there must be " + pegs + " peg names, but were " + names.length);
    }
    return checked;
  }

  /** Checks names that will be written {@link #asJson}. */
  public static PegNames escapable(String... names) {
    if (requireNonNull(names, "names").length < 3 || names.length > PegId.values().length) {
      throw new IllegalArgumentException(
          "there must be 3 to 8 peg names, but were " + names.length);
    }
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      if (requireNonNull(name, "a peg name").isBlank()) {
        throw new IllegalArgumentException("a peg name must not be empty or blank");
      }
      if (!seen.add(name.strip().toLowerCase(Locale.ROOT))) {
        throw new IllegalArgumentException(
            "peg names must differ, letter case aside, but " + quoted(name) + " is repeated");
      }
    }
    return new PegNames(List.of(names));
  }

  /** Returns a peg's name. A peg that has none, being off the board, goes by its letter. */
  public String name(PegId peg) {
    return peg.index() < list.size() ? list.get(peg.index()) : peg.name();
  }

  /** Returns the names of a board's pegs, and refuses a board that has more pegs than names. */
  public PegNames first(int pegs) {
    if (pegs > list.size()) {
      throw new IllegalArgumentException(
          "peg "
              + PegId.ofIndex(pegs - 1)
              + " has no name: only "
              + list.size()
              + " peg names were given");
    }
    return new PegNames(list.subList(0, pegs));
  }

  public int longest() {
    return list.stream().mapToInt(String::length).max().orElseThrow();
  }

  public PegNames map(UnaryOperator<String> change) {
    return new PegNames(list.stream().map(change).toList());
  }

  PegNames asJson() {
    return map(name -> JSON_NUMBER.matcher(name).matches() ? name : quoted(name));
  }

  private static String quoted(String name) {
    String escaped = name.replace("\\", "\\\\").replace("\"", "\\\"");
    return '"'
        + CONTROL
            .matcher(escaped)
            .replaceAll(control -> "\\\\u%04x".formatted((int) control.group().charAt(0)))
        + '"';
  }
}
