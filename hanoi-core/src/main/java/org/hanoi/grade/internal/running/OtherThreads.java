package org.hanoi.grade.internal.running;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The threads that a student's code has started. */
final class OtherThreads {
  /** Those of any run. */
  static final ThreadGroup ALL = new ThreadGroup("student");

  /** A pool's thread that has just been given a task still looks idle for a moment. */
  private static final int IDLE_MILLISECONDS = 300;

  private static final int SETTLING_MILLISECONDS = 3;

  private OtherThreads() {}

  static List<Thread> in(ThreadGroup group) {
    Thread[] threads = new Thread[group.activeCount()];
    return List.of(Arrays.copyOf(threads, group.enumerate(threads)));
  }

  /** A program ends only with its last thread. */
  static void awaitTheirEnd() throws InterruptedException {
    for (Thread thread : in(Thread.currentThread().getThreadGroup())) {
      if (!thread.isDaemon() && !thread.equals(Thread.currentThread())) {
        thread.join();
      }
    }
  }

  /** A method may have left its printing to a pool, which never ends but only falls idle. */
  static void awaitTheirMoves(BooleanSupplier areMovesMissing) throws InterruptedException {
    int idle = 0;
    for (int settling = 0; settling < SETTLING_MILLISECONDS && idle < IDLE_MILLISECONDS; ) {
      List<Thread> others = others();
      if (others.isEmpty()) {
        return;
      }
      idle =
          others.stream().allMatch(thread -> thread.getState() == Thread.State.WAITING)
              ? idle + 1
              : 0;
      settling += areMovesMissing.getAsBoolean() ? 0 : 1;
      Thread.sleep(1);
    }
  }

  /** A pool or a window's thread may have been started by an earlier run. */
  private static List<Thread> others() {
    return in(ALL).stream().filter(thread -> !thread.equals(Thread.currentThread())).toList();
  }
}
