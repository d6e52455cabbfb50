package org.hanoi.text.internal;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes out of a text what makes no difference to a move: letter case, spacing, invisible marks.
 */
final class Folding {
  /** Colour codes, format marks, padding, and the selectors that make an arrow an emoji. */
  private static final Pattern INVISIBLE =
      Pattern.compile("\\e\\[[0-9;]{0,30}[mK]|[\\p{Cf}\\x00\\x1A\\uFE00-\\uFE0F]");

  /** Scripts whose words are not set off by spaces, or take their endings without one. */
  private static final Set<Character.UnicodeScript> UNSPACED =
      Stream.of("HAN HIRAGANA KATAKANA HANGUL THAI LAO KHMER MYANMAR TIBETAN".split(" ", -1))
          .map(Character.UnicodeScript::valueOf)
          .collect(toSet());

  private static final Pattern SPACES = Pattern.compile("\\p{javaWhitespace}+");
  private static final char[] LOWER_CASE =
      IntStream.range(0, 0x80)
          .mapToObj(c -> Character.toString(Character.toLowerCase(c)))
          .collect(joining())
          .toCharArray();

  private Folding() {}

  /** Returns the text in lower case, with one space for each run of white space. */
  static String fold(String text) {
    return new String(foldToChars(text));
  }

  static char[] foldToChars(String text) {
    char[] chars = text.toCharArray();
    int length = 0;
    char previous = 0;
    for (char c : chars) {
      if (c < ' ' || c > '~') {
        return SPACES.matcher(normalised(text)).replaceAll(" ").toCharArray();
      }
      if (c != ' ' || previous != ' ') {
        chars[length++] = LOWER_CASE[c & 0x7F];
      }
      previous = c;
    }
    return length == chars.length ? chars : Arrays.copyOf(chars, length);
  }

  /** Upper case first, so that "ß" meets "SS". */
  private static String normalised(String text) {
    String visible = INVISIBLE.matcher(text).replaceAll("");
    StringBuilder lower = new StringBuilder();
    Normalizer.normalize(visible, Normalizer.Form.NFKC)
        .toUpperCase(Locale.ROOT)
        .codePoints()
        .map(Character::toLowerCase)
        .forEach(lower::appendCodePoint);
    return lower.toString();
  }

  /** Returns whether this is a letter, or an accent, in a script that parts its words by spaces. */
  static boolean isSpacedLetter(char c) {
    if (c < 0x80) {
      return c >= 'a' && c <= 'z';
    }
    return (Character.isAlphabetic(c) || Character.getType(c) == Character.NON_SPACING_MARK)
        && !UNSPACED.contains(Character.UnicodeScript.of(c));
  }

  /** Returns whether {@code at} lies inside a word or inside a number. */
  static boolean splitsWordOrNumber(char[] text, int at) {
    return splitsName(text, at) && Character.isDigit(text[at - 1]) == Character.isDigit(text[at]);
  }

  /** Returns whether {@code at} lies inside a run of letters and digits, such as "C1". */
  static boolean splitsName(char[] text, int at) {
    return at > 0 && at < text.length && isNamePart(text[at]) && isNamePart(text[at - 1]);
  }

  private static boolean isNamePart(char c) {
    return isSpacedLetter(c) || Character.isDigit(c);
  }

  /** Splits folded text into words, numbers and other single characters. */
  static List<String> tokens(String text) {
    char[] chars = text.toCharArray();
    List<String> tokens = new ArrayList<>();
    for (int start = 0, end = 1; end <= text.length(); end++) {
      if (!splitsWordOrNumber(chars, end)) {
        if (text.charAt(start) != ' ') {
          tokens.add(text.substring(start, end));
        }
        start = end;
      }
    }
    return tokens;
  }
}
