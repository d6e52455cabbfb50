import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Scanner;
import org.hanoi.Board;
import org.hanoi.Hanoi;
import org.hanoi.IllegalMoveException;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.text.Notation;
import org.hanoi.view.Picture;

/** The game, in a terminal. */
@SuppressWarnings("DefaultPackage") // It runs straight from this file.
public class Play {
  private static final String HELP = "Type two pegs, such as A C, or hint, undo or quit.";

  private final Board board;
  private final Position goal;
  private final Deque<Move> history = new ArrayDeque<>();

  private Play(int n) {
    board = Board.of(Position.tower(n, PegId.A));
    goal = Position.tower(n, PegId.C);
  }

  public static void main(String[] args) {
    if (args.length != 1 || !args[0].matches("[1-9]|1[0-2]")) {
      System.err.println("usage: Play N, where N is 1 to 12 disks");
      System.exit(2);
    }
    new Play(Integer.parseInt(args[0])).run(new Scanner(System.in, StandardCharsets.UTF_8));
    if (System.out.checkError()) {
      System.err.println("cannot write the output");
      System.exit(1);
    }
  }

  private void run(Scanner in) {
    String par = "Par is " + Hanoi.moveCount(goal.diskCount()) + ".";
    System.out.println("Move the tower to peg C. " + par + "\n" + HELP);
    draw();
    while (!board.position().equals(goal) && !System.out.checkError()) {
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
      history.push(board.move(PegId.of(letters.charAt(0)), PegId.of(letters.charAt(1))));
      draw();
    } catch (IllegalMoveException e) {
      System.out.println("Illegal: " + e.getMessage() + ".");
    }
  }

  private void hint() {
    Move next = Hanoi.hint(board.position(), goal).orElseThrow();
    System.out.println("Hint: " + Notation.SENTENCE.format(next));
    System.out.println("Moves to go: " + Hanoi.shortestPath(board.position(), goal).size() + ".");
  }

  private void undo() {
    if (history.isEmpty()) {
      System.out.println("There is nothing to undo.");
      return;
    }
    Move back = history.pop().reversed();
    board.move(back.from(), back.to());
    draw();
  }

  private void draw() {
    System.out.println("\n" + Picture.of(board.position()).toText());
  }
}
