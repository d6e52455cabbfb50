import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Scanner;
import org.hanoi.Board;
import org.hanoi.ForbiddenMoveException;
import org.hanoi.IllegalMoveException;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Planner;
import org.hanoi.Position;
import org.hanoi.Variant;
import org.hanoi.text.Notation;
import org.hanoi.view.Picture;

/** The game, in a terminal. */
@SuppressWarnings("DefaultPackage") // It runs straight from this file.
public class Play {
  private static final String HELP = "Type two pegs, such as A C, or hint, undo or quit.";

  private final Variant variant;
  private final Position goal;
  private final Planner planner;
  private final Deque<Position> history = new ArrayDeque<>();
  private Position now;

  private Play(String[] args) {
    if (args.length < 1 || args.length > 3 || !args[0].matches("[1-9]|1[0-2]")) {
      throw new IllegalArgumentException("N is 1 to 12 disks");
    }
    int n = Integer.parseInt(args[0]);
    int pegs = args.length > 2 ? Integer.parseInt(args[2]) : 3;
    variant =
        switch (args.length > 1 ? args[1] : "classic") {
          case "classic" -> Variant.classic(pegs);
          case "adjacent" -> Variant.adjacent(pegs);
          case "cyclic" -> Variant.cyclic(pegs);
          default -> throw new IllegalArgumentException("there is no variant " + args[1]);
        };
    now = Position.tower(n, PegId.A, pegs);
    goal = Position.tower(n, PegId.ofIndex(pegs - 1), pegs);
    planner = Planner.to(goal, variant);
  }

  public static void main(String[] args) {
    try {
      new Play(args).run(new Scanner(System.in, StandardCharsets.UTF_8));
    } catch (IllegalArgumentException e) {
      System.err.println("usage: Play N [classic|adjacent|cyclic] [PEGS]: " + e.getMessage());
      System.exit(2);
    }
    if (System.out.checkError()) {
      System.err.println("cannot write the output");
      System.exit(1);
    }
  }

  private void run(Scanner in) {
    String par = "Par is " + planner.distanceFrom(now) + ".";
    System.out.println("Move the tower to peg " + goal.pegOf(1) + ". " + par);
    System.out.println("There are " + variant + ".\n" + HELP);
    draw();
    while (!now.equals(goal) && !System.out.checkError()) {
      System.out.print("move " + (history.size() + 1) + "> ");
      String command = in.hasNextLine() ? in.nextLine().strip().toLowerCase(Locale.ROOT) : "quit";
      switch (command) {
        case "quit" -> {
          System.out.println("\nGoodbye.");
          return;
        }
        case "hint" -> hint();
        case "undo" -> undo();
        default -> move(command.replaceAll("to|[^\\p{L}\\d]", ""));
      }
    }
    System.out.println("Solved! Moves: " + history.size() + ". " + par);
  }

  private void move(String letters) {
    if (!letters.matches("[a-h]{2}")) {
      System.out.println(HELP);
      return;
    }
    try {
      Move move =
          Board.of(now, variant).move(PegId.of(letters.charAt(0)), PegId.of(letters.charAt(1)));
      history.push(now);
      now = now.after(move);
      draw();
    } catch (IllegalMoveException | ForbiddenMoveException e) {
      System.out.println("Illegal: " + e.getMessage() + ".");
    }
  }

  private void hint() {
    Move next = planner.hint(now).orElseThrow();
    System.out.println("Hint: " + Notation.SENTENCE.format(next));
    System.out.println("Moves to go: " + planner.distanceFrom(now) + ".");
  }

  private void undo() {
    if (history.isEmpty()) {
      System.out.println("There is nothing to undo.");
      return;
    }
    now = history.pop();
    draw();
  }

  private void draw() {
    System.out.println("\n" + Picture.of(now).toText());
  }
}
