package org.hanoi.grade.internal.explaining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hanoi.Move;
import org.hanoi.grade.internal.judging.JudgedRun;
import org.hanoi.grade.internal.running.Calls;
import org.hanoi.grade.internal.running.Recording.Print;
import org.hanoi.grade.internal.running.Trace;

/**
 * A move or a call in the tree of one recursive method. Other methods are seen through: if {@code
 * hanoi} calls {@code say}, which prints a move, then that move is a step of {@code hanoi}.
 */
final class CallStep {
  /** The helpers that it came through, outermost first, and then the call or print itself. */
  final List<Calls.Entry> path;

  /** Present for a move. */
  final Optional<Print> print;

  final List<CallStep> steps = new ArrayList<>();

  /** All the moves that were made in it, at any depth. */
  final List<Move> moves = new ArrayList<>();

  /** The calls of other methods that it made itself, and gave some value. */
  private final List<Calls.Entry> helpers = new ArrayList<>();

  /** False if it did not return, or its end was not recorded. */
  boolean isWhole = true;

  private final CallStep outer;
  private int height;

  private CallStep(CallStep outer, List<Calls.Entry> path, Optional<Print> print) {
    this.outer = outer;
    this.path = path;
    this.print = print;
    if (outer != null) {
      outer.steps.add(this);
    }
  }

  /** Returns a step that stands for the whole run. */
  static CallStep treeOf(JudgedRun run, int method) {
    Calls calls = run.seen().calls();
    Map<Integer, Integer> moveByPrint = new HashMap<>();
    for (int move = 0; move < run.moves().size(); move++) {
      moveByPrint.put(run.seen().steps().get(move).print().index(), move);
    }
    CallStep root = new CallStep(null, List.of(), Optional.empty());
    Map<Integer, CallStep> stepByCall = new HashMap<>(Map.of(Calls.NOWHERE, root));
    CallStep latest = root;
    for (int i = 0; i < Math.min(calls.all().size(), calls.firstGap()); i++) {
      List<Calls.Entry> path = new ArrayList<>(List.of(calls.all().get(i)));
      while (!stepByCall.containsKey(path.get(0).caller())) {
        path.add(0, calls.all().get(path.get(0).caller()));
      }
      latest = stepByCall.get(path.get(0).caller());
      if (path.size() == 1
          && path.get(0).method() != method
          && !path.get(0).arguments().isEmpty()) {
        latest.helpers.add(path.get(0));
      }
      if (calls.all().get(i).method() == method) {
        latest = new CallStep(latest, path, Optional.empty());
        latest.isWhole = calls.returned().contains(i);
        stepByCall.put(i, latest);
        int height = 0;
        for (CallStep step : latest.andOuter()) {
          step.height = Math.max(step.height, ++height);
        }
      } else if (moveByPrint.containsKey(i)) {
        int move = moveByPrint.get(i);
        new CallStep(latest, path, Optional.of(run.seen().steps().get(move).print()))
            .andOuter()
            .forEach(step -> step.moves.add(run.moves().get(move)));
      }
    }
    if (calls.firstGap() != Calls.PAST_A_GAP) {
      latest.andOuter().forEach(step -> step.isWhole = false);
    }
    return root;
  }

  private List<CallStep> andOuter() {
    return Stream.iterate(this, step -> step != null, step -> step.outer).toList();
  }

  /** Returns the calls inside it, at any depth. */
  List<CallStep> allCalls() {
    List<CallStep> all = new ArrayList<>(steps);
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).steps);
    }
    all.removeIf(CallStep::isMove);
    return all;
  }

  boolean isMove() {
    return print.isPresent();
  }

  /** Returns whether it called a helper, such as {@code record(from, to)}, that led to no step. */
  boolean hasASilentHelper() {
    return helpers.stream()
        .anyMatch(helper -> steps.stream().noneMatch(step -> step.path.contains(helper)));
  }

  boolean ranAway() {
    return height >= Trace.RUNAWAY && !isWhole;
  }

  Calls.Entry entry() {
    return path.get(path.size() - 1);
  }

  /** Returns where each call of its path stands. There is none for a call that the check made. */
  List<Calls.Site> sites() {
    return path.stream().flatMap(call -> call.site().stream()).toList();
  }
}
