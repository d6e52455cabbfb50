package org.hanoi.grade.internal.explaining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hanoi.Move;
import org.hanoi.grade.Diagnosis.Part;

/**
 * Sets the steps of one call beside those that it should take.
 *
 * @param seesMoves false if the program collects its moves, so that no call can be given its own
 */
record CallComparison(CallParameters parameters, boolean seesMoves) {
  /** A step and what it should do. It has no goal if it is one too many, and no step if missing. */
  record Row(Part part, Optional<CallStep> step, Optional<CallGoal> goal, boolean isWrong) {}

  record Table(CallStep call, CallGoal goal, List<Row> rows, boolean isOutOfOrder) {
    List<Row> wrongRows() {
      return rows.stream().filter(Row::isWrong).toList();
    }

    int faults() {
      return wrongRows().size() + (isOutOfOrder ? 1 : 0);
    }
  }

  /** Returns nothing for a call whose steps are neither a base case's nor like the textbook's. */
  Optional<Table> compare(CallStep call, CallGoal goal) {
    List<CallStep> steps = call.steps;
    boolean goesOnAfterItsBaseCase =
        goal.n() == 1
            && !steps.isEmpty()
            && steps.get(0).isMove()
            && (call.ranAway() || call.moves.size() > 1);
    if (goal.n() == 0 || steps.stream().allMatch(CallStep::isMove) || goesOnAfterItsBaseCase) {
      return Optional.of(asBaseCase(call, goal));
    }
    // Of a loop that stands for the second call, only the first round is compared.
    List<CallStep> round = new ArrayList<>();
    for (CallStep step : steps) {
      if (round.stream().anyMatch(earlier -> earlier.sites().equals(step.sites()))) {
        break;
      }
      round.add(step);
    }
    boolean isAll = seesMoves && call.isWhole && round.size() == steps.size();
    return CallShape.ALL.stream()
        .filter(shape -> shape.fits(round))
        .map(shape -> asTextbook(call, goal, shape, isAll))
        .min(Comparator.comparingInt(Table::faults));
  }

  private Table asTextbook(CallStep call, CallGoal goal, CallShape shape, boolean isAll) {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < goal.steps().size(); i++) {
      Part part = CallShape.TEXTBOOK.steps().get(i);
      int place = shape.steps().indexOf(part);
      CallGoal right = goal.steps().get(i);
      if (place >= 0) {
        rows.add(row(part, call.steps.get(place), Optional.of(right)));
      } else if (seesMoves && (isAll || shape.goesPast(part))) {
        rows.add(new Row(part, Optional.empty(), Optional.of(right), isAll && right.n() > 0));
      }
    }
    // A program that collects its moves may make its calls in any order.
    boolean isOutOfOrder = seesMoves && goal.n() > 1 && shape.isOutOfOrder();
    return new Table(call, goal, rows, isOutOfOrder);
  }

  private Table asBaseCase(CallStep call, CallGoal goal) {
    Iterator<CallGoal> right = singleMoves(goal).iterator();
    List<Row> rows = new ArrayList<>();
    for (CallStep step : call.steps) {
      boolean hasGoal = step.isMove() && right.hasNext();
      rows.add(row(Part.BASE_CASE, step, hasGoal ? Optional.of(right.next()) : Optional.empty()));
    }
    if (seesMoves && call.isWhole && right.hasNext()) {
      rows.add(new Row(Part.BASE_CASE, Optional.empty(), Optional.of(right.next()), true));
    }
    return new Table(call, goal, rows, false);
  }

  private static Stream<CallGoal> singleMoves(CallGoal goal) {
    return goal.n() < 1
        ? Stream.empty()
        : goal.isMove()
            ? Stream.of(goal)
            : goal.steps().stream().flatMap(CallComparison::singleMoves);
  }

  /** A call with wrong arguments is no fault where it does no harm, as one for zero disks. */
  Row row(Part part, CallStep step, Optional<CallGoal> goal) {
    List<Move> right = goal.map(this::moves).orElse(List.of());
    boolean looksHarmless =
        !step.ranAway()
            && step.moves.size() <= right.size()
            && asked(step).filter(ask -> ask.n() <= 1 && moves(ask).equals(right)).isPresent();
    boolean doesNoHarm =
        (step.isMove() || (seesMoves && step.isWhole)) ? step.moves.equals(right) : looksHarmless;
    boolean isWrong = !doesNoHarm && goal.filter(each -> isAskedFor(step, each)).isEmpty();
    return new Row(part, Optional.of(step), goal, isWrong);
  }

  boolean isAskedFor(CallStep step, CallGoal goal) {
    return asked(step)
        .filter(
            ask ->
                goal.isMove() ? ask.n() == 1 && moves(ask).equals(moves(goal)) : ask.equals(goal))
        .isPresent();
  }

  boolean isSeenToDo(CallStep call, CallGoal goal) {
    return seesMoves && call.isWhole && call.moves.equals(moves(goal));
  }

  Optional<CallGoal> asked(CallStep step) {
    return step.isMove() ? Optional.empty() : parameters.read(step.entry().arguments());
  }

  List<Move> moves(CallGoal goal) {
    return goal.moves(parameters.plan());
  }
}
