package org.hanoi.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;
import static org.hanoi.PegId.D;
import static org.hanoi.text.Notation.PAIRS;
import static org.hanoi.text.Notation.SENTENCE;
import static org.hanoi.text.Notation.STATES;
import static org.hanoi.text.Notation.TRIPLES;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.hanoi.Hanoi;
import org.hanoi.Move;
import org.hanoi.Position;
import org.hanoi.Puzzles;
import org.hanoi.Solution;
import org.junit.jupiter.api.Test;

class NotationTest {
  private static final Solution TWO = Hanoi.solution(2, A, C);
  private static final List<Notation> ALL = List.of(SENTENCE, PAIRS, TRIPLES, STATES);

  @Test
  void writesTheFourNotations() {
    assertThat(SENTENCE.format(TWO))
        .isEqualTo(
            """
            Move disk 1 from peg A to peg B.
            Move disk 2 from peg A to peg C.
            Move disk 1 from peg B to peg C.
            """);
    assertThat(PAIRS.format(TWO)).isEqualTo("3\n1 2\n1 3\n2 3\n");
    assertThat(TRIPLES.format(TWO)).isEqualTo("[[1, 0, 1], [2, 0, 2], [1, 1, 2]]\n");
    assertThat(STATES.format(TWO))
        .isEqualTo("[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n");
  }

  @Test
  void writesZeroMoves() {
    assertThat(ALL.stream().map(notation -> notation.format(Hanoi.solution(0, A, C))))
        .containsExactly("", "0\n", "[]\n", "[] [] []\n");
  }

  @Provide
  Arbitrary<Solution> solutions() {
    return Puzzles.solutions(0, 13);
  }

  @Property(seed = "11", tries = 60)
  void theSinkAndWriteAgree(@ForAll("solutions") Solution solution) {
    for (Notation notation : ALL) {
      StringBuilder text = new StringBuilder(notation.equals(PAIRS) ? solution.size() + "\n" : "");
      try (MoveWriter writer = notation.open(solution.start(), text)) {
        solution.sendTo(writer);
      }
      assertThat(notation.format(solution)).isEqualTo(text.toString());
    }
  }

  @Test
  void namesAndPatternsStayText() {
    Notation notation =
        Notation.ofPattern("%s $1 \\ {\"d\": {disk}} {from}{to}").withPegNames("{to}", "b", "$0ü");
    assertThat(notation.format(Hanoi.solution(1, A, C))).isEqualTo("%s $1 \\ {\"d\": 1} {to}$0ü\n");
    assertThat(TRIPLES.withPegNames("a\"\\\n", "007", "-1").format(TWO))
        .isEqualTo(
            "[[1, \"a\\\"\\\\\\u000a\", \"007\"], [2, \"a\\\"\\\\\\u000a\", -1], [1, \"007\", -1]]\n");
  }

  @Test
  void refusesBadNamesAndPatterns() {
    assertRefused(() -> SENTENCE.withPegNames("a", " ", "c"), "empty or blank");
    assertRefused(() -> TRIPLES.withPegNames("a", "b", "A"), "\"A\" is repeated");
    assertRefused(() -> SENTENCE.withPegNames("a", "b"), "3 to 8 peg names, but were 2");
    assertRefused(() -> SENTENCE.withPegNames("abcdefghi".split("", 9)), "but were 9");
    assertRefused(() -> PAIRS.withPegNames("a", "b\n", "c"), "control character");
    assertRefused(() -> Notation.ofPattern("{from} {too}"), "unknown placeholder {too}");
    assertRefused(() -> Notation.ofPattern("move"), "must hold {disk}, {from} or {to}");
    assertRefused(() -> SENTENCE.format(Hanoi.solution(64, A, C)), "too many for one string");
    Notation three = SENTENCE.withPegNames("x", "y", "z");
    assertRefused(() -> three.format(new Move(1, A, D)), "peg D has no name");
    assertRefused(() -> three.format(Hanoi.frameStewart(1, A, B, 4)), "peg D has no name");
    assertRefused(() -> three.open(Position.tower(1, A, 4), new StringBuilder()), "peg D");
    assertThat(SENTENCE.withPegNames("stuvwxyz".split("", 8)).format(new Move(1, A, D)))
        .isEqualTo("Move disk 1 from peg s to peg v.");
  }

  private static void assertRefused(Runnable action, String cause) {
    assertThatIllegalArgumentException().isThrownBy(action::run).withMessageContaining(cause);
  }

  @Test
  void statesNeedAStart() {
    assertThatIllegalStateException().isThrownBy(() -> STATES.open(new StringBuilder()));
    assertThatIllegalStateException().isThrownBy(() -> STATES.format(new Move(1, A, B)));
  }

  @Test
  void flushesButDoesNotClose() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PAIRS.write(TWO, new BufferedOutputStream(bytes));
    assertThat(bytes.toString(UTF_8)).isEqualTo("3\n1 2\n1 3\n2 3\n");
    StringWriter text = new StringWriter();
    BufferedWriter out = new BufferedWriter(text);
    MoveWriter writer = TRIPLES.open(out);
    writer.close();
    writer.close();
    assertThat(text).hasToString("[]\n");
    out.write("still open");
    assertThatIllegalStateException().isThrownBy(() -> writer.accept(1, A, B));
  }

  @Test
  void ioErrorsEndEvenTheLegend() {
    IOException full = new IOException("disk full");
    OutputStream broken =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw full;
          }
        };
    for (Solution solution : List.of(TWO, Hanoi.solution(64, A, C))) {
      for (Notation notation : ALL) {
        assertThatThrownBy(() -> notation.write(solution, broken)).isSameAs(full);
        assertThatIOException().isThrownBy(() -> notation.write(solution, printing(broken)));
      }
      for (Appendable out :
          List.<Appendable>of(
              new OutputStreamWriter(broken, UTF_8),
              printing(broken),
              new PrintWriter(broken, false, UTF_8))) {
        assertThatThrownBy(
                () -> {
                  try (MoveWriter writer = SENTENCE.open(out)) {
                    solution.sendTo(writer);
                  }
                })
            .isInstanceOf(UncheckedIOException.class);
      }
    }
  }

  @Test
  void aPrintWriterThatWorksIsNoError() {
    StringWriter text = new StringWriter();
    try (MoveWriter writer = PAIRS.open(new PrintWriter(text))) {
      writer.accept(1, A, C);
    }
    assertThat(text).hasToString("1 3\n");
  }

  private static PrintStream printing(OutputStream out) {
    return new PrintStream(out, false, UTF_8);
  }
}
