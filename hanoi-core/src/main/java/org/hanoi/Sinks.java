package org.hanoi;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.concurrent.CancellationException;
import java.util.function.LongConsumer;

/**
 * Ready-made sinks.
 *
 * <pre>{@code
 * List<Move> moves = new ArrayList<>();
 * MoveSink progress = Sinks.progress(100, made -> System.err.println(made + " moves"));
 * Hanoi.solve(10, PegId.A, PegId.C, PegId.B, Sinks.both(Sinks.collectInto(moves), progress));
 * }</pre>
 */
public final class Sinks {
  private Sinks() {}

  /** Returns a sink that counts its moves. */
  public static Counter counter() {
    return new Counter();
  }

  /** Returns a sink that adds each move to a collection. */
  public static MoveSink collectInto(Collection<? super Move> moves) {
    requireNonNull(moves, "moves");
    return (disk, from, to) -> moves.add(new Move(disk, from, to));
  }

  /** Returns a sink that sends each move to {@code first} and, unless that throws, to the other. */
  public static MoveSink both(MoveSink first, MoveSink second) {
    requireNonNull(first, "first");
    requireNonNull(second, "second");
    return (disk, from, to) -> {
      first.accept(disk, from, to);
      second.accept(disk, from, to);
    };
  }

  /** Returns a sink that, after every {@code interval} moves, reports how many it has heard. */
  public static MoveSink progress(long interval, LongConsumer report) {
    if (interval < 1) {
      throw new IllegalArgumentException("interval must be 1 or more, but was " + interval);
    }
    requireNonNull(report, "report");
    return new MoveSink() {
      private long heard;
      private long due = interval;

      @Override
      public void accept(int disk, PegId from, PegId to) {
        if (++heard == due) {
          due += interval;
          report.accept(heard);
        }
      }
    };
  }

  /**
   * Returns a sink that passes moves on until the thread is interrupted, and then throws {@link
   * CancellationException} and leaves the interrupt flag set. With it, {@code Future.cancel(true)}
   * ends a run.
   */
  public static MoveSink interruptible(MoveSink sink) {
    requireNonNull(sink, "sink");
    return (disk, from, to) -> {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("the thread was interrupted");
      }
      sink.accept(disk, from, to);
    };
  }

  /** A sink that counts its moves. */
  public static final class Counter implements MoveSink {
    private long count;

    private Counter() {}

    @Override
    public void accept(int disk, PegId from, PegId to) {
      count++;
    }

    /** Returns the moves heard so far. Filling a {@code long} one at a time takes centuries. */
    public long count() {
      return count;
    }
  }
}
