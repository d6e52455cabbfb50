package org.hanoi.grade;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hanoi.text.Notation;

/** Students' programs for the tests. */
public final class Programs {
  public static final Notation OUTPUT = Notation.ofPattern("Move disk {disk} from {from} to {to}");
  public static final String METHOD = "hanoi(n, from, to, via)";

  /** The right method, on lines of its own. */
  public static final String TEXTBOOK =
      """
      static void hanoi(int n, char from, char to, char via) {
        if (n == 0) return;
        hanoi(n - 1, from, via, to);
        System.out.println("Move disk " + n + " from " + from + " to " + to);
        hanoi(n - 1, via, to, from);
      }
      """;

  public static final String NO_SECOND_CALL = TEXTBOOK.replace("hanoi(n - 1, via, to, from);", "");

  private Programs() {}

  /** Returns a class with these members. */
  public static String inAClass(String members) {
    return "import java.io.*; import java.util.*; public class Hanoi {\n" + members + "}\n";
  }

  /** Writes a class with these members. They begin on line 2. */
  public static Path write(Path folder, String members) throws IOException {
    return Files.writeString(folder.resolve("Hanoi.java"), inAClass(members));
  }

  /** Checks a class with these members, and returns its {@link #result}. */
  public static String result(Assignment assignment, Path folder, String members)
      throws IOException {
    return result(assignment, write(folder, members));
  }

  /** Returns "PASS", "FAIL 2 [MOVE]" or "CANNOT_RUN", and then the words, all on one line. */
  public static String result(Assignment assignment, Path source) throws IOException {
    try {
      Diagnosis diagnosis = assignment.check(source);
      String outcome =
          diagnosis.passed()
              ? "PASS"
              : "FAIL "
                  + diagnosis.smallestFailingDisks().orElseThrow()
                  + " "
                  + diagnosis.faultyParts();
      return (outcome + ": " + diagnosis).replaceAll("\\s+", " ");
    } catch (SubmissionException e) {
      return e.reason() + ": " + e.getMessage().replaceAll("\\s+", " ");
    }
  }
}
