package org.hanoi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;

import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the real IterativeSolver against a stack that can be looked at while it runs. */
class ExplicitStackTest {
  private static final String OPEN_STACK =
      """
      package spy;
      import java.util.*;
      import java.util.function.*;
      import org.hanoi.*;
      public class FrameStack implements IntFunction<List<String>> {
        record Call(int n, PegId from, PegId to, PegId via) {}
        static final Deque<Call> HELD = new ArrayDeque<>();
        public FrameStack(int capacity) {}
        boolean isEmpty() { return HELD.isEmpty(); }
        void push(int n, PegId from, PegId to, PegId via) { HELD.addLast(new Call(n, from, to, via)); }
        Call pop() { return HELD.removeLast(); }
        public List<String> apply(int n) {
          List<String> atEachMove = new ArrayList<>();
          IterativeSolver.solve(n, PegId.B, PegId.A, PegId.C, (disk, from, to) -> atEachMove.add(HELD.toString()));
          return atEachMove;
        }
      }
      """;

  @Test
  void explicitStackAtIsWhatTheSolverHolds(@TempDir Path folder) throws Exception {
    String solver = Files.readString(Path.of("src/main/java/org/hanoi/IterativeSolver.java"));
    Path copy =
        Files.writeString(
            folder.resolve("IterativeSolver.java"),
            solver.replace("package org.hanoi;", "package spy; import org.hanoi.*;"));
    Path stack = Files.writeString(folder.resolve("FrameStack.java"), OPEN_STACK);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-d",
                    folder.toString(),
                    copy.toString(),
                    stack.toString()))
        .isZero();

    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      IntFunction<?> spy =
          (IntFunction<?>)
              loader.loadClass("spy.FrameStack").getConstructor(int.class).newInstance(0);
      for (int n = 1; n <= 8; n++) {
        Recursion recursion = Recursion.of(n, B, A, C);
        assertThat(
                IntStream.range(0, (1 << n) - 1)
                    .mapToObj(i -> text(recursion.explicitStackAt(i)))
                    .toList())
            .isEqualTo(spy.apply(n));
      }
    }
  }

  private static String text(List<Recursion.Frame> frames) {
    return frames.toString().replace("Frame[", "Call[").replace(", phase=CLEARING", "");
  }

  @Test
  void itReachesAThousandDisksAndRefusesABadIndex() {
    Recursion recursion = Recursion.of(1000, A, C, B);
    assertThat(recursion.explicitStackAt(0)).hasSize(999);
    assertThat(recursion.explicitStackAt(Hanoi.moveCount(1000).subtract(BigInteger.ONE))).isEmpty();
    assertThatIndexOutOfBoundsException().isThrownBy(() -> recursion.explicitStackAt(-1));
  }
}
