package org.hanoi;

import java.math.BigInteger;

/** How many moves {@link FrameStewart} takes, and how many disks it should park. */
final class FrameStewartCounts {
  record Plan(int parked, BigInteger moves) {}

  private FrameStewartCounts() {}

  /**
   * Counts without a table, for any size. In the best plan, C(t + pegs - 3, t) disks move 2^t times
   * each, for t = 0, 1, 2 and so on until the disks run out.
   */
  static BigInteger count(int n, int pegs) {
    if (pegs == 3) {
      return Tower.moveCount(n);
    }
    BigInteger moves = BigInteger.ZERO;
    long left = n;
    long group = 1;
    for (int t = 0; left > 0; t++) {
      moves = moves.add(BigInteger.valueOf(Math.min(group, left)).shiftLeft(t));
      left -= group;
      group = group * (t + pegs - 2) / (t + 1);
    }
    return moves;
  }

  static Plan best(int n, int pegs) {
    return Table.PLANS[pegs][n];
  }

  /** Built on first use, so that three-peg programs never pay for it. */
  private static final class Table {
    static final Plan[][] PLANS = build();

    private static Plan[][] build() {
      Plan[][] plans = new Plan[Arguments.MAX_PEGS + 1][Arguments.MAX_DISKS + 1];
      for (int pegs = Arguments.MIN_PEGS; pegs <= Arguments.MAX_PEGS; pegs++) {
        for (int n = 0; n <= Arguments.MAX_DISKS; n++) {
          if (pegs == 3 || n <= 1) {
            plans[pegs][n] = new Plan(0, Tower.moveCount(n));
          } else {
            // Costs are convex, so the best plan for one more disk parks as many or one more.
            Plan same = parking(plans[pegs][n - 1].parked(), n, pegs, plans);
            Plan more = parking(same.parked() + 1, n, pegs, plans);
            plans[pegs][n] = same.moves().compareTo(more.moves()) < 0 ? same : more;
          }
        }
      }
      return plans;
    }

    private static Plan parking(int parked, int n, int pegs, Plan[][] plans) {
      BigInteger thereAndBack = plans[pegs][parked].moves().shiftLeft(1);
      return new Plan(parked, thereAndBack.add(plans[pegs - 1][n - parked].moves()));
    }
  }
}
