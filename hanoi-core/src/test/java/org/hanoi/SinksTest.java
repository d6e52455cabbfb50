package org.hanoi;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class SinksTest {
  @Test
  void countsAndCollectsAtOnce() {
    Sinks.Counter counter = Sinks.counter();
    List<Move> moves = new ArrayList<>();
    Hanoi.solve(2, A, C, B, Sinks.both(counter, Sinks.collectInto(moves)));
    assertThat(counter.count()).isEqualTo(3);
    assertThat(Moves.brief(moves)).isEqualTo("1AB 2AC 1BC");
  }

  @Test
  void reportsProgress() {
    List<Long> reports = new ArrayList<>();
    Hanoi.solve(5, A, C, B, Sinks.progress(10, reports::add));
    Hanoi.solve(2, A, C, B, Sinks.progress(1, reports::add));
    assertThat(reports).containsExactly(10L, 20L, 30L, 1L, 2L, 3L);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Sinks.progress(0, reports::add))
        .withMessage("interval must be 1 or more, but was 0");
  }

  @Test
  void cancellingAFutureEndsTheLegend() throws InterruptedException {
    ExecutorService executor = Executors.newSingleThreadExecutor();
    CountDownLatch started = new CountDownLatch(1);
    MoveSink sink = Sinks.interruptible((disk, from, to) -> started.countDown());
    Future<?> run = executor.submit(() -> Hanoi.solve(64, A, C, B, sink));
    assertThat(started.await(30, SECONDS)).isTrue();
    run.cancel(true);
    executor.shutdown();
    assertThat(executor.awaitTermination(30, SECONDS)).isTrue();
  }
}
