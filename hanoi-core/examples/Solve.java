import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.hanoi.Hanoi;
import org.hanoi.PegId;
import org.hanoi.Solution;
import org.hanoi.text.Notation;

/** Prints the moves for N disks, or writes them to a file. */
@SuppressWarnings("DefaultPackage") // It runs straight from this file.
public class Solve {
  public static void main(String[] args) {
    if (args.length < 1 || args.length > 2 || !args[0].matches("\\d{1,3}|1000")) {
      System.err.println("usage: Solve N [FILE], where N is 0 to 1000 disks");
      System.exit(2);
    }
    // A Solution stores no moves. Each is made as it is written.
    Solution solution = Hanoi.solution(Integer.parseInt(args[0]), PegId.A, PegId.C);
    try (OutputStream out =
        args.length == 2
            ? new FileOutputStream(args[1])
            : new FileOutputStream(FileDescriptor.out)) {
      Notation.SENTENCE.write(solution, out);
    } catch (IOException e) {
      System.err.println("cannot write the output: " + e.getMessage());
      System.exit(1);
    }
  }
}
