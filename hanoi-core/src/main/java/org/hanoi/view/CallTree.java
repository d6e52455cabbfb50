package org.hanoi.view;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.hanoi.Recursion;

/**
 * Every call of a recursion as one picture, for slides. Read from top to bottom, it gives the moves
 * in order. Immutable.
 *
 * <pre>{@code
 * CallTree tree = CallTree.of(Recursion.of(3, PegId.A, PegId.C, PegId.B));
 * System.out.print(tree.toText());
 * Files.writeString(Path.of("calls.svg"), tree.toSvg());
 * }</pre>
 */
public final class CallTree {
  private final Optional<Call> root;

  private CallTree(Optional<Call> root) {
    this.root = root;
  }

  /**
   * Returns the tree of a recursion, with the empty calls if its base case is 0.
   *
   * @throws IllegalArgumentException if there are more than 5 disks, which no slide could hold
   */
  public static CallTree of(Recursion recursion) {
    return new CallTree(Call.rootOf(requireNonNull(recursion, "recursion")));
  }

  /** Returns an SVG document, with the first call on the left. */
  public String toSvg() {
    return CallTreeSvg.draw(root);
  }

  /** Returns lines of ASCII, each ending in {@code \n}. There are none if no call is made. */
  public String toText() {
    StringBuilder text = new StringBuilder();
    root.ifPresent(call -> write(call, "", text));
    return text.toString();
  }

  private static void write(Call call, String indent, StringBuilder text) {
    text.append(call.signature()).append('\n');
    if (!call.inner().isEmpty()) {
      write(call.inner().get(0), indent + "|  ", text.append(indent).append("+- "));
    }
    if (call.n() > 0) {
      text.append(indent)
          .append(call.inner().isEmpty() ? "`- " : "+- ")
          .append(call.move())
          .append('\n');
    }
    if (!call.inner().isEmpty()) {
      write(call.inner().get(1), indent + "   ", text.append(indent).append("`- "));
    }
  }
}
