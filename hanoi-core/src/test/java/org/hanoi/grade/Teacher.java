package org.hanoi.grade;

import static org.hanoi.grade.Programs.METHOD;
import static org.hanoi.grade.Programs.OUTPUT;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A program that checks one file, and interrupts that check in the phase that it is given. */
final class Teacher {
  enum Phase {
    NEVER,
    BEFORE_THE_CHECK,
    READING,
    COMPILING,
    STARTING,
    RUNNING
  }

  private Teacher() {}

  public static void main(String[] args) throws IOException {
    Assignment lab = Assignment.of(METHOD, OUTPUT).withTimeLimit(Duration.ofMinutes(1));
    interruptIn(Phase.valueOf(args[1]), Thread.currentThread());
    try {
      System.out.println(Programs.realResult(lab, Path.of(args[0])));
    } catch (InterruptedIOException e) {
      System.out.println("interrupted: " + Thread.interrupted());
    }
    System.out.println(ProcessHandle.current().descendants().count() + " processes");
  }

  private static void interruptIn(Phase phase, Thread check) {
    if (phase == Phase.BEFORE_THE_CHECK) {
      check.interrupt();
    } else if (phase != Phase.NEVER) {
      Thread watcher =
          new Thread(
              () -> {
                while (phaseOf(check).compareTo(phase) < 0) {
                  LockSupport.parkNanos(1_000_000);
                }
                check.interrupt();
              });
      watcher.setDaemon(true);
      watcher.start();
    }
  }

  private static Phase phaseOf(Thread check) {
    if (hasMade("run-0")) {
      return Phase.RUNNING;
    }
    if (hasMade("methods")) {
      return Phase.STARTING;
    }
    if (Stream.of(check.getStackTrace())
        .anyMatch(frame -> frame.getClassName().startsWith("com.sun.tools.javac.comp."))) {
      return Phase.COMPILING;
    }
    return hasMade("classes") ? Phase.READING : Phase.BEFORE_THE_CHECK;
  }

  /** Looks in the check's folder, which is the only one in this JVM's temporary folder. */
  private static boolean hasMade(String name) {
    return Stream.of(new File(System.getProperty("java.io.tmpdir")).listFiles())
        .anyMatch(workspace -> new File(workspace, name).exists());
  }
}
