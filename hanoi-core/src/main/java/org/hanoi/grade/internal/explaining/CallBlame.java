package org.hanoi.grade.internal.explaining;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.hanoi.Move;
import org.hanoi.grade.Diagnosis.Part;
import org.hanoi.grade.internal.explaining.CallComparison.Row;
import org.hanoi.grade.internal.explaining.CallComparison.Table;
import org.hanoi.grade.internal.judging.RunPlan;
import org.hanoi.grade.internal.running.Calls;
import org.hanoi.grade.internal.running.Recording.Print;
import org.hanoi.grade.internal.running.Trace;
import org.hanoi.grade.internal.source.SourceLines;
import org.hanoi.grade.internal.source.SourceLines.Argument;
import org.hanoi.grade.internal.source.SourceLines.Line;

/**
 * Decides which parts and which line the smallest wrong call proves to be wrong. A wrong step is
 * not enough: its values may have been worked out in some other line.
 */
record CallBlame(CallSearch search, Table table, SourceLines source) {
  Set<Part> parts() {
    Set<Part> parts = EnumSet.noneOf(Part.class);
    List<Row> wrong = table.wrongRows();
    boolean mayBeInAHelper =
        table.call().hasASilentHelper() && wrong.stream().anyMatch(row -> row.step().isEmpty());
    if (dependsOnEarlierCalls() || mayBeInAHelper) {
      return parts;
    } else if (table.isOutOfOrder()) {
      parts.add(Part.ORDER);
    } else if (wrong.get(0).part() == Part.PARAMETERS) {
      CallGoal asked = search.comparison().asked(wrong.get(0).step().orElseThrow()).orElseThrow();
      if (asked.n() == table.goal().n()) {
        parts.add(Part.PARAMETERS);
      }
    } else if (wrong.get(0).part() == Part.BASE_CASE) {
      basePart(wrong.get(0)).ifPresent(parts::add);
    } else if (wrong.stream().allMatch(row -> row.step().isEmpty())) {
      wrong.forEach(row -> parts.add(row.part()));
    } else {
      // After a missing step, we cannot be sure which of the three a wrong one is meant to be.
      table.rows().stream()
          .takeWhile(row -> row.step().isPresent())
          .filter(row -> row.isWrong() && isItsOwnFault(row))
          .forEach(row -> parts.add(row.part()));
    }
    return parts;
  }

  /** As with {@code if (moves > 5) return;}, the same call is right at another time. */
  private boolean dependsOnEarlierCalls() {
    return !table.call().path.isEmpty()
        && search.tables().stream()
            .anyMatch(
                other ->
                    other.goal().equals(table.goal())
                        && search.comparison().isSeenToDo(other.call(), other.goal()));
  }

  /** A call that makes no call is a base case only if larger ones move their disk elsewhere. */
  private Optional<Part> basePart(Row wrong) {
    if (wrong.goal().isEmpty() && (table.goal().n() == 0 || !table.call().allCalls().isEmpty())) {
      return Optional.of(Part.BASE_CASE);
    }
    List<Row> moves =
        search.tables().stream()
            .filter(other -> other.goal().n() > table.goal().n())
            .flatMap(other -> other.rows().stream())
            .filter(row -> row.part() == Part.MOVE && row.step().isPresent())
            .toList();
    if (moves.isEmpty() || wrong.step().isEmpty()) {
      return moves.isEmpty() ? Optional.empty() : Optional.of(Part.BASE_CASE);
    }
    CallStep step = wrong.step().get();
    Row move = moves.get(0);
    if (step.sites().equals(move.step().orElseThrow().sites())) {
      return table.goal().n() == 1 && isItsOwnFault(wrong)
          ? Optional.of(Part.MOVE)
          : Optional.empty();
    }
    boolean mayBeTheHelper = step.path.size() > 1 && move.isWrong();
    return !mayBeTheHelper && isItsOwnFault(wrong) ? Optional.of(Part.BASE_CASE) : Optional.empty();
  }

  /** A wrong disk may come from a stack that was filled wrongly, but wrong pegs are the move's. */
  private boolean isItsOwnFault(Row row) {
    CallStep step = row.step().orElseThrow();
    if (!step.isMove()) {
      return isWrittenIn(row, Line::derived);
    }
    Move made = step.moves.get(0);
    if (isInAnotherHalf(step)) {
      return false;
    }
    boolean hasRightPegs =
        row.goal().filter(goal -> goal.from() == made.from() && goal.to() == made.to()).isPresent();
    return (!hasRightPegs && table.faults() == 1)
        || step.sites().stream()
            .allMatch(
                site ->
                    source.at(site.place()).filter(line -> line.derived().isEmpty()).isPresent());
  }

  /**
   * The move is not to blame if it stands in a helper that takes several of the steps, and that was
   * given other values: {@code void hanoi(n, from, to, via) { rest(n, from, from, via); }}
   */
  private boolean isInAnotherHalf(CallStep step) {
    Calls.Entry helper = step.path.get(0);
    return step.path.size() > 1
        && !helper.arguments().equals(table.call().entry().arguments())
        && table.call().steps.stream()
            .anyMatch(other -> !other.isMove() && other.path.contains(helper));
  }

  /** Returns the line of the first wrong step, if no other line can be at fault for it. */
  Optional<StackTraceElement> line() {
    if (table.wrongRows().isEmpty()
        || table.isOutOfOrder()
        || dependsOnEarlierCalls()
        || !table.rows().stream().allMatch(this::isPaired)) {
      return Optional.empty();
    }
    Row row = table.wrongRows().get(0);
    CallStep step = row.step().orElseThrow();
    boolean isOneStatement = step.print.map(Print::isWholeMove).orElse(true);
    return isOneStatement && isWrittenIn(row, Line::derived) && isWrittenIn(row, Line::wrapped)
        ? Optional.of(step.sites().get(0).place())
        : Optional.empty();
  }

  /**
   * False if the step is missing or one too many. A call for one disk needs none for zero disks.
   */
  private boolean isPaired(Row row) {
    return row.isWrong()
        ? row.step().isPresent() && row.goal().isPresent()
        : row.step().isPresent() || table.goal().n() == 1;
  }

  /**
   * Returns whether the step's own line spells out a wrong value, in an argument not among these.
   */
  private boolean isWrittenIn(Row row, Function<Line, Set<Argument>> doubtful) {
    CallStep step = row.step().orElseThrow();
    List<Calls.Entry> path = step.path.stream().filter(call -> call.site().isPresent()).toList();
    Optional<Set<Argument>> unsure =
        step.sites().stream().findFirst().flatMap(site -> source.at(site.place())).map(doubtful);
    if (unsure.isEmpty()
        || !path.subList(0, path.size() - 1).stream().allMatch(helper -> passesOn(helper, row))) {
      return false;
    }
    // The source names a lambda by its variable, so we cannot tell its arguments from others.
    if (step.isMove()
        || step.entry().name().equals(Trace.LAMBDA)
        || path.size() > 1
        || row.goal().filter(goal -> !goal.isMove()).isEmpty()) {
      return unsure.get().isEmpty();
    }
    return search.comparison().parameters().argumentsFor(row.goal().get()).entrySet().stream()
        .filter(right -> !right.getValue().equals(step.entry().arguments().get(right.getKey())))
        .anyMatch(
            right -> !unsure.get().contains(new Argument(step.entry().name(), right.getKey())));
  }

  /** Returns whether a helper such as {@code say(n, from, to)} did just what it was given. */
  private boolean passesOn(Calls.Entry helper, Row row) {
    CallStep step = row.step().orElseThrow();
    if (!step.isMove()) {
      return helper.arguments().equals(step.entry().arguments());
    }
    RunPlan plan = search.comparison().parameters().plan();
    Move made = step.moves.get(0);
    String from = plan.names().name(made.from());
    String to = plan.names().name(made.to());
    String disk = Integer.toString(made.disk());
    List<String> given = helper.arguments().stream().filter(value -> !value.isEmpty()).toList();
    return given.equals(List.of(disk, from, to))
        || given.equals(List.of(from, to, disk))
        || (given.equals(List.of(from, to)) && !plan.namesDisks());
  }
}
