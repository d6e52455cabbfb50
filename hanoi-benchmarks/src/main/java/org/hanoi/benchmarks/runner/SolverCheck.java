package org.hanoi.benchmarks.runner;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.Solver;
import org.hanoi.grade.Diagnosis;
import org.hanoi.grade.Grader;
import org.hanoi.grade.Verdict;

/** Refuses a solver whose moves are wrong, since its time would mean nothing. */
final class SolverCheck {
  private static final int SILENT_SECONDS = 10;

  private final Solver solver;
  private final AtomicLong heard = new AtomicLong();

  private SolverCheck(Solver solver) {
    this.solver = solver;
  }

  /** Diagnoses it on small towers, and then tries the very towers that will be timed. */
  static void require(String name, Solver solver, List<Integer> timedDisks)
      throws InterruptedException {
    SolverCheck check = new SolverCheck(solver);
    FutureTask<Optional<String>> task = new FutureTask<>(() -> check.firstMistake(timedDisks));
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
    Optional<String> mistake = check.await(task);
    if (mistake.isPresent()) {
      throw new Refusal(name + " is wrong. " + mistake.get());
    }
  }

  private Optional<String> await(FutureTask<Optional<String>> task) throws InterruptedException {
    while (true) {
      long before = heard.get();
      try {
        return task.get(SILENT_SECONDS, TimeUnit.SECONDS);
      } catch (ExecutionException e) {
        return Optional.of("It throws " + e.getCause());
      } catch (TimeoutException e) {
        if (heard.get() == before) {
          return Optional.of("It makes no right move for " + SILENT_SECONDS + " seconds.");
        }
      }
    }
  }

  private Optional<String> firstMistake(List<Integer> timedDisks) {
    Diagnosis diagnosis = Diagnosis.of(solver);
    if (!diagnosis.passed()) {
      return Optional.of(diagnosis.explanation());
    }
    for (int n : timedDisks) {
      Verdict verdict =
          Grader.of(Position.tower(n, PegId.A), Position.tower(n, PegId.C))
              .run(
                  attempt ->
                      solver.solve(
                          n,
                          PegId.A,
                          PegId.C,
                          PegId.B,
                          (disk, from, to) -> {
                            attempt.accept(disk, from, to);
                            heard.incrementAndGet();
                          }));
      if (verdict.outcome() != Verdict.Outcome.OPTIMAL) {
        return Optional.of("For " + n + " disks: " + verdict.explanation());
      }
    }
    return Optional.empty();
  }
}
