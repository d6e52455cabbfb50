package org.hanoi.grade.internal.explaining;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.hanoi.PegId;
import org.hanoi.grade.internal.judging.RunPlan;
import org.hanoi.grade.internal.running.Calls;
import org.hanoi.text.internal.Excerpt;

/**
 * One way to read a method's parameters, each role by its position. For {@code move(from, via, to,
 * n)}, the true one has n = 3, from = 0, to = 2 and via = 1.
 */
record CallParameters(RunPlan plan, int n, int from, int to, int via) {
  /** For a method that works out the spare itself. */
  private static final int NO_VIA = -1;

  /** Returns each way to read these arguments as a number and three pegs, or else two. */
  static List<CallParameters> thatFit(RunPlan plan, List<String> arguments) {
    List<CallParameters> all = new ArrayList<>();
    for (int n = 0; n < arguments.size(); n++) {
      for (int from = 0; from < arguments.size(); from++) {
        for (int to = 0; to < arguments.size(); to++) {
          for (int via = NO_VIA; via < arguments.size(); via++) {
            CallParameters each = new CallParameters(plan, n, from, to, via);
            if (IntStream.of(n, from, to, via).distinct().count() == 4
                && each.read(arguments).isPresent()) {
              all.add(each);
            }
          }
        }
      }
    }
    List<CallParameters> withVia = all.stream().filter(each -> each.via != NO_VIA).toList();
    return withVia.isEmpty() ? all : withVia;
  }

  /** Returns what a call with these arguments is asked to do. */
  Optional<CallGoal> read(List<String> arguments) {
    List<String> names = plan.names().list();
    int source = names.indexOf(arguments.get(from));
    int target = names.indexOf(arguments.get(to));
    int spare =
        via == NO_VIA ? Math.floorMod(-source - target, 3) : names.indexOf(arguments.get(via));
    if (source < 0 || target < 0 || spare < 0 || !arguments.get(n).matches("-?\\d{1,9}")) {
      return Optional.empty();
    }
    int disks = Integer.parseInt(arguments.get(n));
    return Optional.of(
        new CallGoal(
            disks, PegId.ofIndex(source), PegId.ofIndex(target), PegId.ofIndex(spare), false));
  }

  /** Returns the arguments that ask for a goal, by position. */
  Map<Integer, String> argumentsFor(CallGoal goal) {
    return inOrder(
        Integer.toString(goal.n()),
        plan.names().name(goal.from()),
        plan.names().name(goal.to()),
        plan.names().name(goal.via()));
  }

  /** Returns such as "from, via, to". */
  String pegRoles() {
    Map<Integer, String> roles = inOrder("n", "from", "to", "via");
    roles.remove(n);
    return String.join(", ", roles.values());
  }

  private Map<Integer, String> inOrder(String disks, String source, String target, String spare) {
    Map<Integer, String> all =
        new TreeMap<>(Map.of(n, disks, from, source, to, target, via, spare));
    all.remove(NO_VIA);
    return all;
  }

  /** Writes a call, with "_" for an argument that is neither n nor a peg. */
  String words(Calls.Entry call, Optional<CallGoal> instead) {
    List<String> given = call.arguments();
    Map<Integer, String> shown =
        instead
            .map(this::argumentsFor)
            .orElseGet(
                () ->
                    inOrder(
                        given.get(n), given.get(from), given.get(to), given.get(Math.max(0, via))));
    return Excerpt.printable(
        IntStream.range(0, given.size())
            .mapToObj(i -> shown.getOrDefault(i, "_"))
            .collect(joining(", ", call.name() + "(", ")")));
  }
}
