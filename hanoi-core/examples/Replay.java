import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.hanoi.Hanoi;
import org.hanoi.PegId;
import org.hanoi.view.ReplayPage;

/** Writes the solution for N disks as an animated page. */
@SuppressWarnings("DefaultPackage") // It runs straight from this file.
public class Replay {
  public static void main(String[] args) {
    if (args.length != 2 || !args[0].matches("[1-9]|1[0-6]")) {
      System.err.println("usage: Replay N FILE, where N is 1 to 16 disks");
      System.exit(2);
    }
    ReplayPage page = ReplayPage.of(Hanoi.solution(Integer.parseInt(args[0]), PegId.A, PegId.C));
    try {
      save(page.toHtml(), Path.of(args[1]));
      System.out.println("Open " + args[1] + " in a browser.");
    } catch (IOException | IllegalArgumentException e) {
      System.err.println("cannot write " + args[1] + ": " + e);
      System.exit(1);
    }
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
