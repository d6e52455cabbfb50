package org.hanoi.benchmarks.runner;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.hanoi.Hanoi;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Solver;

/** Refuses a solver whose moves are wrong, since its time would mean nothing. */
final class SolverCheck {
  private static final int SMALL_TOWERS = 10;
  private static final int SILENT_SECONDS = 10;

  private final Solver solver;
  private final AtomicLong heard = new AtomicLong();
  private String mistake;

  private SolverCheck(Solver solver) {
    this.solver = solver;
  }

  /** Tries small towers on two orders of pegs, and then the very towers that will be timed. */
  static void require(String name, Solver solver, List<Integer> timedDisks)
      throws InterruptedException {
    SolverCheck check = new SolverCheck(solver);
    FutureTask<Optional<String>> task = new FutureTask<>(() -> check.firstMistake(timedDisks));
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
    Optional<String> mistake = check.await(task);
    if (mistake.isPresent()) {
      throw new Refusal(name + " is wrong: " + mistake.get());
    }
  }

  private Optional<String> await(FutureTask<Optional<String>> task) throws InterruptedException {
    while (true) {
      long before = heard.get();
      try {
        return task.get(SILENT_SECONDS, TimeUnit.SECONDS);
      } catch (ExecutionException e) {
        return Optional.of("it throws " + e.getCause());
      } catch (TimeoutException e) {
        if (heard.get() == before) {
          return Optional.of("it makes no right move for " + SILENT_SECONDS + " seconds");
        }
      }
    }
  }

  private Optional<String> firstMistake(List<Integer> timedDisks) {
    for (int n = 1; n <= SMALL_TOWERS; n++) {
      run(n, PegId.A, PegId.C, PegId.B);
      run(n, PegId.B, PegId.A, PegId.C);
    }
    timedDisks.forEach(n -> run(n, PegId.A, PegId.C, PegId.B));
    return Optional.ofNullable(mistake);
  }

  private void run(int n, PegId from, PegId to, PegId via) {
    if (mistake != null) {
      return;
    }
    Iterator<Move> right = Hanoi.solution(n, from, to).iterator();
    long first = heard.get();
    String call = "solve(%s, %s, %s, %s)".formatted(n, from, to, via);
    try {
      solver.solve(
          n,
          from,
          to,
          via,
          (disk, source, target) -> {
            Move made = new Move(disk, source, target);
            Move expected = right.hasNext() ? right.next() : null;
            if (mistake == null && !made.equals(expected)) {
              mistake =
                  "move %s of %s is %s, but should be %s"
                      .formatted(
                          heard.get() - first + 1,
                          call,
                          made,
                          expected == null ? "none" : expected);
            }
            if (mistake != null) {
              throw new CancellationException();
            }
            heard.incrementAndGet();
          });
    } catch (RuntimeException | StackOverflowError e) {
      mistake = mistake == null ? call + " throws " + e : mistake;
    }
    if (mistake == null && right.hasNext()) {
      mistake =
          call + " stops after " + (heard.get() - first) + " of " + Hanoi.moveCount(n) + " moves";
    }
  }
}
