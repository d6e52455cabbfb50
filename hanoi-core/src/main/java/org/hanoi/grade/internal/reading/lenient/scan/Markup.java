package org.hanoi.grade.internal.reading.lenient.scan;

import static java.util.stream.Collectors.joining;

import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hanoi.grade.internal.reading.ReasoningTags;

/** Runs of characters that act as one token, or as none: long arrows, HTML, LaTeX and the like. */
enum Markup {
  ARROW(Symbol.ARROW, "-=–—─━═>", "[-=–—─━═]{0,20}+(?:>{1,3}|&gt;|[▶►▸▷➤→])"),
  RULE(Symbol.BULLET, "-=–—", "[-=–—]{3,20}"),
  /** The end of a banner, such as "*** A -> C ***". Emphasis has no space before it. */
  BANNER(Symbol.BULLET, "*~", "(?<= )[*~]{2,20}+(?=\\s{0,20}$)"),
  HEADING_END(Symbol.BULLET, "<", "(?i)</h[1-6]>"),
  HTML_ARROW(Symbol.ARROW, "&", "&(?:rarr|gt);"),
  LATEX_ARROW(Symbol.ARROW, "\\", "\\\\(?:to|(?:long)?[rR]ightarrow)(?![a-z])"),
  BACK_ARROW(Symbol.BACK_ARROW, "<◀◄", "[<◀◄][-=─━═]{1,20}+(?![>▶►])"),
  ELLIPSIS(Symbol.ELLIPSIS, ".", "\\.(?: ?\\.){1,20}"),
  /** Opens a language model's reasoning, which is a comment. */
  THINKING(null, "<", ReasoningTags.OPENING),
  END_OF_THINKING(Symbol.END_OF_DRAFT, "<", ReasoningTags.CLOSING),
  LINE_BREAK(Symbol.BREAK, "<", "(?i)</?(?:br|li|tr|p|div|h[1-6])(?:\\s[^<>]{0,100})?/?>"),
  CELL(Symbol.PIPE, "<", "(?i)<t[dh](?:\\s[^<>]{0,100})?>"),
  TAG(
      null,
      "<",
      "</?(?:[biu]|(?i:html|body|pre|code|span|em|strong|ol|ul|table|thead|tbody|t[dh]|answer"
          + "|solution|output))(?:\\s[^<>]{0,100})?>"),
  ENTITY(null, "&", "&(?:nbsp|quot);"),
  CODE_FENCE(null, "`~", "(?:```|~~~)[`~]{0,20}(?:[\\w+-]{1,20}\\s{0,20}$)?"),
  CHECK_BOX(Symbol.BULLET, "-*", "[-*] \\[[ xX]](?= [^\\[])"),
  COLOUR_CODE(null, "\u001B", "\u001B\\[[0-9;]{0,30}[mK]"),
  LATEX(null, "\\", "\\\\(?:[()\\[\\]\\\\]|boxed|text|$)"),
  /** NumPy puts a # before a table's header. It matters only if the order is not the usual one. */
  HEADER_AS_COMMENT(
      null, "#", "(?i)#(?=\\W*(?:disk\\W+)?(?:to\\W+from(?:\\W+disk)?|from\\W+to\\W+disk)\\s*$)"),
  /** A heading is a comment, unless it holds the answer. */
  HEADING_OF_LIST(null, "#", "(?i)#{2,6}+(?=.{0,80}\\bmoves ?= ?\\[)");

  /** Null for markup that means nothing. */
  final Symbol symbol;

  private final String firstCharacters;
  final Pattern pattern;

  Markup(Symbol symbol, String firstCharacters, String pattern) {
    this.symbol = symbol;
    this.firstCharacters = firstCharacters;
    this.pattern = Pattern.compile(pattern);
  }

  /** Finds markup for one tokenizer. It reuses its matchers, as an answer may be all marks. */
  static final class Finder {
    private static final Markup[] ALL = values();
    private static final String STARTS =
        Stream.of(ALL).map(m -> m.firstCharacters).collect(joining());

    private final Map<Markup, Matcher> matchers = new EnumMap<>(Markup.class);
    private int end;

    /** Returns the markup that starts at {@code at}, or null. */
    Markup at(String text, int at) {
      char first = text.charAt(at);
      if (STARTS.indexOf(first) < 0 || (first == '<' && !mayOpenMarkup(text, at + 1))) {
        return null;
      }
      for (Markup markup : ALL) {
        if (markup.firstCharacters.indexOf(first) >= 0) {
          Matcher matcher =
              matchers.computeIfAbsent(
                  markup, m -> m.pattern.matcher("").useTransparentBounds(true));
          if (matcher.reset(text).region(at, text.length()).lookingAt()) {
            end = matcher.end();
            return markup;
          }
        }
      }
      return null;
    }

    private static boolean mayOpenMarkup(String text, int at) {
      return at < text.length()
          && (Character.isLetter(text.charAt(at)) || "/-=─━═".indexOf(text.charAt(at)) >= 0);
    }

    /** Returns where the last markup found ends. */
    int end() {
      return end;
    }
  }
}
