package org.hanoi.grade.internal.explaining;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * A table of what a student's code did beside what is right, between whole lines of text.
 *
 * @param rows the first of them heads the columns
 */
public record Evidence(String before, List<Row> rows, String after) {
  public static final Evidence NONE = new Evidence("", List.of(), "");

  /** One step, with the number of its move or its line. */
  public record Row(String number, String yours, String right) {
    public static Row heading(String numbers) {
      return new Row(numbers, "yours", "right");
    }

    public boolean isWrong() {
      return !right.isEmpty() && !yours.equals(right);
    }
  }

  String text() {
    int width = rows.stream().mapToInt(row -> row.yours.length()).reduce(20, Math::max);
    String layout = "%6s  %-" + width + "s  %s";
    return rows.stream()
        .map(row -> layout.formatted(row.number, row.yours, row.right).stripTrailing() + "\n")
        .collect(joining("", before, after));
  }
}
