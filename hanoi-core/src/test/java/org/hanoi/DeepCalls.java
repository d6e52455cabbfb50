package org.hanoi;

import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import org.hanoi.text.Notation;

/** Starts everything that walks a 1,000-disk solution. It runs in a JVM of its own. */
final class DeepCalls {
  private DeepCalls() {}

  public static void main(String[] args) throws Exception {
    // The launcher may give the main thread a larger stack than -Xss says.
    FutureTask<List<Move>> task = new FutureTask<>(DeepCalls::walk);
    new Thread(task).start();
    System.out.println(task.get());
  }

  private static List<Move> walk() {
    Random random = new Random(8);
    Position start = Position.random(1000, 3, random);
    Position goal = Position.random(1000, 3, random);
    for (int round = 0; round < 3; round++) {
      for (Solution solution :
          List.of(
              Hanoi.solution(1000, A, C),
              Hanoi.shortestPath(start, goal),
              Planner.to(goal, Variant.cyclic(3)).pathFrom(start),
              Hanoi.frameStewart(1000, A, C, 4))) {
        walk(solution);
      }
      untilStopped(() -> Hanoi.solve(1000, A, C, B, Strategy.ITERATIVE, DeepCalls::stop));
      untilStopped(() -> Recursion.of(1000, A, C, B).trace(new StopAtAMove()));
    }
    return Hanoi.solution(64, A, C).stream().parallel().skip(1000).limit(2).toList();
  }

  private static void walk(Solution solution) {
    BigInteger last = solution.size().subtract(BigInteger.ONE);
    solution.sendRange(0, 10, Board.of(solution.start()));
    solution.sendRange(last, solution.size(), Board.of(solution.positionAfter(last)));
    Board board = Board.of(solution.start());
    solution.stream()
        .parallel()
        .limit(3)
        .forEachOrdered(move -> board.move(move.from(), move.to()));
    Board.of(solution.start()).move(solution.moveAt(0).from(), solution.moveAt(0).to());
    untilStopped(() -> solution.sendTo(DeepCalls::stop));
    untilStopped(
        () ->
            Notation.SENTENCE.write(
                solution,
                new OutputStream() {
                  @Override
                  public void write(int b) {
                    throw new CancellationException();
                  }
                }));
  }

  private interface Endless {
    void run() throws IOException;
  }

  private static void untilStopped(Endless work) {
    try {
      work.run();
      throw new AssertionError("it ended by itself");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (CancellationException expected) {
      // It got as far as its first output.
    }
  }

  private static void stop(int disk, PegId from, PegId to) {
    throw new CancellationException(disk + " " + from + " " + to);
  }

  private static final class StopAtAMove implements Recursion.Listener {
    @Override
    public void enter(int n, PegId from, PegId to, PegId via) {}

    @Override
    public void move(int disk, PegId from, PegId to) {
      stop(disk, from, to);
    }

    @Override
    public void exit(int n, PegId from, PegId to, PegId via) {}
  }
}
