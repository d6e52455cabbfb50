package org.hanoi.view;

import java.util.Map;
import java.util.Optional;

/** Draws calls from left to right. Each stands between its two inner calls, as its move does. */
final class CallTreeSvg {
  private static final int MARGIN = 20;
  private static final int HEADING = 36;
  private static final int WIDTH = 216;
  private static final int COLUMN = WIDTH + 36;
  private static final int LINE = 22;

  /** The height of a one-disk call and the space around it. */
  private static final int ROW = 54;

  private CallTreeSvg() {}

  static String draw(Optional<Call> root) {
    StringBuilder shapes = new StringBuilder();
    int rows = root.map(call -> ROW << Math.max(0, call.n() - 1)).orElse(0);
    root.ifPresent(call -> draw(call, MARGIN, MARGIN + HEADING, rows, shapes));
    int width = 2 * MARGIN + Math.max(320, WIDTH + COLUMN * root.map(CallTreeSvg::depth).orElse(0));
    return Templates.fill(
        Templates.load("call-tree.svg"),
        Map.of(
            "width",
            width,
            "height",
            2 * MARGIN + HEADING + rows,
            "title",
            root.map(call -> "The calls of " + call.signature()).orElse("No calls"),
            "shapes",
            shapes));
  }

  private static int depth(Call call) {
    return call.inner().isEmpty() ? 0 : 1 + depth(call.inner().get(0));
  }

  private static void draw(Call call, int x, int top, int room, StringBuilder shapes) {
    int middle = top + room / 2;
    for (int i = 0; i < call.inner().size(); i++) {
      int innerTop = top + i * (room / 2);
      shapes.append(
          "<path d=\"M%s %sh18V%sh18\" fill=\"none\" stroke=\"#5B6675\" stroke-width=\"2\"/>\n"
              .formatted(x + WIDTH, middle, innerTop + room / 4));
      draw(call.inner().get(i), x + COLUMN, innerTop, room / 2, shapes);
    }
    boolean moves = call.n() > 0;
    int height = moves ? 2 * LINE + 4 : LINE + 2;
    int y = middle - height / 2;
    String ink = moves ? Disks.ink(call.n()) : "#1C2430";
    shapes.append(
        "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"8\" fill=\"%s\"/>\n"
            .formatted(x, y, WIDTH, height, moves ? Disks.fill(call.n()) : "#E4E8EE"));
    shapes.append(SvgArt.text(x + WIDTH / 2, y + LINE - 3, ink, call.signature()));
    if (moves) {
      shapes.append(SvgArt.text(x + WIDTH / 2, y + 2 * LINE - 3, ink, call.move()));
    }
  }
}
