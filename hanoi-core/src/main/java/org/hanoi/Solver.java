package org.hanoi;

/**
 * Anybody's solver, to be diagnosed or benchmarked. {@code Hanoi::solve} is one.
 *
 * <pre>{@code
 * Solver solver = Hanoi::solve;
 * solver.solve(3, PegId.A, PegId.C, PegId.B, Board.of(Position.tower(3, PegId.A)));
 * }</pre>
 */
@FunctionalInterface
public interface Solver {
  /** Sends the moves that take disks 1 to {@code n} from {@code from} to {@code to}. */
  void solve(int n, PegId from, PegId to, PegId via, MoveSink sink);
}
