package org.hanoi.docs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.hanoi.Move;
import org.hanoi.Peg;
import org.hanoi.PegId;
import org.hanoi.Planner;
import org.hanoi.Position;
import org.hanoi.Solution;
import org.hanoi.Variant;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the recipes for games, as docs/recipes.md has them, under several variants. */
class GameRecipesTest {
  private static URLClassLoader recipes;

  record Puzzle(Position start, Position goal, Variant rules) {
    Puzzle(int pegs, Variant rules) {
      this(Position.tower(3, A, pegs), Position.tower(3, C, pegs), rules);
    }

    Planner planner() {
      return Planner.to(goal, rules);
    }

    Set<Position> positions() {
      Set<Position> all = new HashSet<>();
      Random random = new Random(1);
      while (all.size() < Math.pow(start.pegs().size(), 3)) {
        all.add(Position.random(3, start.pegs().size(), random));
      }
      return all;
    }
  }

  static List<Puzzle> puzzles() {
    return List.of(
        new Puzzle(3, Variant.classic(3)),
        new Puzzle(3, Variant.adjacent(3)),
        new Puzzle(3, Variant.cyclic(3)),
        new Puzzle(4, Variant.cyclic(4)),
        new Puzzle(5, Variant.classic(5).forbidding(A, C)));
  }

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    List<String> all = Snippets.in(Path.of("../docs/recipes.md"));
    for (String kind : List.of("class", "static")) {
      Snippets.compile(
          all.stream().filter(code -> code.startsWith(kind)).collect(joining()), folder);
    }
    recipes =
        new URLClassLoader(
            new URL[] {folder.toUri().toURL()}, GameRecipesTest.class.getClassLoader());
  }

  @AfterAll
  static void close() throws IOException {
    recipes.close();
  }

  private static Object game(Position start, Puzzle puzzle) throws ReflectiveOperationException {
    Constructor<?> constructor = recipes.loadClass("Game").getDeclaredConstructors()[0];
    constructor.setAccessible(true);
    return constructor.newInstance(start, puzzle.goal, puzzle.rules);
  }

  /** Calls a method of a game, or a static recipe if the game is null. */
  private static Object call(Object game, String name, Object... arguments)
      throws ReflectiveOperationException {
    Method method =
        Stream.of(
                (game == null ? recipes.loadClass("Snippet") : game.getClass())
                    .getDeclaredMethods())
            .filter(each -> each.getName().equals(name))
            .findFirst()
            .orElseThrow();
    method.setAccessible(true);
    return method.invoke(game, arguments);
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void theDropTargetsAreTheLegalMoves(Puzzle puzzle) throws ReflectiveOperationException {
    for (Position now : puzzle.positions()) {
      Object game = game(now, puzzle);
      for (PegId from : now.pegs()) {
        assertThat(call(game, "dropTargets", from))
            .isEqualTo(
                puzzle.rules.legalMoves(now).stream()
                    .filter(move -> move.from() == from)
                    .map(Move::to)
                    .toList());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void hintsSolveItAndEveryMoveCanBeUndone(Puzzle puzzle) throws ReflectiveOperationException {
    Object game = game(puzzle.start, puzzle);
    Solution best = puzzle.planner().pathFrom(puzzle.start);
    int size = best.size().intValueExact();
    for (int left = size - 1; left >= 0; left--) {
      Move hint = (Move) ((Optional<?>) call(game, "hint")).orElseThrow();
      assertThat(call(game, "play", hint.from(), hint.to())).isEqualTo(left + " to go");
    }
    for (int made = size - 1; made >= -1; made--) {
      call(game, "undo");
      assertThat(call(game, "position")).isEqualTo(best.positionAfter(Math.max(made, 0)));
    }
    for (int made = 1; made <= size + 1; made++) {
      call(game, "redo");
      assertThat(call(game, "position")).isEqualTo(best.positionAfter(Math.min(made, size)));
    }
  }

  @Test
  void aRefusedMoveIsExplainedAndForgotten() throws ReflectiveOperationException {
    Puzzle puzzle = new Puzzle(3, Variant.adjacent(3));
    Object game = game(puzzle.start, puzzle);
    call(game, "play", A, B);
    call(game, "undo");
    assertThat(call(game, "play", A, C)).asString().contains("neighbouring");
    assertThat(call(game, "play", B, C)).asString().contains("empty peg B");
    call(game, "undo");
    call(game, "redo");
    assertThat(call(game, "position")).hasToString("[3, 2] [1] []");
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void onlyTheSolutionsPositionsAreOnIt(Puzzle puzzle) throws ReflectiveOperationException {
    Planner planner = puzzle.planner();
    Set<Position> visited = new HashSet<>(Set.of(puzzle.start));
    Position walked = puzzle.start;
    for (Move move : planner.pathFrom(puzzle.start)) {
      walked = walked.after(move);
      visited.add(walked);
    }
    for (Position now : puzzle.positions()) {
      assertThat(call(null, "isOnSolution", now, puzzle.start, planner))
          .isEqualTo(visited.contains(now));
    }
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void anExerciseIsAtItsDistanceOrThereIsNone(Puzzle puzzle) throws ReflectiveOperationException {
    Planner planner = puzzle.planner();
    int farthest =
        puzzle.positions().stream()
            .mapToInt(now -> planner.distanceFrom(now).intValueExact())
            .max()
            .orElseThrow();
    Random random = new Random(2);
    for (int d = 0; d <= farthest; d++) {
      Optional<?> found = (Optional<?>) call(null, "exercise", d, puzzle.goal, planner, random);
      assertThat(planner.distanceFrom((Position) found.orElseThrow())).isEqualTo(d);
    }
    assertThat(call(null, "exercise", farthest + 1, puzzle.goal, planner, random))
        .isEqualTo(Optional.empty());
  }

  @Test
  void theStepperStopsAtBothEndsAndStartsFromWhatThePegsHold() throws Exception {
    Peg[] pegs = {Peg.tower(3, A), Peg.empty(PegId.B), Peg.empty(C)};
    pegs[0].moveTopTo(pegs[1]);
    Position start = Position.of(pegs);
    Constructor<?> constructor = recipes.loadClass("Stepper").getDeclaredConstructors()[0];
    constructor.setAccessible(true);
    Object stepper = constructor.newInstance((Object[]) pegs);
    for (String button : List.of("step", "undo")) {
      for (int press = 0; press < 10; press++) {
        call(stepper, button);
      }
      assertThat(Position.of(pegs)).isEqualTo(button.equals("step") ? Position.tower(3, C) : start);
    }
  }
}
