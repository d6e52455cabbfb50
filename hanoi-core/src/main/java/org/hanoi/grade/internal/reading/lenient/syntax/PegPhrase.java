package org.hanoi.grade.internal.reading.lenient.syntax;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.COLON;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.EQUALS;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.MODIFIER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.PEG;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.SOURCE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.SPARE;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.TARGET;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.WORD;

import org.hanoi.grade.internal.reading.lenient.scan.Token;

/** The mention of a peg, known or not: "C", "peg 3", "the left rod", "target peg C". */
record PegPhrase(Token name, boolean hasNoun) {
  private static final int MOST_WORDS_BEFORE_NAME = 5;

  /** Returns the phrase at the cursor, or null. A known name wins over an unknown one. */
  static PegPhrase read(Cursor in) {
    int before = 0;
    while (before < MOST_WORDS_BEFORE_NAME && canPrecedeName(in.peek(before), before)) {
      before++;
    }
    // A word such as "source" may describe the name after it, or be the name.
    for (int i = before; i >= 0; i--) {
      if (in.peek(i).isPeg()) {
        return take(in, i);
      }
    }
    for (int i = before; i >= 0; i--) {
      if (in.peek(i).isAtom() || in.peek(i).is(WORD) || isRole(in.peek(i))) {
        return take(in, i);
      }
    }
    return null;
  }

  private static boolean canPrecedeName(Token token, int place) {
    if (token.isPeg()) {
      return place == 0 && token.is(PEG); // declared names may be any of these words
    }
    return token.isAny(MODIFIER, PEG) || isRole(token) || (place > 0 && token.isAny(COLON, EQUALS));
  }

  private static boolean isRole(Token token) {
    return token.isAny(SOURCE, TARGET, SPARE);
  }

  private static PegPhrase take(Cursor in, int wordsBefore) {
    boolean noun = false;
    for (int i = 0; i < wordsBefore; i++) {
      noun |= in.take().is(PEG);
    }
    Token name = in.take();
    return new PegPhrase(name, noun || (!in.peek().isPeg() && in.skip(PEG)));
  }

  /** Returns whether this could as well be any word of a sentence. */
  boolean isVague() {
    return !hasNoun && !name.isAtom();
  }
}
