package org.hanoi.grade;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.hanoi.MoveSink;
import org.hanoi.PegId;
import org.hanoi.Solver;
import org.hanoi.grade.Diagnosis.Part;

/**
 * A student's recursion, written apart from the library's model of one. Pegs are spelt f, t and v,
 * and the steps 1, m and 2.
 */
record Submission(boolean stopsAtOne, Map<Part, String> bugs) implements Solver {
  static final Map<Part, List<String>> BUGS =
      new EnumMap<>(
          Map.of(
              Part.PARAMETERS, List.of("fvt"),
              Part.BASE_CASE, List.of("missing", "early", "late", "goes on"),
              Part.FIRST_CALL, List.of("ftv", "tfv", "tvf", "vft", "vtf", "fvv", "fvf", "missing"),
              Part.MOVE, List.of("tf", "fv", "vt", "vf", "tv", "ff", "+", "-", "1", "missing"),
              Part.SECOND_CALL, List.of("ftv", "fvt", "tfv", "tvf", "vft", "vtt", "missing"),
              Part.ORDER, List.of("12m", "m12", "m21", "2m1", "21m")));

  @Override
  public void solve(int n, PegId from, PegId to, PegId via, MoveSink sink) {
    call(n, pick(bugs.getOrDefault(Part.PARAMETERS, "ftv"), List.of(from, to, via)), sink);
  }

  private void call(int n, List<PegId> pegs, MoveSink sink) {
    String base = bugs.getOrDefault(Part.BASE_CASE, "");
    int stop = (stopsAtOne ? 1 : 0) + (base.equals("early") ? 1 : base.equals("late") ? -1 : 0);
    if (n == stop && !base.equals("missing")) {
      if (stopsAtOne) {
        sink.accept(n, pegs.get(0), pegs.get(1));
      }
      if (!base.equals("goes on")) {
        return;
      }
    }
    for (int i = 0; i < 3; i++) {
      char step = bugs.getOrDefault(Part.ORDER, "1m2").charAt(i);
      String how =
          step == 'm'
              ? bugs.getOrDefault(Part.MOVE, "ft")
              : step == '1'
                  ? bugs.getOrDefault(Part.FIRST_CALL, "fvt")
                  : bugs.getOrDefault(Part.SECOND_CALL, "vtf");
      if (how.equals("+") || how.equals("-")) {
        sink.accept(how.equals("+") ? n + 1 : n - 1, pegs.get(0), pegs.get(1));
      } else if (how.equals("1")) {
        sink.accept(1, pegs.get(0), pegs.get(1));
      } else if (how.length() == 2) {
        sink.accept(n, pick(how, pegs).get(0), pick(how, pegs).get(1));
      } else if (!how.equals("missing")) {
        call(n - 1, pick(how, pegs), sink);
      }
    }
  }

  private static List<PegId> pick(String roles, List<PegId> pegs) {
    PegId[] picked = new PegId[roles.length()];
    for (int i = 0; i < picked.length; i++) {
      picked[i] = pegs.get("ftv".indexOf(roles.charAt(i)));
    }
    return List.of(picked);
  }

  static List<Submission> withOneBug() {
    List<Submission> all = new ArrayList<>();
    for (boolean stopsAtOne : List.of(false, true)) {
      BUGS.forEach(
          (part, kinds) ->
              kinds.forEach(kind -> all.add(new Submission(stopsAtOne, Map.of(part, kind)))));
    }
    return all;
  }
}
