import java.math.BigInteger;
import java.util.Locale;
import org.hanoi.Hanoi;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.Solution;

/** Shows how fast the moves grow, and how far the monks of the legend have come. */
@SuppressWarnings("DefaultPackage") // It runs straight from this file.
public class Legend {
  private static final int MOVES_PER_MARK = 16;
  private static final double SECONDS_PER_YEAR = 365.25 * 24 * 60 * 60;
  private static final long BILLION = 1_000_000_000;

  public static void main(String[] args) {
    if (args.length > 0) {
      System.err.println("usage: Legend, with no arguments");
      System.exit(2);
    }
    print("disks  moves  (one # for every %d or part of them)", MOVES_PER_MARK);
    for (int n = 1; n <= 10; n++) {
      int moves = Hanoi.moveCount(n).intValueExact();
      print("%5d %6d  %s", n, moves, "#".repeat((moves - 1) / MOVES_PER_MARK + 1));
    }

    Solution legend = Hanoi.solution(64, PegId.A, PegId.C);
    BigInteger moves = legend.size();
    double years = moves.doubleValue() / SECONDS_PER_YEAR;
    print("%n64 disks take %s moves.", moves);
    print("At one move a second, that is about %.0f billion years.", years / BILLION);

    print("%nAfter a billion seconds (%.0f years), bottom first:", BILLION / SECONDS_PER_YEAR);
    Position position = legend.positionAfter(BILLION);
    for (PegId peg : position.pegs()) {
      print("%s %s", peg, position.disksOn(peg));
    }
    if (System.out.checkError()) {
      System.err.println("cannot write the output");
      System.exit(1);
    }
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
