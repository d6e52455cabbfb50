package org.hanoi.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;

import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import org.hanoi.Board;
import org.hanoi.Hanoi;
import org.hanoi.IllegalMoveException;
import org.hanoi.Move;
import org.hanoi.Position;
import org.hanoi.Puzzles;
import org.hanoi.Sinks;
import org.hanoi.Solution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadTest {
  private static final Position TWO = Position.tower(2, A);

  @Provide
  Arbitrary<Solution> solutions() {
    return Puzzles.solutions(0, 10);
  }

  @Provide
  Arbitrary<Notation> notations() {
    Arbitrary<Notation> plain =
        Arbitraries.oneOf(
            List.of(
                Arbitraries.of(
                    Notation.SENTENCE, Notation.PAIRS, Notation.TRIPLES, Notation.STATES),
                Arbitraries.of(
                        "{step}/{disk}|{from}|{to}",
                        "{to}\t<\t{from}",
                        "把{disk}从{from}到{to}。",
                        " {from}\r\n{to}\n{from}|{disk}|{disk} ")
                    .map(Notation::ofPattern)));
    Arbitrary<List<String>> names =
        Arbitraries.shuffle(
            "1", "10", "007", "-1", "a\"b", "c\\d", "x,y", "{to}", "Süd", "左", "🔴", "[q]", "peg",
            "old oak", "old", "]");
    return Arbitraries.oneOf(
        List.of(
            plain,
            Combinators.combine(plain, names)
                .as(
                    (notation, all) ->
                        notation.withPegNames(all.subList(0, 8).toArray(String[]::new)))));
  }

  private static List<Move> read(Notation notation, Position start, String text)
      throws IOException {
    List<Move> moves = new ArrayList<>();
    notation.read(start, new StringReader(text), Sinks.collectInto(moves));
    return moves;
  }

  @Property(seed = "21", tries = 400)
  void readIsTheInverseOfWrite(
      @ForAll("solutions") Solution solution, @ForAll("notations") Notation notation)
      throws IOException {
    assertThat(read(notation, solution.start(), notation.format(solution)))
        .isEqualTo(solution.stream().toList());
  }

  @Property(seed = "22", tries = 1000)
  void noOtherTextIsRead(
      @ForAll("notations") Notation notation,
      @ForAll @IntRange(max = 200) int place,
      @ForAll @CharRange(from = ' ', to = '~') char extra) {
    String text = notation.format(Hanoi.solution(2, A, C));
    String changed = new StringBuilder(text).insert(place % text.length(), extra).toString();
    StringBuilder again = new StringBuilder();
    try (MoveWriter writer = notation.open(TWO, again)) {
      notation.read(TWO, new StringReader(changed), writer);
    } catch (IllegalArgumentException | IOException e) {
      assertThat(e).hasMessageStartingWith("cannot read line ");
      return;
    }
    // One more character can make another peg's name, and then it is what the library would write.
    assertThat(changed).endsWith(again);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          PAIRS   ! 3~1 2~1  3~2 3           ! line 3: "1  3" is not a move like "1 3"
          PAIRS   ! 4~1 2~1 3~2 3            ! line 1: it counts 4 moves, but there are 3
          PAIRS   ! 1 2~~1 3                 ! line 2: it is empty
          PAIRS   ! 1 2~1 2                  ! line 2: move 2 is illegal: cannot put disk 2 on the smaller disk 1 on peg 2
          PAIRS   ! 1 4                      ! line 1
          TRIPLES ! [[1, 0, 1]               ! line 1: expected ","
          TRIPLES ! [[01, 0, 1]]             ! line 1
          TRIPLES ! []~[]                    ! line 2: nothing may follow
          STATES  ! [2] [1] []               ! line 1: expected "[2, 1] [] []"
          STATES  ! [2, 1] [] []~[] [1] [2]  ! line 2: "[] [1] [2]" is not one legal move
          """)
  void aRefusalNamesItsLine(String name, String text, String cause) {
    Notation notation =
        Map.of("PAIRS", Notation.PAIRS, "TRIPLES", Notation.TRIPLES, "STATES", Notation.STATES)
            .get(name);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(notation, TWO, text.replace('~', '\n')))
        .withMessageContaining(cause);
  }

  @Test
  void howTheFileWasSavedMakesNoDifference() throws IOException {
    Solution solution = Hanoi.solution(2, A, C);
    for (Notation notation :
        List.of(Notation.SENTENCE, Notation.PAIRS, Notation.TRIPLES, Notation.STATES)) {
      String text = notation.format(solution);
      for (String saved :
          List.of("\uFEFF" + text, text.replace("\n", "\r\n"), text.strip(), text + "\n\n")) {
        assertThat(read(notation, TWO, saved)).isEqualTo(solution.stream().toList());
      }
    }
  }

  @Test
  void stepsCountFromOne() throws IOException {
    Notation steps = Notation.ofPattern("{step}{from}{to}");
    assertThat(steps.format(Hanoi.solution(2, A, C))).isEqualTo("1AB\n2AC\n3BC\n");
    assertThat(steps.format(Hanoi.solution(12, A, C))).endsWith("\n4095BC\n");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(steps, TWO, "1AB\n3AC\n"))
        .withMessageContaining("like \"2AC\"");
    assertThatIllegalStateException().isThrownBy(() -> steps.format(new Move(1, A, B)));
  }

  @Test
  void aPatternThatCannotBeReadIsRefusedBeforeAnyText() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(Notation.ofPattern("{disk} {to}"), TWO, ""))
        .withMessageContaining("{from}");
    Notation runTogether = Notation.ofPattern("{from}{to}").withPegNames("1", "11", "2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(runTogether, TWO, ""))
        .withMessageContaining("\"111\" could be more than one move");
  }

  @Test
  void aSinksExceptionReachesTheCallerUnchanged() {
    Board elsewhere = Board.of(Position.tower(2, B));
    assertThatExceptionOfType(IllegalMoveException.class)
        .isThrownBy(() -> Notation.PAIRS.read(TWO, new StringReader("1 2"), elsewhere));
  }

  @Test
  void printedMovesAreHeardLegalOrNot() {
    List<Move> heard = new ArrayList<>();
    try (PrintStream out =
        Notation.ofPattern("{from} → {to}").printingTo(Sinks.collectInto(heard))) {
      out.println("Hello");
      out.print("c → c; ".repeat(3000));
      assertThat(heard).as("a line that never ends is read as it grows").isNotEmpty();
      out.print("B→A");
    }
    assertThat(heard).hasSize(3001).containsOnly(new Move(0, C, C), new Move(0, B, A));
  }

  @Test
  void aPrintedDiskBelowOneIsAMove() {
    List<Move> heard = new ArrayList<>();
    PrintStream out =
        Notation.ofPattern("disk {disk} {from}-{to}").printingTo(Sinks.collectInto(heard));
    out.println("disk -1 C-C, disk 0 B-A");
    assertThat(heard).containsExactly(new Move(-1, C, C), new Move(0, B, A));
    assertThatIllegalArgumentException().isThrownBy(() -> out.println("disk-1 B-A"));
  }

  @Test
  void printingANearMissOrEndlessTextThrows() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Notation.SENTENCE.printingTo(Sinks.counter()).println("Move disk 1 from A to C"))
        .withMessageContaining("nearly a move");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Notation.PAIRS.printingTo(Sinks.counter()).print(" ".repeat(17 << 20)))
        .withMessageContaining("16 MiB");
    assertThatIllegalStateException().isThrownBy(() -> Notation.STATES.printingTo(Sinks.counter()));
  }
}
