import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.grade.Grader;
import org.hanoi.grade.Verdict;

/** Grades answers that move N disks from the first peg to the third. Exits 0 if all are solved. */
@SuppressWarnings("DefaultPackage") // It runs straight from this file.
public class Grade {
  private static final String NAMES_OPTION = "--pegs=";

  public static void main(String[] args) {
    boolean named = args.length > 0 && args[0].startsWith(NAMES_OPTION);
    int firstFile = named ? 2 : 1;
    if (args.length <= firstFile) {
      exitWithUsage("N or FILE is missing");
    }
    try {
      int n = Integer.parseInt(args[firstFile - 1]);
      Grader grader = Grader.of(Position.tower(n, PegId.A), Position.tower(n, PegId.C));
      if (named) {
        grader = grader.withPegNames(args[0].substring(NAMES_OPTION.length()).split(",", -1));
      }
      boolean allSolved = true;
      for (String file : Arrays.copyOfRange(args, firstFile, args.length)) {
        allSolved &= grade(grader, file);
      }
      if (System.out.checkError()) {
        System.err.println("cannot write the output");
        System.exit(1);
      }
      System.exit(allSolved ? 0 : 1);
    } catch (IllegalArgumentException e) {
      exitWithUsage(e.getMessage());
    }
  }

  private static boolean grade(Grader grader, String file) {
    try (InputStream answer = new FileInputStream(file)) {
      Verdict verdict = grader.grade(answer);
      System.out.println(file + ": " + verdict);
      return verdict.isSolved();
    } catch (IOException e) {
      System.err.println("cannot read " + e.getMessage());
      return false;
    }
  }

  private static void exitWithUsage(String cause) {
    System.err.println(
        "usage: Grade [--pegs=0,1,2] N FILE..., where N is 0 to 1000 disks: " + cause);
    System.exit(2);
  }
}
