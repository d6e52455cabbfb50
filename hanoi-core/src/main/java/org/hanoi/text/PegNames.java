package org.hanoi.text;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hanoi.PegId;

/** What a notation writes for each peg. */
final class PegNames {
  private static final Pattern JSON_NUMBER = Pattern.compile("-?(0|[1-9][0-9]*)(\\.[0-9]+)?");
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}]");

  private final List<String> names;

  private PegNames(List<String> names) {
    this.names = names;
  }

  static PegNames letters() {
    return new PegNames(Stream.of(PegId.values()).map(PegId::name).toList());
  }

  static PegNames numbersFrom(int first) {
    return new PegNames(
        Stream.of(PegId.values()).map(peg -> Integer.toString(first + peg.index())).toList());
  }

  static PegNames plain(String... names) {
    List<String> checked = checked(names);
    for (String name : checked) {
      if (CONTROL.matcher(name).find()) {
        throw new IllegalArgumentException(
            "a peg name must not hold a control character, but one was " + quoted(name));
      }
    }
    return new PegNames(checked);
  }

  static PegNames json(String... names) {
    return new PegNames(
        checked(names).stream()
            .map(name -> JSON_NUMBER.matcher(name).matches() ? name : quoted(name))
            .toList());
  }

  String of(PegId peg) {
    check(peg);
    return names.get(peg.index());
  }

  void check(PegId peg) {
    if (peg.index() >= names.size()) {
      throw new IllegalArgumentException(
          "peg " + peg + " has no name: withPegNames was given only " + names.size());
    }
  }

  private static List<String> checked(String... names) {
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
    return List.of(names);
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
