package org.hanoi.benchmarks.runner;

/** A class of benchmarks, as it declares itself. */
record Suite(String title, Table table) {
  static Suite of(String benchmark) {
    String name = benchmark.substring(0, benchmark.lastIndexOf('.'));
    Class<?> type = OwnCode.load(name);
    Table table = type.getAnnotation(Table.class);
    if (table == null) {
      throw new Refusal(name + " declares no @Table, so its results could not be shown");
    }
    return new Suite(table.title().isEmpty() ? type.getSimpleName() : table.title(), table);
  }
}
