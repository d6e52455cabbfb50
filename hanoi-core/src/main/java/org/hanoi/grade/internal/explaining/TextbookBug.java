package org.hanoi.grade.internal.explaining;

import static java.util.stream.Collectors.joining;
import static org.hanoi.grade.internal.explaining.TextbookRole.SOURCE;
import static org.hanoi.grade.internal.explaining.TextbookRole.SPARE;
import static org.hanoi.grade.internal.explaining.TextbookRole.TARGET;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hanoi.grade.Diagnosis.Part;
import org.hanoi.grade.internal.source.Signature;

/**
 * One thing that can be wrong with the {@link TextbookSolver} function.
 *
 * @param place what it changes; two bugs cannot be in one place
 * @param fault completes "a solver ..."
 */
record TextbookBug(Part part, String place, String fault, Consumer<TextbookSolver> plant) {
  private static final List<String> PEG_PARAMETERS = List.of("from", "to", "via");
  private static final List<Part> STEPS = CallShape.TEXTBOOK.steps();

  /** A loop makes no calls, so it hears of what it pushes. */
  static String nameOf(Part part, boolean isALoop) {
    if (isALoop && (part == Part.FIRST_CALL || part == Part.SECOND_CALL)) {
      return part == Part.FIRST_CALL ? "push for clearing the way" : "push for restacking";
    }
    return part.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Returns every bug that a function in this style can have. */
  static List<TextbookBug> all(TextbookSolver.Style style, Signature asked, boolean isALoop) {
    List<TextbookBug> bugs = new ArrayList<>();
    List<String> pegs = pegParameters(asked);
    for (List<TextbookRole> roles : otherOrders(TextbookRole.ALL)) {
      // Code that works out the spare itself can only mix up the other two.
      if (pegs.size() != 2 || roles.get(2) == SPARE) {
        String fault =
            pegs.isEmpty()
                ? "that is started with its pegs in the wrong order"
                : "that takes its pegs as " + takenAs(pegs, roles);
        bugs.add(
            new TextbookBug(
                Part.PARAMETERS, "parameters", fault, solver -> solver.parameters = roles));
      }
    }
    for (List<Part> steps : otherOrders(STEPS)) {
      bugs.add(
          new TextbookBug(
              Part.ORDER,
              "order",
              "that takes its steps as "
                  + steps.stream().map(step -> nameOf(step, isALoop)).collect(joining(", ")),
              solver ->
                  solver.order =
                      steps.stream().map(STEPS::indexOf).map(solver.order::get).toList()));
    }
    addCallBugs(
        Part.FIRST_CALL,
        nameOf(Part.FIRST_CALL, isALoop),
        solver -> solver.firstCall,
        List.of(SOURCE, SPARE, TARGET),
        bugs);
    addCallBugs(
        Part.SECOND_CALL,
        nameOf(Part.SECOND_CALL, isALoop),
        solver -> solver.secondCall,
        List.of(SPARE, TARGET, SOURCE),
        bugs);
    addMoveBugs(Part.MOVE, "move", solver -> solver.move, bugs);
    bugs.add(
        new TextbookBug(
            Part.MOVE,
            "move pegs",
            "whose move of disk n is missing",
            solver -> solver.move.present = false));
    bugs.add(
        new TextbookBug(
            Part.MOVE,
            "move disk",
            "whose move says disk 1 for disk n",
            solver -> solver.move.saysDiskOne = true));
    addBaseCaseBugs(style, isALoop ? "stop" : "return", bugs);
    return bugs;
  }

  /** One slip that looks like two bugs in other parts: "--n" in the first call, for "n - 1". */
  static TextbookBug decrement(boolean isALoop) {
    return new TextbookBug(
        Part.FIRST_CALL,
        "size",
        "whose " + nameOf(Part.FIRST_CALL, isALoop) + " changes n itself",
        solver -> {
          solver.move.offset = -1;
          solver.secondCall.offset = -2;
        });
  }

  private static void addCallBugs(
      Part part,
      String name,
      Function<TextbookSolver, TextbookSolver.Step> call,
      List<TextbookRole> right,
      List<TextbookBug> bugs) {
    for (List<TextbookRole> roles : choices(TextbookRole.ALL, 3)) {
      if (!roles.equals(right)) {
        bugs.add(
            new TextbookBug(
                part,
                name + " pegs",
                "whose " + name + " " + wrongPegs(roles, right),
                solver -> call.apply(solver).pegs = roles));
      }
    }
    bugs.add(
        new TextbookBug(
            part,
            name + " pegs",
            "whose " + name + " is missing",
            solver -> call.apply(solver).present = false));
    for (int offset : new int[] {-2, 0, 1}) {
      bugs.add(
          new TextbookBug(
              part,
              name + " size",
              "whose " + name + " passes " + plus(offset) + " disks",
              solver -> call.apply(solver).offset = offset));
    }
  }

  private static void addMoveBugs(
      Part part,
      String name,
      Function<TextbookSolver, TextbookSolver.Step> move,
      List<TextbookBug> bugs) {
    for (List<TextbookRole> roles : choices(TextbookRole.ALL, 2)) {
      if (!roles.equals(List.of(SOURCE, TARGET))) {
        bugs.add(
            new TextbookBug(
                part,
                name + " pegs",
                "whose " + name + " " + goes(roles),
                solver -> move.apply(solver).pegs = roles));
      }
    }
    for (int offset : new int[] {-1, 1}) {
      bugs.add(
          new TextbookBug(
              part,
              name + " disk",
              "whose " + name + " names disk " + plus(offset),
              solver -> move.apply(solver).offset = offset));
    }
  }

  private static void addBaseCaseBugs(
      TextbookSolver.Style style, String ends, List<TextbookBug> bugs) {
    BiConsumer<String, Consumer<TextbookSolver>> add =
        (fault, plant) ->
            bugs.add(
                new TextbookBug(Part.BASE_CASE, "base case", "whose base case " + fault, plant));
    add.accept("is missing", solver -> solver.hasBaseCase = false);
    String late = "comes too late, so that a disk 0 is moved";
    add.accept(late, solver -> solver.baseCase--);
    if (style.baseCase() == 0) {
      add.accept(
          "comes too early: at n == 1 it " + ends + "s without a move",
          solver -> solver.baseCase = 1);
      add.accept(
          "comes too early: at n == 2 it " + ends + "s without a move",
          solver -> solver.baseCase = 2);
      return;
    }
    add.accept("comes too early, at n == 2", solver -> solver.baseCase = 2);
    add.accept(
        "comes too early, at n == 2",
        solver -> {
          solver.baseCase = 2;
          solver.baseMove.saysDiskOne = true;
        });
    add.accept(
        "comes too late, at n == 0, and still makes a move",
        solver -> {
          solver.baseCase = 0;
          solver.baseMove.saysDiskOne = true;
        });
    add.accept("does not " + ends, solver -> solver.baseCaseReturns = false);
    add.accept(
        "does not " + ends,
        solver -> {
          solver.baseCaseReturns = false;
          solver.guardsZero = true;
        });
    addMoveBugs(Part.BASE_CASE, "base case", solver -> solver.baseMove, bugs);
  }

  /** Says what the part should do. */
  static String remedy(Part part, Signature asked) {
    return switch (part) {
      case PARAMETERS ->
          pegParameters(asked).isEmpty()
              ? "Check the arguments where the whole tower is started."
              : "The pegs come as " + String.join(", ", pegParameters(asked)) + ".";
      case BASE_CASE ->
          "It should stop at n == 0 without a move, or at n == 1 after moving disk 1 from the source to the target.";
      case FIRST_CALL -> "It should take the n - 1 disks from the source to the spare.";
      case MOVE -> "It should move disk n from the source to the target.";
      case SECOND_CALL -> "It should take the n - 1 disks from the spare to the target.";
      case ORDER -> "It should clear the way, then move disk n, then restack.";
    };
  }

  private static String wrongPegs(List<TextbookRole> roles, List<TextbookRole> right) {
    List<TextbookRole> wrong =
        IntStream.range(0, 3)
            .filter(i -> !roles.get(i).equals(right.get(i)))
            .mapToObj(right::get)
            .sorted()
            .toList();
    return Set.copyOf(roles).size() == 3 && wrong.size() == 2
        ? "swaps " + wrong.get(0) + " and " + wrong.get(1)
        : goes(roles) + " by way of the " + roles.get(2);
  }

  private static String goes(List<TextbookRole> roles) {
    return "goes from the " + roles.get(0) + " to the " + roles.get(1);
  }

  private static List<String> pegParameters(Signature asked) {
    return asked.roles().stream().filter(PEG_PARAMETERS::contains).toList();
  }

  /**
   * Lists the parameters of a solver that uses these of its arguments as source, target and spare.
   */
  private static String takenAs(List<String> asked, List<TextbookRole> roles) {
    return asked.stream()
        .map(
            name ->
                PEG_PARAMETERS.get(
                    roles.indexOf(TextbookRole.ALL.get(PEG_PARAMETERS.indexOf(name)))))
        .collect(joining(", "));
  }

  private static String plus(int offset) {
    return offset == 0 ? "n" : "n " + (offset < 0 ? "- " : "+ ") + Math.abs(offset);
  }

  private static <T> List<List<T>> otherOrders(List<T> three) {
    return choices(three, 3).stream()
        .filter(order -> order.containsAll(three) && !order.equals(three))
        .toList();
  }

  /** Returns every list of two or three of these, repeats included. */
  private static <T> List<List<T>> choices(List<T> three, int length) {
    return IntStream.range(0, length == 2 ? 9 : 27)
        .mapToObj(
            i ->
                List.of(three.get(i % 3), three.get(i / 3 % 3), three.get(i / 9))
                    .subList(0, length))
        .toList();
  }
}
