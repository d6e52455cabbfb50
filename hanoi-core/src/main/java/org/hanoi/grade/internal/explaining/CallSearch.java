package org.hanoi.grade.internal.explaining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hanoi.Move;
import org.hanoi.grade.Diagnosis.Part;
import org.hanoi.grade.internal.explaining.CallComparison.Row;
import org.hanoi.grade.internal.explaining.CallComparison.Table;
import org.hanoi.grade.internal.judging.JudgedRun;
import org.hanoi.grade.internal.judging.JudgedRuns;
import org.hanoi.grade.internal.running.Calls;
import org.hanoi.grade.internal.running.GivenTower;

/**
 * Finds the smallest call that goes wrong although the calls inside it do what they are asked. This
 * is algorithmic debugging (Shapiro, 1982), and it works because we know what any call must do.
 *
 * @param trees those of the failing run and of the runs near it
 */
record CallSearch(CallComparison comparison, Map<JudgedRun, CallStep> trees, JudgedRun failing) {
  /** A method with more faults than this is taken for some other algorithm. */
  private static final int MOST_FAULTS = 3;

  /**
   * Returns a search for each way to read the recursive method's parameters that leaves the fewest
   * faults. There is none if no method with n and pegs calls itself.
   */
  static List<CallSearch> likeliest(JudgedRuns runs, JudgedRun failing) {
    int mostDisks = Math.max(3, failing.tower().n() + 1);
    List<JudgedRun> near = runs.all().stream().filter(run -> run.tower().n() <= mostDisks).toList();
    Set<Integer> tried = new HashSet<>();
    for (JudgedRun run : near) {
      Calls calls = run.seen().calls();
      for (int outer : IntStream.range(0, calls.all().size()).map(calls::outerCall).toArray()) {
        if (outer != Calls.NOWHERE && tried.add(calls.all().get(outer).method())) {
          Calls.Entry call = calls.all().get(outer);
          List<CallParameters> ways = CallParameters.thatFit(runs.plan(), call.arguments());
          if (!ways.isEmpty()) {
            return likeliest(call.method(), ways, near, failing);
          }
        }
      }
    }
    return List.of();
  }

  private static List<CallSearch> likeliest(
      int method, List<CallParameters> ways, List<JudgedRun> runs, JudgedRun failing) {
    Map<JudgedRun, CallStep> trees = new LinkedHashMap<>();
    runs.forEach(run -> trees.put(run, CallStep.treeOf(run, method)));
    boolean seesMoves =
        runs.stream()
                .flatMap(run -> run.seen().steps().stream())
                .allMatch(move -> move.print().index() != Calls.NOWHERE)
            && trees.values().stream()
                .flatMap(tree -> tree.steps.stream())
                .noneMatch(CallStep::isMove);
    List<CallSearch> best = new ArrayList<>();
    int fewest = MOST_FAULTS;
    for (CallParameters way : ways) {
      CallSearch search = new CallSearch(new CallComparison(way, seesMoves), trees, failing);
      int faults = search.faults();
      if (faults <= fewest && search.acceptsTheRightRuns()) {
        best = faults < fewest ? new ArrayList<>() : best;
        best.add(search);
        fewest = faults;
      }
    }
    return best;
  }

  /** Counts the places that would have to change. One line may be wrong in many calls. */
  private int faults() {
    Set<Object> faults = new HashSet<>();
    for (Table table : tables()) {
      table
          .wrongRows()
          .forEach(row -> faults.add(row.step().<Object>map(CallStep::sites).orElse(row.part())));
      if (table.isOutOfOrder()) {
        faults.add(Part.ORDER);
      }
    }
    for (JudgedRun run : trees.keySet()) {
      Optional<CallGoal> asked = start(run).flatMap(comparison::asked);
      if (start(run).isPresent() && !asked.equals(Optional.of(goalOf(run)))) {
        faults.add(Part.PARAMETERS);
      }
      // After "moves.add(from + " -> " + via);" we cannot tell which call made which move. But a
      // run for one disk has only one such call, so a wrong move there is a fault of the move.
      if (!comparison.seesMoves()
          && asked.filter(goal -> goal.n() == 1 && !makes(run, goal)).isPresent()) {
        faults.add(Part.MOVE);
      }
    }
    return faults.size();
  }

  /** If a run that is right seems to have a fault, then we have misread the method. */
  private boolean acceptsTheRightRuns() {
    return trees.keySet().stream()
        .filter(JudgedRun::isRight)
        .allMatch(run -> smallestWrongCall(run).isEmpty());
  }

  /** Returns a table for each call that is asked for something that can be done. */
  List<Table> tables() {
    List<Table> tables = new ArrayList<>();
    for (CallStep tree : trees.values()) {
      for (CallStep call : tree.allCalls()) {
        comparison
            .asked(call)
            .filter(this::canBeDone)
            .flatMap(goal -> comparison.compare(call, goal))
            .ifPresent(tables::add);
      }
    }
    return tables;
  }

  private boolean canBeDone(CallGoal goal) {
    return goal.hasThreePegs() && goal.n() >= 0 && goal.n() <= failing.tower().n() + 2;
  }

  /** Returns its table. Where the very first call is the wrong one, that has a single row. */
  Optional<Table> smallestWrongCall(JudgedRun run) {
    CallStep start = start(run).orElse(null);
    CallGoal goal = goalOf(run);
    Optional<CallGoal> asked = start(run).flatMap(comparison::asked);
    if (asked.isEmpty() || asked.get().equals(goal)) {
      return asked.flatMap(same -> descend(start, goal));
    }
    CallGoal other = asked.get();
    boolean hasAWrongSpare =
        other.n() == goal.n() && other.from() == goal.from() && other.to() == goal.to();
    boolean isWrong =
        hasAWrongSpare ? goal.n() > 1 : run.isRight() || (canBeDone(other) && makes(run, other));
    Row row = new Row(Part.PARAMETERS, Optional.of(start), Optional.of(goal), true);
    return isWrong
        ? Optional.of(new Table(trees.get(run), goal, List.of(row), false))
        : Optional.empty();
  }

  private Optional<Table> descend(CallStep call, CallGoal goal) {
    Optional<Table> table =
        comparison.isSeenToDo(call, goal) ? Optional.empty() : comparison.compare(call, goal);
    for (Row row : table.map(Table::rows).orElse(List.of())) {
      CallStep inner = row.step().orElse(null);
      if (inner != null
          && row.goal().filter(right -> comparison.isAskedFor(inner, right)).isPresent()) {
        CallGoal asked = comparison.asked(inner).orElseThrow();
        Optional<Table> smaller = descend(inner, asked);
        boolean goesWrong =
            comparison.seesMoves() && inner.isWhole && !comparison.isSeenToDo(inner, asked);
        if (smaller.isPresent() || goesWrong) {
          return smaller;
        }
      }
    }
    return table.filter(found -> found.faults() > 0);
  }

  /** Returns the call that starts the recursion, if there is just one. */
  private Optional<CallStep> start(JudgedRun run) {
    List<CallStep> calls = trees.get(run).steps.stream().filter(step -> !step.isMove()).toList();
    return calls.size() == 1 ? Optional.of(calls.get(0)) : Optional.empty();
  }

  /** Returns whether a run made the moves for this goal, as far as it got. */
  private boolean makes(JudgedRun run, CallGoal goal) {
    List<Move> right = comparison.moves(goal);
    return run.ranToItsEnd()
        ? right.equals(run.moves())
        : Collections.indexOfSubList(right, run.moves()) == 0;
  }

  private static CallGoal goalOf(JudgedRun run) {
    GivenTower tower = run.tower();
    return new CallGoal(tower.n(), tower.from(), tower.to(), tower.spares().get(0), false);
  }
}
