package org.hanoi.grade.internal.explaining;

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
    if (n == stop() && !base.equals("missing")) {
      if (stopsAtOne) {
        sink.accept(n, pegs.get(0), pegs.get(1));
      }
      if (!base.equals("goes on")) {
        return;
      }
    }
    for (Part step : steps()) {
      String how = how(step);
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

  private int stop() {
    String base = bugs.getOrDefault(Part.BASE_CASE, "");
    return (stopsAtOne ? 1 : 0) + (base.equals("early") ? 1 : base.equals("late") ? -1 : 0);
  }

  private List<Part> steps() {
    return bugs.getOrDefault(Part.ORDER, "1m2")
        .chars()
        .mapToObj(
            step -> step == '1' ? Part.FIRST_CALL : step == 'm' ? Part.MOVE : Part.SECOND_CALL)
        .toList();
  }

  private String how(Part step) {
    return bugs.getOrDefault(
        step, step == Part.MOVE ? "ft" : step == Part.FIRST_CALL ? "fvt" : "vtf");
  }

  private static List<PegId> pick(String roles, List<PegId> pegs) {
    PegId[] picked = new PegId[roles.length()];
    for (int i = 0; i < picked.length; i++) {
      picked[i] = pegs.get("ftv".indexOf(roles.charAt(i)));
    }
    return List.of(picked);
  }

  /** Returns the same program as text. Line 2 starts the recursion, and 5 to 7 are its steps. */
  String source() {
    String base = bugs.getOrDefault(Part.BASE_CASE, "");
    List<String> lines = new ArrayList<>(List.of("class Hanoi {"));
    lines.add(
        "static void hanoi(int n, char f, char t, char v) { call(n, %s); }"
            .formatted(commas(bugs.getOrDefault(Part.PARAMETERS, "ftv"))));
    lines.add("static void call(int n, char f, char t, char v) {");
    lines.add(
        base.equals("missing")
            ? ""
            : "if (n == %s) { %s %s }"
                .formatted(
                    stop(),
                    stopsAtOne ? "say(n, f, t);" : "",
                    base.equals("goes on") ? "" : "return;"));
    for (Part step : steps()) {
      String how = how(step);
      lines.add(
          switch (how) {
            case "missing" -> "";
            case "+", "-" -> "say(n " + how + " 1, f, t);";
            case "1" -> "say(1, f, t);";
            default -> (step == Part.MOVE ? "say(n, " : "call(n - 1, ") + commas(how) + ");";
          });
    }
    lines.add("} static void say(int disk, char a, char b) {");
    lines.add("System.out.println(\"Move disk \" + disk + \" from \" + a + \" to \" + b); }}");
    return String.join("\n", lines);
  }

  private static String commas(String roles) {
    return String.join(", ", roles.split("(?<=.)(?=.)", -1));
  }

  /** Returns the lines of {@link #source} where a call or a move has a wrong argument. */
  List<Integer> linesWithWrongValues() {
    return bugs.keySet().stream()
        .filter(
            part ->
                part == Part.PARAMETERS || (steps().contains(part) && !how(part).equals("missing")))
        .map(part -> part == Part.PARAMETERS ? 2 : 5 + steps().indexOf(part))
        .toList();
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
