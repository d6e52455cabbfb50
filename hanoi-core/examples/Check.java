import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.hanoi.PegId;
import org.hanoi.Variant;
import org.hanoi.grade.Assignment;
import org.hanoi.grade.Diagnosis;
import org.hanoi.grade.SubmissionException;
import org.hanoi.text.Notation;
import org.hanoi.view.ReplayPage;

/**
 * Checks students' programs, and exits 0 only if all are right. One gets its whole diagnosis, and
 * several get a line each. With --pages, each wrong one also gets a replay. The code runs with your
 * own rights: this is no sandbox.
 */
@SuppressWarnings("DefaultPackage") // It runs straight from this file.
public class Check {
  private static final String USAGE =
      "usage: Check [--method='hanoi(n, from, to, via)'] [--pattern=LINE] [--pegs=1,2,3]"
          + " [--puzzle=adjacent,3,A,C] [--pages=FOLDER] FILE_OR_FOLDER...";

  public static void main(String[] args) {
    Map<String, String> options = new HashMap<>();
    List<Path> sources = new ArrayList<>();
    boolean allRight = true;
    try {
      for (String arg : args) {
        if (arg.matches("--(method|pattern|pegs|puzzle|pages)=.*")) {
          options.put(arg.substring(2, arg.indexOf('=')), arg.substring(arg.indexOf('=') + 1));
        } else if (arg.contains("{from}")) {
          options.put("pattern", arg);
        } else if (Files.exists(Path.of(arg))) {
          sources.add(Path.of(arg));
        } else {
          throw new IllegalArgumentException("there is no file or option " + arg);
        }
      }
      if (sources.isEmpty()) {
        throw new IllegalArgumentException("name a file");
      }
      for (Path source : sources) {
        allRight &= check(source, options, sources.size() > 1);
      }
    } catch (IllegalArgumentException e) {
      System.err.println(USAGE + " (" + e.getMessage() + ")");
      System.exit(2);
    }
    if (System.out.checkError()) {
      System.err.println("cannot write the output");
    }
    System.exit(allRight && !System.out.checkError() ? 0 : 1);
  }

  private static boolean check(Path source, Map<String, String> options, boolean inOneLine) {
    Optional<ReplayPage> page = Optional.empty();
    boolean isRight = false;
    String words;
    try {
      Diagnosis diagnosis = assignment(source, options).check(source);
      isRight = diagnosis.passed();
      page = isRight ? page : Optional.of(ReplayPage.of(diagnosis));
      String parts = diagnosis.faultyParts().isEmpty() ? "" : " " + diagnosis.faultyParts();
      words = (isRight ? "RIGHT" : "WRONG" + parts) + ": " + diagnosis.explanation();
      words = inOneLine ? words.split("\n", 2)[0] : words;
    } catch (SubmissionException | IOException e) {
      words = "NOT CHECKED: " + (e instanceof IOException ? e : e.getMessage());
      words = inOneLine ? words.replaceAll("\n *", " ") : words;
    }
    System.out.println(source + ": " + words);
    if (options.containsKey("pages")) {
      save(page, source, Path.of(options.get("pages")));
    }
    return isRight;
  }

  private static Assignment assignment(Path source, Map<String, String> options)
      throws IOException {
    boolean isSolver =
        Files.isRegularFile(source) && Files.readString(source, ISO_8859_1).contains("MoveSink");
    String method = isSolver ? "solve(n, from, to, via, sink)" : "*(n, from, to, via)";
    Notation output =
        Notation.ofPattern(options.getOrDefault("pattern", "Move disk {disk} from {from} to {to}"));
    if (options.containsKey("pegs")) {
      output = output.withPegNames(options.get("pegs").split(",", -1));
    }
    Assignment assignment = Assignment.of(options.getOrDefault("method", method), output);
    if (!options.containsKey("puzzle")) {
      return assignment;
    }
    if (!options.get("puzzle").matches("(classic|adjacent|cyclic),\\d,[A-H],[A-H]")) {
      throw new IllegalArgumentException(
          "a puzzle is classic, adjacent or cyclic, the number of pegs, and the start and goal as letters from A");
    }
    String[] puzzle = options.get("puzzle").split(",", -1);
    int pegs = Integer.parseInt(puzzle[1]);
    Variant variant =
        switch (puzzle[0]) {
          case "adjacent" -> Variant.adjacent(pegs);
          case "cyclic" -> Variant.cyclic(pegs);
          default -> Variant.classic(pegs);
        };
    return assignment.withPuzzle(variant, PegId.valueOf(puzzle[2]), PegId.valueOf(puzzle[3]));
  }

  /** The end of the path names the page, and a hash of all of it keeps two students apart. */
  private static void save(Optional<ReplayPage> page, Path file, Path folder) {
    String words = file.toString().replaceAll("[^\\p{L}\\p{M}\\d]+", "-");
    String name = words.replaceFirst(".*(.{50})", "$1").replaceFirst("^-", "");
    UUID hash =
        UUID.nameUUIDFromBytes(file.toAbsolutePath().normalize().toString().getBytes(UTF_8));
    Path saved = folder.resolve("%s-%.8s.html".formatted(name, hash));
    Path draft = Path.of(saved + ".part"); // a failure then leaves an older page as it was
    draft.toFile().deleteOnExit();
    try {
      if (page.isPresent()) {
        Files.createDirectories(folder);
        Files.writeString(draft, page.get().withTitle(file.toString()).toHtml());
        System.out.println("  page: " + Files.move(draft, saved, StandardCopyOption.ATOMIC_MOVE));
      } else if (Files.deleteIfExists(saved)) {
        System.out.println("  removed the page of an earlier version: " + saved);
      }
    } catch (IOException e) {
      System.err.println("cannot write " + saved + ": " + e);
    }
  }
}
