package org.hanoi;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hanoi.Fault.Reason;

/** The rules again, on plain lists, so that no test asks the library what is legal. */
public final class Model implements MoveSink {
  private final List<List<Integer>> pegs = new ArrayList<>();

  public static Model of(Position start) {
    Model model = new Model();
    start.pegs().forEach(peg -> model.pegs.add(new ArrayList<>(start.disksOn(peg))));
    return model;
  }

  public static Model tower(int disks, PegId peg, int pegCount) {
    Model model = new Model();
    for (int i = 0; i < pegCount; i++) {
      model.pegs.add(new ArrayList<>());
    }
    for (int disk = disks; disk >= 1; disk--) {
      model.pegs.get(peg.index()).add(disk);
    }
    return model;
  }

  public int top(PegId peg) {
    List<Integer> disks = peg.index() < pegs.size() ? pegs.get(peg.index()) : List.of();
    return disks.isEmpty() ? 0 : disks.get(disks.size() - 1);
  }

  public Optional<Reason> objection(int disk, PegId from, PegId to) {
    if (from.index() >= pegs.size() || to.index() >= pegs.size()) {
      return Optional.of(Reason.NO_SUCH_PEG);
    } else if (from == to) {
      return Optional.of(Reason.SAME_PEG);
    } else if (top(from) == 0) {
      return Optional.of(Reason.EMPTY_PEG);
    } else if (top(from) != disk) {
      return Optional.of(Reason.NOT_ON_TOP);
    } else if (top(to) != 0 && top(to) < disk) {
      return Optional.of(Reason.LARGER_ON_SMALLER);
    }
    return Optional.empty();
  }

  @Override
  public void accept(int disk, PegId from, PegId to) {
    Optional<Reason> objection = objection(disk, from, to);
    if (objection.isPresent()) {
      throw new AssertionError(new Move(disk, from, to) + " in " + this + ": " + objection.get());
    }
    List<Integer> source = pegs.get(from.index());
    pegs.get(to.index()).add(source.remove(source.size() - 1));
  }

  public void accept(Move move) {
    accept(move.disk(), move.from(), move.to());
  }

  @Override
  public String toString() {
    return pegs.stream().map(List::toString).collect(joining(" "));
  }
}
