package org.hanoi.benchmarks.runner;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares a benchmark's table and its limits. One without it is refused. */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Table {
  String FEWEST_DISKS = "fewest disks";
  String ONE_DISK_FEWER = "one disk fewer";

  Unit per();

  /** The row that the others are compared with: a method, a solver, or a constant above. */
  String ratioTo();

  int fewestDisks() default 1;

  /** One tower of the default takes the fastest solver about 20 minutes. */
  int mostDisks() default 40;

  /** What a row's time is for: a whole call, or one move of a tower from A to C. */
  enum Unit {
    CALL,
    MOVE
  }
}
