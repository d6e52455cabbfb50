import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.hanoi.Board;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.Recursion;

/** Prints the recursive calls for N disks, indented, with the three stacks after each move. */
@SuppressWarnings("DefaultPackage") // It runs straight from this file.
public class Trace implements Recursion.Listener {
  // System.out would hide why a write failed.
  private final OutputStream out = new FileOutputStream(FileDescriptor.out);
  private final Board board;
  private int depth;

  private Trace(int n) {
    board = Board.of(Position.tower(n, PegId.A));
  }

  public static void main(String[] args) {
    if (args.length != 1 || !args[0].matches("\\d|1[0-6]")) {
      System.err.println("usage: Trace N, where N is 0 to 16 disks");
      System.exit(2);
    }
    int n = Integer.parseInt(args[0]);
    Trace trace = new Trace(n);
    trace.print("start: " + trace.board);
    Recursion.of(n, PegId.A, PegId.C, PegId.B).trace(trace);
  }

  @Override
  public void enter(int n, PegId from, PegId to, PegId via) {
    print("solve(" + n + ", from " + from + ", to " + to + ", via " + via + ")");
    depth++;
  }

  @Override
  public void move(int disk, PegId from, PegId to) {
    board.accept(disk, from, to);
    print("move disk " + disk + " from " + from + " to " + to + ": " + board);
  }

  @Override
  public void exit(int n, PegId from, PegId to, PegId via) {
    depth--;
  }

  private void print(String line) {
    try {
      out.write(("|  ".repeat(depth) + line + System.lineSeparator()).getBytes(UTF_8));
    } catch (IOException e) {
      if (String.valueOf(e.getMessage()).contains("pipe")) {
        System.exit(0); // the reader, such as `head`, has seen enough
      }
      System.err.println("cannot write the output: " + e);
      System.exit(1);
    }
  }
}
