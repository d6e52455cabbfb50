package org.hanoi.benchmarks.runner;

import org.hanoi.PegId;
import org.hanoi.Planner;
import org.hanoi.Position;
import org.hanoi.Variant;

/** The rows of one table: a class of benchmarks, under one variant. */
record Suite(String title, Table table, Variant variant) {
  static Suite of(String benchmark) {
    String name = benchmark.substring(0, benchmark.lastIndexOf('.'));
    Class<?> type = OwnCode.load(name);
    Table table = type.getAnnotation(Table.class);
    if (table == null) {
      throw new Refusal(name + " declares no @Table, so its results could not be shown");
    }
    return new Suite(type.getSimpleName(), table, Variant.classic(3));
  }

  Suite under(Rules rules) {
    return new Suite(title + ", " + rules, table, rules.variant());
  }

  /** Returns how many of the table's units one call of a benchmark does. */
  double unitsInOneCall(int n) {
    return table.per() == Table.Unit.CALL
        ? 1
        : Planner.to(Position.tower(n, PegId.C), variant)
            .distanceFrom(Position.tower(n, PegId.A))
            .doubleValue();
  }
}
