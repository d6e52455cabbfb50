package org.hanoi.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import org.hanoi.Board;
import org.hanoi.Hanoi;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Solution;
import org.hanoi.text.internal.Format;
import org.hanoi.text.internal.Layout;

/**
 * Writes one solution as bytes. A solution has few different moves, and a classic one has only
 * three different trips of its ten smallest disks, so each is rendered once and then copied.
 */
final class SolutionWriter {
  private static final int BLOCK_DISKS = 10;
  private static final int BUFFER_SIZE = 1 << 16;
  private static final int PEGS = PegId.values().length;

  private final Format format;
  private final Layout layout;
  private final OutputStream out;
  private final byte[] buffer = new byte[BUFFER_SIZE];
  private byte[][] lines;
  private int filled;

  /** Every move's bytes begin with the separator. The first move must leave it out. */
  private int toSkip;

  SolutionWriter(Format format, OutputStream out) {
    this.format = format;
    this.layout = format.layout();
    this.out = out;
  }

  void write(Solution solution) throws IOException {
    try {
      if (layout == Layout.STATES) {
        writeStates(solution);
      } else if (format.pattern().countsSteps()) {
        writeSteps(solution);
      } else {
        writeMoves(solution);
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    drain();
    out.flush();
    HiddenErrors.check(out);
  }

  private void writeStates(Solution solution) {
    Board board = Board.of(solution.start());
    put(board + layout.afterMove);
    solution.sendTo(
        (disk, from, to) -> {
          board.accept(disk, from, to);
          put(board + layout.afterMove);
        });
  }

  /** No two lines are alike here, so there is nothing to reuse. */
  private void writeSteps(Solution solution) {
    long step = 0;
    for (Move move : solution) {
      put(format.line(++step, move) + layout.afterMove);
    }
  }

  private void writeMoves(Solution solution) {
    put(layout == Layout.COUNTED_LINES ? solution.size() + "\n" : layout.opening);
    int disks = solution.start().diskCount();
    lines = new byte[(disks + 1) * PEGS * PEGS][];
    toSkip = layout.betweenMoves.length();
    PegId from = solution.start().towerPeg().orElse(null);
    PegId to = solution.goal().towerPeg().orElse(null);
    List<PegId> pegs = solution.start().pegs();
    // Only the classic moves get from tower to tower in so few. A variant's solution is longer.
    if (pegs.size() == 3
        && from != null
        && to != null
        && solution.size().equals(Hanoi.moveCount(disks))) {
      writeTower(disks, from, to, pegs.get(3 - from.index() - to.index()));
    } else {
      solution.sendTo((disk, source, target) -> put(line(disk, source, target)));
    }
    toSkip = 0;
    put(layout.closing);
  }

  /**
   * The larger disks solve a puzzle of their own, and the small tower travels between its moves.
   */
  private void writeTower(int n, PegId from, PegId to, PegId via) {
    int small = Math.min(n, BLOCK_DISKS);
    List<PegId> round = (n - small) % 2 == 0 ? List.of(from, to, via) : List.of(from, via, to);
    byte[][] trips = new byte[n > small ? 3 : 1][];
    Arrays.setAll(
        trips, i -> render(small, round.get(i), round.get((i + 1) % 3), round.get((i + 2) % 3)));
    put(trips[0]);
    Hanoi.solve(
        n - small,
        from,
        to,
        via,
        (disk, source, target) -> {
          put(line(small + disk, source, target));
          put(trips[round.indexOf(PegId.ofIndex(3 - source.index() - target.index()))]);
        });
  }

  private byte[] render(int n, PegId from, PegId to, PegId via) {
    ByteArrayOutputStream block = new ByteArrayOutputStream();
    Hanoi.solve(
        n, from, to, via, (disk, source, target) -> block.writeBytes(line(disk, source, target)));
    return block.toByteArray();
  }

  private byte[] line(int disk, PegId from, PegId to) {
    int key = (disk * PEGS + from.index()) * PEGS + to.index();
    if (lines[key] == null) {
      String text = format.line(1, new Move(disk, from, to));
      lines[key] = (layout.betweenMoves + text + layout.afterMove).getBytes(UTF_8);
    }
    return lines[key];
  }

  private void put(String text) {
    put(text.getBytes(UTF_8));
  }

  private void put(byte[] bytes) {
    int done = toSkip;
    toSkip = 0;
    while (done < bytes.length) {
      int count = Math.min(bytes.length - done, buffer.length - filled);
      System.arraycopy(bytes, done, buffer, filled, count);
      done += count;
      filled += count;
      if (filled == buffer.length) {
        try {
          drain();
        } catch (IOException e) {
          throw new UncheckedIOException(e); // a sink cannot throw it; write unwraps it
        }
      }
    }
  }

  private void drain() throws IOException {
    out.write(buffer, 0, filled);
    filled = 0;
    HiddenErrors.check(out);
  }
}
