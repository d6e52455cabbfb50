package org.hanoi;

import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;

/** Plans at the limit of 2^24 positions. It runs in a JVM of its own. */
final class LargestPlans {
  private LargestPlans() {}

  public static void main(String[] args) {
    for (int[] size : new int[][] {{12, 4}, {8, 8}}) {
      System.out.println(
          Planner.to(Position.tower(size[0], B, size[1]))
              .distanceFrom(Position.tower(size[0], A, size[1])));
    }
  }
}
