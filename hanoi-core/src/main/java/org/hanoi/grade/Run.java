package org.hanoi.grade;

import java.util.ArrayList;
import java.util.List;
import org.hanoi.Hanoi;
import org.hanoi.Move;
import org.hanoi.MoveSink;
import org.hanoi.PegId;
import org.hanoi.Solver;

/**
 * What a solver did for one tower.
 *
 * @param thrown what it threw, in words, if that is how it ended
 */
record Run(Arguments arguments, List<Move> moves, Ending ending, String thrown) {
  /** Several times what the tallest tower needs, and too few to fill a call stack. */
  static final int MOST_MOVES = 1_100;

  enum Ending {
    RETURNED,
    OVERFLOWED,
    ENDLESS,
    NULL_PEG,
    THREW
  }

  /** The arguments of one call. */
  record Arguments(int n, PegId from, PegId to, PegId via) {
    List<Move> rightMoves() {
      return Hanoi.solution(n, from, to).stream().toList();
    }
  }

  /** Records a solver's moves, legal or not. With {@code namesDisks} false, every disk is 0. */
  static Run of(Solver solver, Arguments arguments, boolean namesDisks) {
    Recorder recorder = new Recorder(namesDisks);
    Ending ending = Ending.RETURNED;
    String thrown = "";
    try {
      solver.solve(arguments.n, arguments.from, arguments.to, arguments.via, recorder);
    } catch (StackOverflowError e) {
      ending = Ending.OVERFLOWED;
    } catch (Throwable e) { // a student's code can throw anything
      ending = Ending.THREW;
      thrown = e.toString();
    }
    return new Run(
        arguments,
        recorder.moves,
        recorder.stoppedFor == null ? ending : recorder.stoppedFor,
        thrown);
  }

  /** Returns how many moves are right before the first that is not. */
  int rightAtFirst(boolean namesDisks) {
    List<Move> right = arguments.rightMoves();
    int same = 0;
    while (same < Math.min(right.size(), moves.size())
        && moves.get(same).equals(namesDisks ? right.get(same) : withoutDisk(right.get(same)))) {
      same++;
    }
    return same;
  }

  boolean isRight(boolean namesDisks) {
    return ending == Ending.RETURNED
        && moves.size() == (1 << arguments.n) - 1
        && rightAtFirst(namesDisks) == moves.size();
  }

  boolean neverEnds() {
    return ending == Ending.OVERFLOWED || ending == Ending.ENDLESS;
  }

  static Move withoutDisk(Move move) {
    return new Move(0, move.from(), move.to());
  }

  private static final class Recorder implements MoveSink {
    private final List<Move> moves = new ArrayList<>();
    private final boolean namesDisks;
    private Ending stoppedFor;

    Recorder(boolean namesDisks) {
      this.namesDisks = namesDisks;
    }

    @Override
    public void accept(int disk, PegId from, PegId to) {
      if (stoppedFor == null && (from == null || to == null || moves.size() > MOST_MOVES)) {
        stoppedFor = from == null || to == null ? Ending.NULL_PEG : Ending.ENDLESS;
      }
      if (stoppedFor != null) {
        throw new Stop();
      }
      moves.add(new Move(namesDisks ? disk : 0, from, to));
    }
  }

  /** An error, so that it passes a student's {@code catch (Exception e)}. */
  private static final class Stop extends Error {
    private static final long serialVersionUID = 1L;

    Stop() {
      super("the diagnosis has seen enough", null, false, false);
    }
  }
}
