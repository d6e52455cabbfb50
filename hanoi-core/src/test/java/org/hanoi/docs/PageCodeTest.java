package org.hanoi.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.C;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.hanoi.Hanoi;
import org.hanoi.view.ReplayPage;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The code that a lecturer's page shows is Java, and makes the library's moves. */
class PageCodeTest {
  private static final String AROUND_IT =
      """
      public static class Run {
        enum Peg { A, B, C }
        record Call(int n, Peg from, Peg to, Peg via) {}
        static class Calls extends ArrayDeque<Call> {
          void push(int n, Peg from, Peg to, Peg via) { push(new Call(n, from, to, via)); }
        }
        Calls stack = new Calls();
        List<Move> moves = new ArrayList<>();
        void move(int disk, Peg from, Peg to) {
          moves.add(new Move(disk, PegId.valueOf(from.name()), PegId.valueOf(to.name())));
        }
        public static List<Move> moves(int n) {
          Run run = new Run();
          run.solve(n, Peg.A, Peg.C, Peg.B);
          return run.moves;
        }
        %s
      }
      """;

  @ParameterizedTest
  @ValueSource(strings = {"recursion", "loop"})
  void makesTheSolutionsMoves(String id, @TempDir Path folder) throws Exception {
    String listing =
        ReplayPage.of(Hanoi.solution(1, A, C))
            .toHtml()
            .replaceAll("(?s).*<pre id=\"" + id + "\"[^>]*>(.*?)</pre>.*", "$1")
            .replaceAll("<[^>]+>", "")
            .replace("&gt;", ">");
    String method =
        id.equals("loop")
            ? "void solve(int n, Peg from, Peg to, Peg via) {" + listing + "}"
            : listing;
    Snippets.compile("class Snippet {" + AROUND_IT.formatted(method) + "}", folder);
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      for (int n : List.of(1, 4, 5)) {
        assertThat(loader.loadClass("Snippet$Run").getMethod("moves", int.class).invoke(null, n))
            .isEqualTo(Hanoi.solution(n, A, C).stream().toList());
      }
    }
  }
}
