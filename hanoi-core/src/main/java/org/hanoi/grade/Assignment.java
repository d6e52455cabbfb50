package org.hanoi.grade;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import org.hanoi.PegId;
import org.hanoi.Variant;
import org.hanoi.grade.internal.judging.RecursionRule;
import org.hanoi.grade.internal.judging.RunPlan;
import org.hanoi.grade.internal.running.Workspace;
import org.hanoi.grade.internal.source.Signature;
import org.hanoi.grade.internal.source.Submission;
import org.hanoi.text.Notation;
import org.hanoi.text.internal.Format;
import org.hanoi.text.internal.Layout;
import org.hanoi.text.internal.Peephole;
import org.hanoi.text.internal.PrintedLines;

/**
 * What a teacher asked for: a method, and how it words its moves. It checks each student's source
 * as it was written. Immutable, and several threads can check at once.
 *
 * <pre>{@code
 * Assignment lab = Assignment.of("hanoi(n, from, via, to)", Notation.ofPattern("{from} -> {to}"));
 * System.out.println(lab.check(Path.of("submissions/17")).explanation());
 * }</pre>
 *
 * <p>The student's code runs in a JVM of its own with a heap of 128 MB, and each run starts from
 * fresh static fields. So {@code System.exit}, a silent loop, a full heap and endless output each
 * end in a diagnosis. It is no sandbox: the code has your rights, and can read and write your
 * files.
 */
public final class Assignment {
  private static final Duration LONGEST_LIMIT = Duration.ofHours(1);

  static {
    Submission.CHECK_OF_ASSIGNMENT.open(Assignment.class, lab -> lab::check);
  }

  private final RunPlan plan;

  private final Duration timeLimit;
  private final RecursionRule rule;

  private Assignment(RunPlan plan, Duration timeLimit, RecursionRule rule) {
    PrintedLines.checkReadable(plan.format());
    this.plan = plan;

    this.timeLimit = timeLimit;
    this.rule = rule;
  }

  /**
   * Returns an assignment under the classic rules. A method gets the pegs in every order, and a
   * whole program must take the tower from the first peg to the third.
   *
   * <table>
   *   <caption>Ways to declare the method</caption>
   *   <tr><td>{@code hanoi(n, from, via, to)}<td>That name, with the roles in any order; static or not, at any visibility, in any class
   *   <tr><td>{@code Hanoi.solve(n, from, to, via)}<td>The same, but only in that class
   *   <tr><td>{@code *(n, from, to, via)}<td>The one method that fits, whatever its name
   *   <tr><td>{@code move(n, from, to)}<td>It works out the spare itself
   *   <tr><td>{@code reve(n, from, via, via, to)}<td>One {@code via} for each spare peg, in the pegs' order
   *   <tr><td>{@code solve(n, from, to, via, sink)}<td>It sends its moves to a {@code MoveSink}
   *   <tr><td>{@code hanoi(n)}<td>It chooses the pegs itself, as a whole program does
   *   <tr><td>{@code Towers(n).solve()}<td>That method of a {@code new Towers(n)}; it may also have any of the roles above
   *   <tr><td>{@code main(n)}<td>The whole program, with n as its argument and on standard input; it may end with {@code System.exit}
   * </table>
   *
   * <p>A peg is passed as its name in the notation, in the parameter's type: {@code String}, {@code
   * char}, a whole number or {@code PegId}. For pegs that are numbers, use {@code
   * output.withPegNames("1", "2", "3")}.
   *
   * <p>The moves are what the method prints or, if it prints none, the string or the lines that it
   * returns. Other text is skipped, also on a move's own line, unless it is nearly a move and
   * stands among the moves. Disks are checked only if the notation names them.
   *
   * @throws IllegalArgumentException if the method is not of such a form, or the notation is {@code
   *     STATES} or cannot be read back
   */
  public static Assignment of(String method, Notation output) {
    Signature signature = Signature.parse(requireNonNull(method, "method"));
    Format format = Peephole.NOTATION.into(requireNonNull(output, "output"));
    if (format.layout() == Layout.STATES) {
      throw new IllegalArgumentException("output must write moves, but was STATES");
    }
    return new Assignment(
        RunPlan.classic(signature, output), Duration.ofSeconds(5), RecursionRule.NONE);
  }

  /**
   * Returns this assignment for one puzzle alone, where any shortest solution passes. A diagnosis
   * names faulty parts only under the classic rules on three pegs.
   *
   * @throws IllegalArgumentException if the pegs are the same or off the board, the notation has
   *     too few names, the method has a {@code via} but not one for each spare peg, or the puzzle
   *     is too large for the sizes of {@link #withDisks}
   */
  public Assignment withPuzzle(Variant variant, PegId from, PegId to) {
    int pegs = requireNonNull(variant, "variant").pegCount();
    if (requireNonNull(from, "from") == requireNonNull(to, "to")
        || Math.max(from.index(), to.index()) >= pegs) {
      throw new IllegalArgumentException(
          "from and to must be two of the pegs A to %s, but were %s and %s"
              .formatted(PegId.ofIndex(pegs - 1), from, to));
    }
    Signature signature = plan.signature();
    if (signature.spares() > 0 && signature.spares() != pegs - 2) {
      throw new IllegalArgumentException(
          "variant must have the %s pegs of %s, but has %s"
              .formatted(signature.spares() + 2, signature, pegs));
    }
    return new Assignment(plan.withPuzzle(variant, new RunPlan.Way(from, to)), timeLimit, rule);
  }

  /**
   * Returns this assignment for towers of {@code fewest} to {@code most} disks. Use it for a lab
   * that accepts only some sizes, for a program with a fixed size, or to catch an array that is too
   * small.
   *
   * @throws IllegalArgumentException unless {@code 1 <= fewest <= most}, and {@code most} disks
   *     take at most 5,000 moves: that is 12 disks on three classic pegs. On more pegs they may
   *     also have at most 100,000 positions.
   */
  public Assignment withDisks(int fewest, int most) {
    return new Assignment(plan.withSizes(new RunPlan.Sizes(fewest, most)), timeLimit, rule);
  }

  /**
   * Returns this assignment with another limit on the time for one run. The default is 5 seconds.
   *
   * @throws IllegalArgumentException unless it is above zero and at most an hour
   */
  public Assignment withTimeLimit(Duration limit) {
    if (requireNonNull(limit, "limit").compareTo(Duration.ZERO) <= 0
        || limit.compareTo(LONGEST_LIMIT) > 0) {
      throw new IllegalArgumentException(
          "limit must be above zero and at most an hour, but was " + limit);
    }
    return new Assignment(plan, limit, rule);
  }

  /**
   * Returns this assignment for a lab on recursion: a solver for which {@link Diagnosis#recursed()}
   * is false does not pass. It replaces {@link #forbiddingRecursion()}.
   */
  public Assignment requiringRecursion() {
    return new Assignment(plan, timeLimit, RecursionRule.REQUIRED);
  }

  /**
   * Returns this assignment for a lab on loops or explicit stacks: a solver for which {@link
   * Diagnosis#recursed()} is true does not pass. It replaces {@link #requiringRecursion()}.
   */
  public Assignment forbiddingRecursion() {
    return new Assignment(plan, timeLimit, RecursionRule.FORBIDDEN);
  }

  /**
   * Compiles the method with the files that it refers to, and runs it for each size. Unless {@link
   * #withDisks} says otherwise, those are 1 to 8 disks, or fewer where the moves or the search
   * would be too large. The submission's main is run only to see whether a method failed for want
   * of it. It needs a JDK, and leaves no process or file behind.
   *
   * @param source a source file of any name, or a folder or a zip of {@code .java} files. They can
   *     use the JDK and this library, but do not pass if they use its solvers, solutions or hints.
   *     A zip in the folder is read too.
   * @throws SubmissionException if there is no verdict; its {@code reason()} says why
   * @throws IOException if the source is not there, the disk is full, or the other JVM is killed
   * @throws InterruptedIOException if the thread is interrupted; its interrupt flag stays set
   */
  public Diagnosis check(Path source) throws IOException, SubmissionException {
    return check(new Submission(requireNonNull(source, "source")));
  }

  private Diagnosis check(Submission source) throws IOException, SubmissionException {
    try (Workspace workspace = new Workspace(source)) {
      return examination().of(workspace);
    }
  }

  Examination examination() {
    return new Examination(plan, timeLimit, rule);
  }
}
