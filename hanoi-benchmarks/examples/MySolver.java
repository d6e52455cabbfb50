import org.hanoi.MoveSink;
import org.hanoi.PegId;
import org.hanoi.Solver;

/** A copy of the library's RECURSIVE. Change it, and race it with --solver MySolver.java. */
@SuppressWarnings("DefaultPackage") // It runs straight from this file.
public class MySolver implements Solver {
  @Override
  public void solve(int n, PegId from, PegId to, PegId via, MoveSink sink) {
    move(n, from, to, via, sink);
  }

  private static void move(int n, PegId from, PegId to, PegId via, MoveSink sink) {
    if (n == 1) {
      sink.accept(1, from, to);
      return;
    }
    move(n - 1, from, via, to, sink);
    sink.accept(n, from, to);
    move(n - 1, via, to, from, sink);
  }
}
