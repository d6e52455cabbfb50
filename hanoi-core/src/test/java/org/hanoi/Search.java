package org.hanoi;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.BiPredicate;

/**
 * Breadth-first search, the oracle for shortest paths. A state is a number in base {@code pegs}
 * whose digit d is the peg of disk d + 1. It uses none of the library's rules.
 */
record Search(int disks, int pegs) {
  int states() {
    return (int) Math.pow(pegs, disks);
  }

  int[] distancesFrom(int start) {
    return distancesFrom(start, (from, to) -> true);
  }

  int[] distancesFrom(int start, BiPredicate<PegId, PegId> allowed) {
    int[] distance = new int[states()];
    Arrays.fill(distance, -1);
    distance[start] = 0;
    Deque<Integer> queue = new ArrayDeque<>();
    queue.add(start);
    while (!queue.isEmpty()) {
      int state = queue.remove();
      boolean[] holdsSmaller = new boolean[pegs];
      for (int digit = 1; digit < distance.length; digit *= pegs) {
        int from = state / digit % pegs;
        for (int to = 0; to < pegs; to++) {
          int next = state + (to - from) * digit;
          if (!holdsSmaller[from]
              && !holdsSmaller[to]
              && distance[next] < 0
              && allowed.test(PegId.ofIndex(from), PegId.ofIndex(to))) {
            distance[next] = distance[state] + 1;
            queue.add(next);
          }
        }
        holdsSmaller[from] = true;
      }
    }
    return distance;
  }

  Position position(int state) {
    PegId[] pegOfDisk = new PegId[disks];
    Arrays.setAll(
        pegOfDisk, disk -> PegId.first(pegs).get(state / (int) Math.pow(pegs, disk) % pegs));
    return new Position(pegOfDisk, pegs);
  }
}
