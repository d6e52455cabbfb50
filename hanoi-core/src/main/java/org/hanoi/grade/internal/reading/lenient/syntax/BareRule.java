package org.hanoi.grade.internal.reading.lenient.syntax;

import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.END;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.NUMBER;
import static org.hanoi.grade.internal.reading.lenient.scan.Symbol.OPEN;

import java.util.ArrayList;
import java.util.List;
import org.hanoi.grade.internal.reading.lenient.scan.Symbol;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Form;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Numbering;
import org.hanoi.grade.internal.reading.lenient.syntax.Entry.Step;

/** Reads one move without words: "A C", "1,A,C", "[1, 0, 2]", or "4 3 A C" with a step number. */
final class BareRule {
  /** Enough to see where one move ends and the next begins. */
  private static final int MOST_ATOMS = 5;

  /** A name or number, where it ends, and what joins it to the next. */
  private record Atom(Token token, int end, Joint joint) {}

  private record Joint(Symbol separator, boolean spaced, boolean tabbed) {}

  private BareRule() {}

  /** Returns the move at the cursor, or null. */
  static Step read(Parser parser, Cursor in) {
    int start = in.at();
    boolean bracketed = in.peek(-1).is(OPEN);
    List<Atom> atoms = atoms(in);
    int size = moveSize(atoms);
    if (size < 2 || size > 4) {
      return null;
    }
    in.moveTo(atoms.get(size - 1).end);
    Token next = in.peek();
    if (next.symbol().linksPegs()) {
      return null;
    }
    if (bracketed && next.is(END) && atoms.get(0).joint.separator != null) {
      return null; // cut off, as "[2, 0" is
    }
    if (!atoms.subList(0, size - 2).stream().allMatch(atom -> atom.token.is(NUMBER))) {
      return null;
    }
    Token from = atoms.get(size - 2).token;
    Token to = atoms.get(size - 1).token;
    if ((size == 2 || from.isPeg()) && Parser.couldBeDiskAndTarget(from, to)) {
      return Parser.diskOrPeg(Form.BARE, in.since(start));
    }
    if (from.is(NUMBER) != to.is(NUMBER) && !(from.isPeg() && to.isPeg())) {
      return null; // "3 s"
    }
    if (size == 4 && from.is(NUMBER) && atoms.get(0).joint.equals(atoms.get(1).joint)) {
      return Step.flawed(
          Form.BARE,
          Refusals.ambiguous(
              in.since(start),
              "as two moves, or as step, disk, from and to; add a header that names the columns"));
    }
    Step step = parser.between(Form.BARE, from, to);
    Numbering numbering = bracketed || size == 4 ? Numbering.DISK : Numbering.DISK_OR_STEP;
    return size == 2 ? step : step.numbered(numbering, atoms.get(size - 3).token.number());
  }

  private static List<Atom> atoms(Cursor in) {
    List<Atom> atoms = new ArrayList<>(MOST_ATOMS);
    while (atoms.size() < MOST_ATOMS && in.peek().isAtom()) {
      Token token = in.take();
      int end = in.at();
      Symbol separator = in.peek().symbol().separatesCells() ? in.take().symbol() : null;
      Token next = in.peek();
      atoms.add(new Atom(token, end, new Joint(separator, next.isSpaced(), next.tabs() > 0)));
    }
    return atoms;
  }

  /** In "1 3, 1 2" and in "AC AB", the first move ends where the separator changes. */
  private static int moveSize(List<Atom> atoms) {
    for (int size = 2; size + 2 <= atoms.size(); size++) {
      Joint inner = atoms.get(0).joint;
      if (!atoms.get(size - 1).joint.equals(inner)) {
        return atoms.get(size).joint.equals(inner) ? size : atoms.size();
      }
    }
    return atoms.size();
  }
}
