import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.UUID;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.Variant;
import org.hanoi.grade.Grader;
import org.hanoi.grade.Verdict;
import org.hanoi.text.Notation;
import org.hanoi.view.ReplayPage;

/** Grades answers that move N disks, by default from A to C. Exits 0 if all are solved. */
@SuppressWarnings("DefaultPackage") // It runs straight from this file.
public class Grade {
  private static final String USAGE =
      "usage: Grade [--pattern=LINE] [--pegs=0,1,2] [--puzzle=adjacent,3,A,C] [--pages=FOLDER]"
          + " N FILE..., where N is 0 to 1000 disks";

  public static void main(String[] args) {
    Deque<String> words = new ArrayDeque<>(List.of(args));
    Map<String, String> options = new HashMap<>();
    while (!words.isEmpty() && words.peek().matches("(?s)--(pattern|pegs|puzzle|pages)=.*")) {
      String[] option = words.pop().split("=", 2);
      options.put(option[0], option[1]);
    }
    try {
      if (words.size() < 2 || !words.peek().matches("\\d{1,9}")) {
        throw new IllegalArgumentException("expected N and then a file, but got " + words);
      }
      int n = Integer.parseInt(words.pop());
      boolean allDone = true;
      if (n > 16 && n <= 1000 && options.remove("--pages") != null) {
        System.err.println("cannot write pages: a page holds up to 16 disks");
        allDone = false;
      }
      Grader grader = grader(n, options);
      for (String file : words) {
        allDone &= grade(grader, file, options);
      }
      if (System.out.checkError()) {
        System.err.println("cannot write the output");
        System.exit(1);
      }
      System.exit(allDone ? 0 : 1);
    } catch (IllegalArgumentException e) {
      System.err.println(USAGE + ": " + e.getMessage());
      System.exit(2);
    }
  }

  private static Grader grader(int n, Map<String, String> options) {
    Grader grader = puzzle(n, options.getOrDefault("--puzzle", "classic,3,A,C"));
    if (options.containsKey("--pattern")) {
      grader = grader.withNotation(Notation.ofPattern(options.get("--pattern")));
    }
    if (options.containsKey("--pegs")) {
      grader = grader.withPegNames(options.get("--pegs").split(",", -1));
    }
    return options.containsKey("--pages") ? grader.withMovesKept() : grader;
  }

  private static Grader puzzle(int n, String text) {
    if (!text.matches("(classic|adjacent|cyclic),\\d,[A-H],[A-H]")) {
      throw new IllegalArgumentException(
          "a puzzle is classic, adjacent or cyclic, the number of pegs, and the start and goal as letters from A");
    }
    String[] puzzle = text.split(",", -1);
    int pegs = Integer.parseInt(puzzle[1]);
    return Grader.of(
        Position.tower(n, PegId.valueOf(puzzle[2]), pegs),
        Position.tower(n, PegId.valueOf(puzzle[3]), pegs),
        switch (puzzle[0]) {
          case "adjacent" -> Variant.adjacent(pegs);
          case "cyclic" -> Variant.cyclic(pegs);
          default -> Variant.classic(pegs);
        });
  }

  private static boolean grade(Grader grader, String file, Map<String, String> options) {
    Verdict verdict;
    try (InputStream answer = new FileInputStream(file)) {
      verdict = grader.grade(answer);
    } catch (IOException e) {
      System.err.println("cannot read " + e.getMessage());
      return false;
    }
    System.out.println(file + ": " + verdict);
    if (verdict.outcome() == Verdict.Outcome.UNREADABLE && !options.containsKey("--pattern")) {
      System.err.println(
          file + ": if it has a format or peg names of its own, give --pattern or --pegs");
    }
    String pages = options.get("--pages");
    boolean saved = pages == null || save(ReplayPage.of(verdict), Path.of(file), Path.of(pages));
    return saved && verdict.isSolved();
  }

  /** The end of the path names the page, and a hash of all of it keeps two students apart. */
  private static boolean save(ReplayPage page, Path file, Path folder) {
    String words = file.toString().replaceAll("[^\\p{L}\\p{M}\\d]+", "-");
    String name = words.replaceFirst(".*(.{50})", "$1").replaceFirst("^-", "");
    UUID hash =
        UUID.nameUUIDFromBytes(file.toAbsolutePath().normalize().toString().getBytes(UTF_8));
    Path saved = folder.resolve("%s-%.8s.html".formatted(name, hash));
    Path draft = Path.of(saved + ".part"); // a failure then leaves an older page as it was
    draft.toFile().deleteOnExit();
    try {
      Files.createDirectories(folder);
      Files.writeString(draft, page.withTitle(file.toString()).toHtml());
      System.out.println("  page: " + Files.move(draft, saved, StandardCopyOption.ATOMIC_MOVE));
      return true;
    } catch (IOException e) {
      System.err.println("cannot write " + saved + ": " + e);
      return false;
    }
  }
}
