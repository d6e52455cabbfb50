import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.grade.Grader;
import org.hanoi.grade.Verdict;
import org.hanoi.text.Notation;
import org.hanoi.view.ReplayPage;

/** Grades answers that move N disks from the first peg to the third. Exits 0 if all are solved. */
@SuppressWarnings("DefaultPackage") // It runs straight from this file.
public class Grade {
  private static final String USAGE =
      "usage: Grade [--pattern=LINE] [--pegs=0,1,2] [--pages=FOLDER] N FILE..., where N is 0 to 1000 disks";

  public static void main(String[] args) {
    Deque<String> words = new ArrayDeque<>(List.of(args));
    Map<String, String> options = new HashMap<>();
    while (!words.isEmpty() && words.peek().matches("(?s)--(pattern|pegs|pages)=.*")) {
      String[] option = words.pop().split("=", 2);
      options.put(option[0], option[1]);
    }
    try {
      if (words.size() < 2 || !words.peek().matches("\\d{1,9}")) {
        throw new IllegalArgumentException("expected N and then a file, but got " + words);
      }
      Grader grader = grader(Integer.parseInt(words.pop()), options);
      boolean allSolved = true;
      for (String file : words) {
        allSolved &= grade(grader, file, options.get("--pages"));
      }
      if (System.out.checkError()) {
        System.err.println("cannot write the output");
        System.exit(1);
      }
      System.exit(allSolved ? 0 : 1);
    } catch (IllegalArgumentException e) {
      System.err.println(USAGE + ": " + e.getMessage());
      System.exit(2);
    }
  }

  private static Grader grader(int n, Map<String, String> options) {
    Grader grader = Grader.of(Position.tower(n, PegId.A), Position.tower(n, PegId.C));
    if (options.containsKey("--pattern")) {
      grader = grader.withNotation(Notation.ofPattern(options.get("--pattern")));
    }
    if (options.containsKey("--pegs")) {
      grader = grader.withPegNames(options.get("--pegs").split(",", -1));
    }
    return options.containsKey("--pages") ? grader.withMovesKept() : grader;
  }

  private static boolean grade(Grader grader, String file, String pages) {
    Verdict verdict;
    try (InputStream answer = new FileInputStream(file)) {
      verdict = grader.grade(answer);
    } catch (IOException e) {
      System.err.println("cannot read " + e.getMessage());
      return false;
    }
    System.out.println(file + ": " + verdict);
    if (verdict.outcome() == Verdict.Outcome.UNREADABLE) {
      System.err.println(
          file + ": if it has a format or peg names of its own, give --pattern or --pegs");
    }
    return (pages == null || writePage(verdict, file, Path.of(pages))) && verdict.isSolved();
  }

  /** Names the page after the file's whole path, as each student may have an "answer.txt". */
  private static boolean writePage(Verdict verdict, String file, Path folder) {
    Path page = folder.resolve(file.replace("_", "__").replaceAll("[/\\\\:]", "_") + ".html");
    Path draft = Path.of(page + ".part"); // a failure then leaves an older page as it was
    draft.toFile().deleteOnExit();
    try {
      Files.createDirectories(folder);
      Files.writeString(draft, ReplayPage.of(verdict).withTitle(file).toHtml());
      Files.move(draft, page, StandardCopyOption.ATOMIC_MOVE);
      return true;
    } catch (IOException e) {
      System.err.println("cannot write " + page + ": " + e);
      return false;
    }
  }
}
