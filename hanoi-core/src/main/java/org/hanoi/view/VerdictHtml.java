package org.hanoi.view;

import static java.util.stream.Collectors.joining;
import static org.hanoi.view.Templates.escape;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hanoi.Position;
import org.hanoi.grade.Verdict;
import org.hanoi.grade.internal.Setting;
import org.hanoi.text.internal.Numbers;

/** Fills the slots that only the page of a graded answer has. */
record VerdictHtml(Verdict verdict, Setting setting, Labels labels, int movesShown) {
  Map<String, Object> slots() {
    String panel =
        Templates.fill(
            Templates.load("verdict.html"),
            Map.of(
                "outcome",
                verdict.outcome(),
                "goal",
                escape(goal()),
                "explanation",
                escape(verdict.explanation())));
    boolean good = verdict.isSolved() && !isCut();
    return Map.of(
        "verdict",
        panel,
        "ghosts",
        ghosts(),
        "marks",
        marks(),
        "fault",
        good ? "" : escape(ending()),
        "ending",
        good ? "Solved in " + Numbers.count(movesShown, "move") + "." : "");
  }

  private boolean isCut() {
    return verdict.legalMoves() > movesShown;
  }

  private String goal() {
    Position goal = setting.goal();
    String where =
        goal.towerPeg()
            .map(peg -> "every disk on peg " + labels.peg(peg))
            .orElseGet(
                () ->
                    goal.pegs().stream()
                        .map(
                            peg ->
                                labels.peg(peg)
                                    + " "
                                    + goal.disksOn(peg).stream().map(labels::disk).toList())
                        .collect(joining(", ")));
    return "The goal, drawn dashed: " + where + ".";
  }

  private String ending() {
    if (isCut()) {
      return "The replay is cut here, at its limit of %s. The answer has %s."
          .formatted(
              Numbers.count(movesShown, "move"), Numbers.count(verdict.legalMoves(), "legal move"));
    }
    String next = "Move " + (movesShown + 1);
    return switch (verdict.outcome()) {
      case ILLEGAL -> next + " is illegal: " + verdict.problem().orElseThrow().cause() + ".";
      case UNREADABLE -> "The answer cannot be read from here on.";
      default ->
          verdict.problem().isPresent()
              ? "The answer was stopped here, at the move limit."
              : "Not solved: the answer ends here.";
    };
  }

  private String ghosts() {
    Position goal = setting.goal();
    return Templates.each(
        "ghost.html",
        IntStream.rangeClosed(1, goal.diskCount()).boxed(),
        disk ->
            Map.of(
                "width",
                Disks.width(disk, goal.diskCount()),
                "peg",
                goal.pegOf(disk).index(),
                "level",
                goal.disksOn(goal.pegOf(disk)).indexOf(disk)));
  }

  private String marks() {
    List<Map<String, ?>> marks = new ArrayList<>();
    verdict
        .firstWastedMove()
        .filter(wasted -> wasted.moveNumber() <= movesShown)
        .ifPresent(
            wasted ->
                marks.add(
                    mark(
                        "wasted",
                        wasted.moveNumber(),
                        wasted.made().disk(),
                        "First wasted move: move " + wasted.moveNumber())));
    if (verdict.problem().isPresent() && !isCut()) {
      // Only an illegal move is kept after the legal ones. Disk 0 is none.
      int disk = verdict.moves().size() > movesShown ? verdict.moves().get(movesShown).disk() : 0;
      marks.add(mark("fault", movesShown, disk, "The fault: move " + (movesShown + 1)));
    }
    return Templates.each("mark.html", marks.stream(), mark -> mark);
  }

  private static Map<String, ?> mark(String kind, long made, int disk, String words) {
    return Map.of("kind", kind, "made", made, "disk", disk, "words", words);
  }
}
