import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
  public static void main(String[] args) throws IOException {
    try {
      String html = ReplayPage.of(solution(args)).toHtml();
      System.out.println("Open " + Files.writeString(Path.of(args[1]), html) + " in a browser.");
    } catch (IllegalArgumentException e) {
      System.err.println(
          "usage: Replay N FILE [classic|adjacent|cyclic] [PEGS]: " + e.getMessage());
      System.exit(2);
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
}
