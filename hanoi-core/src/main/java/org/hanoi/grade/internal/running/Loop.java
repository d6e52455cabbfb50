package org.hanoi.grade.internal.running;

import java.util.List;

/**
 * One loop of the student's, in one run.
 *
 * @param place as "Hanoi.java line 7"
 * @param depth how many loops were around it
 * @param kept the first passes, and those near the first wrong move
 */
public record Loop(String place, int depth, int passes, List<Pass> kept) {
  /** A pass, counted from 1, with the moves made before it began and by the time that it ended. */
  public record Pass(int number, List<Variable> variables, int movesBefore, int movesAfter) {}

  /** A variable as a pass began, with the kinds of object that its value holds. */
  public record Variable(String name, String value, List<Kind> kinds) {}

  /** A class of the student's and its fields, or else one of these three. */
  public record Kind(String name, List<String> fields) {
    public static final Kind STACK = new Kind("java.util.Stack", List.of());
    public static final Kind WITHOUT_ITS_ZEROS = new Kind("int[]", List.of());
    public static final Kind DEQUE = new Kind("java.util.Deque", List.of());
  }
}
