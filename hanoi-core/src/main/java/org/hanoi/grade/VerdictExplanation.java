package org.hanoi.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.hanoi.grade.Verdict.Mistake;
import org.hanoi.grade.Verdict.Problem;
import org.hanoi.grade.Verdict.WastedMove;
import org.hanoi.grade.internal.Puzzle;
import org.hanoi.grade.internal.Wording;
import org.hanoi.text.internal.Numbers;

/** Puts a verdict into sentences, the most important first. */
record VerdictExplanation(
    Verdict verdict, Puzzle puzzle, Wording wording, String cause, boolean cutOff) {
  String text() {
    List<String> sentences = new ArrayList<>();
    Set<Mistake> mistakes = verdict.mistakes();
    if (mistakes.contains(Mistake.TOWER_ON_WRONG_PEG)) {
      sentences.add(
          "The tower is on the wrong peg: %s instead of %s."
              .formatted(
                  wording.peg(verdict.position().towerPeg().orElseThrow()),
                  wording.peg(puzzle.goal().towerPeg().orElseThrow())));
    }
    if (mistakes.contains(Mistake.TARGET_AND_SPARE_SWAPPED)) {
      sentences.add("Target and spare are swapped; check the order of the arguments.");
    }
    sentences.add(verdict.problem().map(this::problem).orElseGet(this::ending));
    verdict.firstWastedMove().map(this::waste).ifPresent(sentences::add);
    if (verdict.outcome() != Verdict.Outcome.UNREADABLE) {
      verdict
          .movesStillNeeded()
          .filter(moves -> moves.signum() > 0)
          .ifPresent(
              moves ->
                  sentences.add("The goal is still " + Numbers.count(moves, "move") + " away."));
    }
    sentences.addAll(verdict.notes());
    return String.join(" ", sentences);
  }

  private String ending() {
    String moves = Numbers.count(verdict.legalMoves(), "move");
    if (verdict.isSolved()) {
      return "Solved in " + moves + "; " + optimum() + ".";
    }
    return "Not solved: the answer %s with %s after %s; %s."
        .formatted(
            cutOff ? "breaks off in the middle of a move," : "ends",
            wording.position(verdict.position()),
            moves,
            optimum());
  }

  private String problem(Problem problem) {
    String line =
        problem.line().isPresent() ? "line " + Numbers.grouped(problem.line().getAsLong()) : "";
    String move = Numbers.grouped(problem.moveNumber()) + (line.isEmpty() ? "" : " (" + line + ")");
    String opening =
        switch (problem.kind()) {
          case ILLEGAL_MOVE -> "Move " + move + " is illegal";
          case MOVE_LIMIT -> "Stopped at move " + move;
          default -> "Cannot read " + (line.isEmpty() ? "the answer" : line);
        };
    String sentence = opening + ": " + cause + ".";
    if (problem.kind() == Problem.Kind.NO_MOVES) {
      return sentence;
    }
    return "%s The position was %s after %s; %s."
        .formatted(
            sentence,
            wording.position(verdict.position()),
            Numbers.count(verdict.legalMoves(), "legal move"),
            optimum());
  }

  private String optimum() {
    return (puzzle.isOptimumProved() ? "the optimum is " : "the best known is ")
        + Numbers.grouped(verdict.optimum());
  }

  private String waste(WastedMove wasted) {
    return "The first wasted move was move %s (%s); %s."
        .formatted(
            Numbers.grouped(wasted.moveNumber()),
            wording.move(wasted.made()),
            wasted
                .better()
                .map(better -> "better was " + wording.move(better))
                .orElse("the goal was already reached"));
  }
}
