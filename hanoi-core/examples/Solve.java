import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Scanner;
import org.hanoi.Hanoi;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Solution;
import org.hanoi.text.Notation;

/** Prints the moves for N disks, or writes them to a file. */
@SuppressWarnings("DefaultPackage") // It runs straight from this file.
public class Solve {
  private static final String USAGE = "usage: Solve N [FILE], where N is 0 to 1000 disks";
  private static final long BYTES_BETWEEN_REPORTS = 16 << 20;

  public static void main(String[] args) {
    if (args.length > 2) {
      exit(2, USAGE);
    }
    try {
      int n = Integer.parseInt(args.length > 0 ? args[0] : ask("Enter number of disks: "));
      Solution solution = Hanoi.solution(n, PegId.A, PegId.C);
      if (args.length < 2) {
        Notation.SENTENCE.write(solution, new FileOutputStream(FileDescriptor.out));
      } else {
        save(solution, Path.of(args[1]));
      }
    } catch (IllegalArgumentException e) {
      exit(2, USAGE);
    } catch (IOException e) {
      // A broken pipe means that the reader, such as `head`, has seen enough.
      if (args.length == 2 || !String.valueOf(e.getMessage()).contains("pipe")) {
        exit(1, "cannot write " + (args.length == 2 ? args[1] : "the output") + ": " + e);
      }
    }
  }

  /** Writes beside the file and then renames, so that a failure leaves the old file as it was. */
  private static void save(Solution solution, Path path) throws IOException {
    if (Files.exists(path) && !(Files.isRegularFile(path) && Files.isWritable(path))) {
      write(solution, path); // a device takes the text, and anything else refuses it
      return;
    }
    Path file = Files.exists(path) ? path.toRealPath() : path;
    Path draft = Path.of(file + "." + ProcessHandle.current().pid() + ".part");
    draft.toFile().deleteOnExit();
    write(solution, draft);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private static void write(Solution solution, Path path) throws IOException {
    try (OutputStream file = Files.newOutputStream(path)) {
      Notation.SENTENCE.write(solution, withProgress(file, solution));
    }
  }

  private static String ask(String prompt) {
    System.err.print(prompt);
    Scanner in = new Scanner(System.in, StandardCharsets.UTF_8);
    return in.hasNextLine() ? in.nextLine().strip() : "";
  }

  private static OutputStream withProgress(OutputStream file, Solution solution) {
    double moveLength = Notation.SENTENCE.format(new Move(1, PegId.A, PegId.C)).length() + 1;
    double total = solution.size().doubleValue() * moveLength;
    return new FilterOutputStream(file) {
      private long written;

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        file.write(bytes, offset, length);
        written += length;
        if (written % BYTES_BETWEEN_REPORTS < length) {
          System.err.printf("%d MiB written (%.0f%%)%n", written >> 20, 100 * written / total);
        }
      }
    };
  }

  private static void exit(int status, String message) {
    System.err.println(message);
    System.exit(status);
  }
}
