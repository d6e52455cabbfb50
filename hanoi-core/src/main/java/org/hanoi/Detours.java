package org.hanoi;

import java.util.Arrays;

/**
 * Finds shortest routes on three pegs under any variant, with no search.
 *
 * <p>The largest misplaced disk goes straight or by way of the third peg, and whenever it moves,
 * the smaller disks are one tower. So each smaller problem runs from the start or a tower to the
 * goal or a tower: 16 for each disk, which are solved from the smallest disk up. The 12 that begin
 * at a tower do not depend on the start, and are solved once.
 */
final class Detours implements Planner.Ways {
  /** The ends of a route are the towers on pegs 0 to 2, and this: the goal. */
  private static final int GOAL = 3;

  private final PegId[] goal;
  private final Variant variant;

  /** By the number of disks, the tower's peg, and the end. */
  private final Route[][][] fromTower;

  Detours(Position goal, Variant variant) {
    this.goal = goal.pegOfEachDisk();
    this.variant = variant;
    fromTower = new Route[this.goal.length + 1][3][];
    Arrays.fill(fromTower[0], noDisks());
    for (int disk = 1; disk <= this.goal.length; disk++) {
      for (int peg = 0; peg < 3; peg++) {
        fromTower[disk][peg] = withDisk(disk, PegId.ofIndex(peg), fromTower[disk - 1][peg]);
      }
    }
  }

  @Override
  public Route from(Position start) {
    Route[] routes = noDisks();
    for (int disk = 1; disk <= goal.length; disk++) {
      routes = withDisk(disk, start.pegOf(disk), routes);
    }
    return routes[GOAL];
  }

  private static Route[] noDisks() {
    Route[] routes = new Route[GOAL + 1];
    Arrays.fill(routes, Chain.of());
    return routes;
  }

  /** Returns the route to each end, given the routes to each end for the smaller disks alone. */
  private Route[] withDisk(int disk, PegId from, Route[] smaller) {
    Route[] routes = new Route[GOAL + 1];
    for (int end = 0; end <= GOAL; end++) {
      PegId to = end == GOAL ? goal[disk - 1] : PegId.ofIndex(end);
      routes[end] = from == to ? smaller[end] : shorterWay(disk, from, to, smaller, end);
    }
    return routes;
  }

  private Route shorterWay(int disk, PegId from, PegId to, Route[] smaller, int end) {
    PegId via = ShortestPath.third(from, to);
    Route[][] tower = fromTower[disk - 1];
    Chain straight =
        variant.allows(from, to)
            ? Chain.of(smaller[via.index()], Tower.single(disk, from, to), tower[via.index()][end])
            : null;
    Chain around =
        variant.allows(from, via) && variant.allows(via, to)
            ? Chain.of(
                smaller[to.index()],
                Tower.single(disk, from, via),
                tower[to.index()][from.index()],
                Tower.single(disk, via, to),
                tower[from.index()][end])
            : null;
    boolean goesAround =
        straight == null || (around != null && around.size().compareTo(straight.size()) < 0);
    return new Leg(
        goesAround ? around : straight, disk, end == GOAL ? each -> goal[each] : each -> to);
  }
}
