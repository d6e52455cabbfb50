import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.hanoi.Hanoi;
import org.hanoi.PegId;
import org.hanoi.Planner;
import org.hanoi.Position;
import org.hanoi.Solution;
import org.hanoi.Variant;
import org.hanoi.view.ReplayPage;

/** Writes the solution that takes N disks from the first peg to the last, as an animated page. */
@SuppressWarnings("DefaultPackage") // It runs straight from this file.
public class Replay {
  public static void main(String[] args) {
    ReplayPage page;
    try {
      page = ReplayPage.of(solution(args));
    } catch (IllegalArgumentException e) {
      System.err.println(
          "usage: Replay N FILE [classic|adjacent|cyclic] [PEGS]: " + e.getMessage());
      System.exit(2);
      return;
    }
    try {
      save(page.toHtml(), Path.of(args[1]));
      System.out.println("Open " + args[1] + " in a browser.");
    } catch (IOException | IllegalArgumentException e) {
      System.err.println("cannot write " + args[1] + ": " + e);
      System.exit(1);
    }
  }

  private static Solution solution(String[] args) {
    if (args.length < 2 || args.length > 4 || !args[0].matches("[1-9]|1[0-6]")) {
      throw new IllegalArgumentException("N is 1 to 16 disks");
    }
    int n = Integer.parseInt(args[0]);
    int pegs = args.length > 3 ? Integer.parseInt(args[3]) : 3;
    Variant variant =
        switch (args.length > 2 ? args[2] : "classic") {
          case "classic" -> Variant.classic(pegs);
          case "adjacent" -> Variant.adjacent(pegs);
          case "cyclic" -> Variant.cyclic(pegs);
          default -> throw new IllegalArgumentException("there is no variant " + args[2]);
        };
    PegId last = PegId.ofIndex(pegs - 1);
    return variant.equals(Variant.classic(pegs))
        ? Hanoi.frameStewart(n, PegId.A, last, pegs)
        : Planner.to(Position.tower(n, last, pegs), variant)
            .pathFrom(Position.tower(n, PegId.A, pegs));
  }

  /** Writes beside the file and then renames, so that a failure leaves the old file as it was. */
  private static void save(String html, Path path) throws IOException {
    if (Files.exists(path) && !(Files.isRegularFile(path) && Files.isWritable(path))) {
      Files.writeString(path, html); // a device takes the text, and anything else refuses it
      return;
    }
    Path file = Files.exists(path) ? path.toRealPath() : path;
    Path draft = Path.of(file + "." + ProcessHandle.current().pid() + ".part");
    draft.toFile().deleteOnExit();
    Files.move(Files.writeString(draft, html), file, StandardCopyOption.ATOMIC_MOVE);
  }
}
