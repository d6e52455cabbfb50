package org.hanoi.grade.internal.doubts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.grade.Programs.METHOD;
import static org.hanoi.grade.Programs.OUTPUT;
import static org.hanoi.grade.Programs.TEXTBOOK;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.hanoi.grade.Assignment;
import org.hanoi.grade.Programs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a check holds back is no verdict, but it excuses no wrong move either. */
@Tag("slow")
class ObstaclesTest {
  private static final Assignment LAB = Assignment.of(METHOD, OUTPUT).withDisks(1, 3);
  private static final Assignment PROGRAM = Assignment.of("main(n)", OUTPUT).withDisks(1, 3);

  @TempDir Path folder;

  private static String withAMain(String solver, String body) {
    return solver
        + """
        static void solve(int n) { hanoi(n, 'A', 'C', 'B'); }
        public static void main(String[] args) throws Exception {
          Scanner in = new Scanner(System.in);
          %s
        }
        """
            .formatted(body);
  }

  private String program(String solver, String body) throws IOException {
    return Programs.result(PROGRAM, folder, withAMain(solver, body));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      more input | in.nextLine(); solve(in.hasNextInt() ? in.nextInt() : 3);
      a file     | solve(new Scanner(new File("hanoi.in")).nextInt());
      a file     | try { solve(new FileReader("hanoi.in").read()); } catch (IOException e) { e.printStackTrace(); }
      arguments  | hanoi(Integer.parseInt(args[0]), args[1].charAt(0), 'C', 'B');
      """)
  void aProgramThatLacksSomethingCannotRun(String words, String body) throws IOException {
    assertThat(program(TEXTBOOK, body)).startsWith("CANNOT_RUN").contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      more input | while (true) try { solve(in.nextInt()); } catch (Exception e) { in.reset(); System.out.println("?"); }
      more input | in.nextInt(); if (!in.hasNext()) System.exit(1);
      console()  | if (System.console() == null) System.out.println("No console"); else solve(3);
      a window   | try { new java.awt.Frame(); solve(3); } catch (Exception e) {}
      """)
  void soItCannotIfOnlyARealCheckHoldsThatBack(String words, String body) throws IOException {
    Assignment hasty = PROGRAM.withTimeLimit(Duration.ofSeconds(1));
    assertThat(Programs.realResult(hasty, folder, withAMain(TEXTBOOK, body)))
        .startsWith("CANNOT_RUN")
        .contains(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (in.hasNextInt()) solve(in.nextInt());",
        "solve(System.console() == null ? in.nextInt() : 0);",
        "if (args.length == 0) javax.swing.JOptionPane.showInputDialog(0); solve(in.nextInt());"
      })
  void whatItDoesWithoutExcusesNoMissingCall(String body) throws IOException {
    assertThat(Programs.realResult(PROGRAM, folder, withAMain(Programs.NO_SECOND_CALL, body)))
        .startsWith("FAIL 2 [SECOND_CALL]");
  }

  @Test
  void askingAgainExcusesNoWrongMove() throws IOException {
    assertThat(
            program(
                TEXTBOOK.replace("via, to, from", "to, via, from"),
                "solve(in.nextInt()); in.next();"))
        .startsWith("FAIL 2 [SECOND_CALL]");
  }

  @Test
  void anArrayOfItsOwnIsNotItsArguments() throws IOException {
    assertThat(program(TEXTBOOK, "int n = in.nextInt(); int[] disks = new int[n]; disks[n] = n;"))
        .startsWith("FAIL 1");
  }

  @Test
  void movesThatAPoolPrintsAreWaitedFor() throws IOException {
    String members =
        """
        static java.util.concurrent.Executor pool = java.util.concurrent.Executors.newSingleThreadExecutor();
        static void later(String move) { pool.execute(() -> System.out.println(move)); }
        """
            + TEXTBOOK.replace("System.out.println", "later");
    assertThat(Programs.realResult(LAB, folder, members)).startsWith("PASS");
  }

  @Test
  void movesInATextAreaAreNotMissing() throws IOException {
    String members =
        "static javax.swing.JTextArea area = new javax.swing.JTextArea();"
            + TEXTBOOK.replace("System.out.println", "area.append");
    assertThat(Programs.realResult(LAB, folder, members)).startsWith("CANNOT_RUN");
  }

  @Test
  void aPauseForEnterThatFindsNoInputIsNoMissingMove() throws IOException {
    String pauses = TEXTBOOK.replace("+ to);", "+ to); new Scanner(System.in).nextLine();");
    assertThat(program(pauses, "try { solve(in.nextInt()); } catch (Exception e) {}"))
        .startsWith("CANNOT_RUN")
        .contains("more input");
  }

  @Test
  void aPipeThatFillsUpDoesNotBlock() throws IOException {
    String members =
        """
        static PrintStream raw = new PrintStream(new FileOutputStream(FileDescriptor.out), true);
        """
            + TEXTBOOK.replace("return;", "return; raw.println(\"-\".repeat(100_000));");
    assertThat(Programs.realResult(LAB, folder, members)).startsWith("PASS");
  }

  @Test
  void movesOnAnotherThreadAreWaitedFor() throws IOException {
    String members =
        TEXTBOOK.replace("hanoi", "carry")
            + """
        static void hanoi(int n, char from, char to, char via) {
          new Thread(() -> {
            java.util.concurrent.locks.LockSupport.parkNanos(20_000_000);
            carry(n, from, to, via);
          }).start();
        }
        """;
    assertThat(Programs.result(LAB, folder, members)).startsWith("PASS");
  }

  @Test
  void aClassThatIsLoadedButNeverUsedIsNotInitialised() throws IOException {
    String members =
        TEXTBOOK
            + """
        static Report report;
        static class Report {
          static PrintWriter log = null;
          static { System.out.println("Move disk 9 from A to B"); }
        }
        """;
    assertThat(Programs.result(LAB, folder, members)).startsWith("PASS");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "static class Out { static PrintWriter to = new PrintWriter(System.out); }",
        "interface Out { PrintWriter to = new PrintWriter(System.out); }",
        "enum Out { ONE, TWO, ; static PrintWriter to = new PrintWriter(System.out); }",
        "record Out(int unused) { static PrintWriter to = new PrintWriter(System.out); }"
      })
  void aWriterInAnyClassThatItUsesIsFlushed(String type) throws IOException {
    assertThat(
            Programs.result(
                LAB,
                folder,
                type + "enum Peg { A, B, } " + TEXTBOOK.replace("System.out", "Out.to")))
        .startsWith("PASS");
  }

  @Test
  void aProgramThatOnlyPrintsItsUsageHasNotStarted() throws IOException {
    assertThat(
            program(
                TEXTBOOK,
                "if (args.length < 2) System.out.println(\"Usage: Hanoi N LOG\"); else solve(3);"))
        .startsWith(
            "CANNOT_RUN: It ends before it starts on the tower. It printed \"Usage: Hanoi N LOG\".");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "int[] spare = new int[n - 2]; | FAIL 1",
        "new Scanner(System.in).next(); | CANNOT_RUN"
      })
  void aDeclaredConstructorIsJudgedAsItsMethodIs(String body, String result) throws IOException {
    String members =
        "int n; Hanoi(int n) { this.n = n; %s } void solve() { hanoi(n, 'A', 'C', 'B'); }";
    Assignment lab = Assignment.of("Hanoi(n).solve()", OUTPUT).withDisks(1, 3);
    assertThat(Programs.result(lab, folder, TEXTBOOK + members.formatted(body))).startsWith(result);
  }

  @Test
  void onlyAProgramWithAMainIsAdvisedToRunThat() throws IOException {
    String keeps =
        "static List<String> moves = new ArrayList<>();"
            + TEXTBOOK.replace("System.out.println", "moves.add");
    assertThat(Programs.result(LAB, folder, keeps))
        .startsWith("CANNOT_READ")
        .doesNotContain("main");
    assertThat(Programs.result(LAB, folder, withAMain(keeps, "solve(3);"))).contains("main(n)");
  }
}
