package org.hanoi.grade;

import org.hanoi.grade.Item.Form;
import org.hanoi.grade.Item.Numbering;
import org.hanoi.grade.Item.Step;
import org.hanoi.grade.Item.Trouble;
import org.hanoi.grade.Verdict.Problem;

/** Makes the steps that the grammar's rules find. */
record Steps(PegNames names) {
  Step between(Form form, Token from, Token to) {
    if (from.isPeg() && to.isPeg()) {
      return new Step(
          from.line(),
          form,
          Numbering.NONE,
          0,
          from.name().peg(),
          to.name().peg(),
          from.name().family(),
          null);
    }
    Token unknown = from.isPeg() ? to : from;
    return troubled(
        form, new Trouble(unknown.line(), Problem.Kind.UNKNOWN_PEG, names.unknown(unknown)));
  }

  static Step troubled(Form form, Trouble trouble) {
    return new Step(trouble.line(), form, Numbering.NONE, 0, null, null, null, trouble);
  }

  /** Returns whether "{@code first} to {@code second}" could name a disk and its target. */
  static boolean couldBeDiskAndTarget(Token first, Token second) {
    return first.is(Symbol.NUMBER)
        && second.isPeg()
        && !second.is(Symbol.NUMBER)
        && !(first.isPeg() && first.name().family().equals(second.name().family()));
  }

  static Step diskOrPeg(Form form, Cursor in, int start) {
    return troubled(
        form,
        Trouble.ambiguous(
            in.since(start), "the number may be a disk or a peg; write \"from\" and both pegs"));
  }
}
