package org.hanoi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.hanoi.PegId.A;

import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortestPathTest {
  @ParameterizedTest
  @CsvSource({"0,0", "1,3", "2,72", "3,1419", "4,26580", "5,487839"})
  void everyPairMatchesBreadthFirstSearch(int disks, long halfTheSumOfDistances) {
    Search search = new Search(disks, 3);
    long sum = 0;
    for (int start = 0; start < search.states(); start++) {
      int[] distances = search.distancesFrom(start);
      for (int goal = 0; goal < search.states(); goal++) {
        Solution path = Hanoi.shortestPath(search.position(start), search.position(goal));
        Model model = Model.of(search.position(start));
        Sinks.Counter counter = Sinks.counter();
        path.sendTo(Sinks.both(model, counter));
        assertThat(model).hasToString(search.position(goal).toString());
        assertThat(counter.count()).isEqualTo(distances[goal]).isEqualTo(path.size().longValue());
        sum += counter.count();
      }
    }
    assertThat(sum).isEqualTo(2 * halfTheSumOfDistances);
  }

  @Test
  void theLargestDiskSometimesMovesTwice() {
    assertThat(path("[3] [] [2, 1]", "[2, 1] [] [3]")).isEqualTo("3AB 1CB 2CA 1BA 3BC");
  }

  @Test
  void aTieMovesTheLargestDiskOnce() {
    assertThat(path("[2] [] [1]", "[1] [] [2]")).isEqualTo("1CB 2AC 1BA");
  }

  private static String path(String start, String goal) {
    Solution path = Hanoi.shortestPath(Position.parse(start), Position.parse(goal));
    return Moves.brief(Moves.all(path::sendTo));
  }

  @Provide
  Arbitrary<Solution> paths() {
    return Puzzles.shortestPaths(0, 9);
  }

  @Property(seed = "9")
  void followingHintsTakesExactlyTheDistance(@ForAll("paths") Solution path) {
    Position now = path.start();
    Position goal = path.goal();
    for (int left = Hanoi.shortestPath(now, goal).size().intValueExact(); left > 0; left--) {
      now = now.after(Hanoi.hint(now, goal).orElseThrow());
    }
    assertThat(now).isEqualTo(goal);
    assertThat(Hanoi.hint(now, goal)).isEqualTo(Optional.empty());
  }

  @Test
  void refusesPositionsThatDoNotMatch() {
    Position three = Position.tower(2, A);
    Position four = Position.tower(2, A, 4);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.hint(four, four))
        .withMessageContaining("need three pegs, but the positions have 4 and 4");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.shortestPath(three, four))
        .withMessageContaining("have 3 and 4");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hanoi.shortestPath(three, Position.tower(5, A)))
        .withMessage("the positions must have the same disks, but have 2 and 5");
  }
}
