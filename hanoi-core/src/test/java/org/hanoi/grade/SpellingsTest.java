package org.hanoi.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.grade.Answers.brief;
import static org.hanoi.grade.Answers.grader;
import static org.hanoi.grade.Answers.optimal;
import static org.hanoi.grade.Answers.spell;
import static org.hanoi.grade.Answers.three;

import java.util.ArrayList;
import java.util.List;
import org.hanoi.Move;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The many ways to write one move. See {@link Answers#spell} for the placeholders. */
class SpellingsTest {
  static final List<String> SPELLINGS =
      List.of(
          "Move disk %d from peg %F to peg %T.",
          "move  the disc %d to rod %T from rod %F",
          "Move\tdisk\t%d\tfrom\t%f\tto\t%t",
          "movedisk%dfrompeg%Ftopeg%T",
          "Move Disk-%d from Peg_%f to Tower%t!",
          "Move ring #%d from stack '%F' onto stack '%T'",
          "Move disk no. %d from pole #%f on to pole #%t",
          "Moving the top disk from the %F peg to the %T peg",
          "Move a disk from %F to %T",
          "Move disk %d from %F to %T using peg B",
          "Move 1 disk from %F to %T",
          "Move disk %F to %T",
          "Take disk %d from %F and put it on %T",
          "Disk %d is moved from source peg %F to target peg %T",
          "Disk %d moves from %f to %t",
          "Disk %d: %F -> %T",
          "Disk %d: %f %t",
          "disk %d (%F -> %T)",
          "From %F to %T",
          "To %t from %f",
          "From peg %F, move disk %d to peg %T",
          "Move from %F to %T, disk %d",
          "Move %d to %T from %F",
          "Move %d to %t from %f",
          "Move %d from %f to %t",
          "Move %n from %F to %T",
          "Move %d %F %T",
          "Move %f %t",
          "Move %F -> %T",
          "Move peg %f to peg %t",
          "move(%d, '%F', '%T')",
          "move(%f, %t);",
          "Move[disk=%d, from=%F, to=%T]",
          "{\"disk\": %d, \"from\": \"%F\", \"to\": \"%T\"},",
          "{\"step\": %n, \"source\": %f, \"target\": %t, \"disk\": %d}",
          "{\"src\": \"%F\", \"dst\": \"%T\"}",
          "%F => %T",
          "%f-->%t",
          "%F > %T",
          "%F - %T",
          "%f-%t",
          "%T <- %F",
          "%F ➡️ %T",
          "%F -&gt; %T<br>",
          "$%F \\rightarrow %T$",
          "%F -> %T (disk %d)",
          "%d %F -> %T",
          "%n %F -> %T",
          "%n %d %F -> %T",
          "%F%T",
          "%d%F%T",
          "%f,%t",
          "%d %f %t",
          "%d.0,%f.00,%t.0",
          "%n %f %t",
          "%n\t%d %f %t",
          "%n,%d,%F,%T",
          "%d;%F;%T;",
          "(%f, %t)",
          "%n (%F, %T)",
          "\"%d\",\"%F\",\"%T\"",
          "| %d | %F | %T |",
          "%n. %f %t",
          "%n) %d %f %t",
          "%n.) %F -> %T",
          "(%n) %f to %t",
          "[%n] %F %T",
          "%n: %f - %t",
          "%n - %f %t",
          "%n/7: %F -> %T",
          "#%n %F -> %T",
          "%n\tMove disk %d from %F to %T",
          "Move %n: %f to %t",
          "Move #%n - Move disk %d from %F to %T",
          "Step %n of 7: %F -> %T",
          "Step %n, move disk %d from %F to %T",
          "Step %n:\nMove disk %d from %F to %T",
          "%n. Step %n: %F -> %T",
          "%n. Then, move disk %d from %F to %T",
          "%n. [%d, %f, %t]",
          "- %f %t",
          "- [x] %F -> %T",
          "• %F → %T",
          "> * **Move disk %d** from `%F` to _%T_",
          "<li>Move disk <b>%d</b> from %F to %T</li>",
          "<tr><td>%d</td><td>%F</td><td>%T</td></tr>",
          "\u001B[32m%F -> %T\u001B[0m",
          "%F\u00A0->\u200B %T\0",
          "%F，%T",
          "%F -> %T # then C -> C",
          "%f %t// 3 3",
          "/* or\nB */ %F -> %T <!-- C -> C -->",
          "# about to move\n%F -> %T\n---",
          "[\n  %d,\n  %f,\n  %t\n],",
          "{\n  \"disk\": %d,\n  \"from\": \"%F\",\n  \"to\": \"%T\"\n},");

  @ParameterizedTest
  @FieldSource("SPELLINGS")
  void aMoveOnEachLine(String pattern) {
    assertReadsExactly("", pattern, "\n", "");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%F->%T~, ",
        "%F -> %T~ ",
        "%f - %t~, ",
        "%f-%t~ ",
        "%F%T~ ",
        "%d%F%T~ ",
        "%f %t~, ",
        "%f,%t~ ",
        "%d,%f,%t~;",
        "(%F, %T)~ ",
        "[%d,%f,%t]~,",
        "%F to %T~, then ",
        "Move disk %d from %F to %T.~ ",
        "Move from %F to %T~, ",
        "%n. Move disk %d from %F to %T~ ",
        "%f %t~<br />",
        "%f %t~\r",
        "%f %t~\u2028"
      })
  void allMovesOnOneLine(String patternAndSeparator) {
    String[] parts = patternAndSeparator.split("~", -1);
    assertReadsExactly("", parts[0], parts[1], "");
    assertReadsExactly("Answer: [", parts[0], parts[1], "]");
    String long12 = spell(optimal(12), parts[0], parts[1]);
    assertThat(brief(grader(12).grade(long12))).isEqualTo("OPTIMAL 4095");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "to,from,disk~%t,%f,%d",
        "Step,From,To~%n,%f,%t",
        "#;Disk #;Source peg;Destination peg~%n;%d;%f;%t",
        "move\tnote\tto\tfrom~%n\t\t%t\t%f",
        "disk\tfrom\tto~Disk %d\tPeg %F\tPeg %T",
        "\"note\",\"from_peg\",\"to_peg\",~\"a, b\",\"%f\",\"%t\",",
        "from,state,to~%f,[3, 2],%t",
        "sep=;\nfrom;to;disk~%f;%t;%d",
        "Step  Disk  To  From~%n  %d  %t  %f",
        "| # | To | From | Disk |\n|:--|:-:|---|--:|~| %n | %t | %f | %d |",
        "To | From\n--- | ---~%T | %F",
        "| Step | Action | Why |\n|---|---|---|~| %n | Move disk %d from %F to %T | to clear 3 |",
        "| Move | Disk | From → To |~| %n | %d | %F → %T |"
      })
  void aHeaderDecidesTheColumns(String headerAndPattern) {
    String[] parts = headerAndPattern.split("~", -1);
    assertReadsExactly(parts[0] + "\n", parts[1], "\n", "\n,,\nDone in 7 moves");
  }

  /** Checks that the optimal answer passes, and that a wrong disk, where one is named, does not. */
  private static void assertReadsExactly(
      String before, String pattern, String separator, String after) {
    Verdict verdict = grader(3).grade(before + spell(optimal(3), pattern, separator) + after);
    assertThat(brief(verdict)).as("%s", verdict).isEqualTo("OPTIMAL 7");
    if (pattern.contains("%d")) {
      List<Move> moves = new ArrayList<>(optimal(3));
      moves.set(4, new Move(2, moves.get(4).from(), moves.get(4).to()));
      assertThat(brief(grader(3).grade(before + spell(moves, pattern, separator) + after)))
          .isEqualTo("ILLEGAL 4");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Towers of Hanoi (3 disks, A -> C)\n",
        "Move 3 disks from A to C:\n",
        "Moving the tower from peg A to peg C using peg B\n",
        "From A to C:\n",
        "Welcome to a game\nA total of 7 moves follows.\n",
        "Disk 1 is the smallest.\nMove list\n",
        "Start: [3, 2, 1] [] []\nGoal: [] [] [3, 2, 1]\n",
        "Peg A: [3, 2, 1]\nPeg B: []\nPeg C: []\n",
        "Pegs: 1, 2, 3\n",
        "A B C\n",
        "Lab 3 - 2024\n",
        "Source: A, Target: C\n",
        "2026-12-25 09:03:51\nhttps://example.org/hanoi\n",
        "```text\n",
        "3\n7\n",
        "moves = []\n",
        "Enter number of disks: ",
        "Enter number of disks: 3 ",
        "How many disks? ",
        "n = ",
        "Enter the number of disks: 3\n"
      })
  void textBeforeTheMovesIsSkipped(String before) {
    for (String pattern : List.of("Move disk %d from %F to %T", "%F -> %T", "Move from %f to %t")) {
      Verdict verdict = grader(3).grade(before + three(pattern));
      assertThat(brief(verdict)).as("%s: %s", pattern, verdict).isEqualTo("OPTIMAL 7");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "All disks moved from A to C.",
        "Moved 3 disks from A to C in 7 moves",
        "Disk 3 is now on C",
        "Disk 1 moved 4 times",
        "Move count: unknown",
        "Final state: [] [] [3, 2, 1]",
        "Elapsed: 0.003 s",
        "Process finished with exit code 0",
        "🎉 Done!",
        "..."
      })
  void textAfterTheMovesIsSkipped(String after) {
    for (String pattern : List.of("Move disk %d from %F to %T", "%F -> %T", "%f %t")) {
      Verdict verdict = grader(3).grade(three(pattern) + after);
      assertThat(brief(verdict)).as("%s: %s", pattern, verdict).isEqualTo("OPTIMAL 7");
      assertThat(verdict.notes()).singleElement().asString().contains("Skipped", "line 8");
    }
  }
}
