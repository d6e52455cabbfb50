package org.hanoi.grade;

import static java.util.stream.Collectors.joining;
import static org.hanoi.PegId.A;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hanoi.Model;
import org.hanoi.Move;
import org.hanoi.text.Notation;

/**
 * Right or wrong moves, as some program might print them between a title and a footer.
 *
 * @param pegNames empty for the default names
 * @param pattern the declared notation, or null
 * @param truth the verdict by the tests' own model of the game, as in "OPTIMAL 7"
 */
record GeneratedAnswer(
    int disks, List<String> pegNames, String pattern, String text, String truth) {
  private static final List<String> TITLES =
      List.of(
          "",
          "",
          "Towers of Hanoi\n",
          "Enter number of disks: ",
          "Enter n: 3\n",
          "3\n",
          "Move 3 disks from A to C\n",
          "Solving from A to C:\n",
          "From A to C:\n",
          "Goal: A -> C\n",
          "Pegs: A, B, C\n",
          "A B C\n",
          "Here is how it goes.\n\n",
          "Start: [3, 2, 1] [] []\n",
          "```\n",
          "Moves:\n",
          "Part A\n",
          "Start -> Finish\n",
          "=========\n",
          "Lab 2 - 2026-12-25 09:15\n",
          "The pegs are numbered 1 to 3 here.\n",
          "We go from A to C with B as the spare.\n",
          "Move the disk from the source peg to the target peg\n",
          "Format: (disk, from, to)\n",
          "n = 3\n",
          "Hi\n",
          "Output:\n",
          "Enter the number of disks: ",
          "Enter the number of disks: 3\n",
          "Enter a number of disks to move: 3\n",
          "How many disks? ",
          "Disks? ",
          "n> ",
          "The moves are:\n");
  private static final List<String> ENDINGS =
      List.of(
          "",
          "",
          "\n",
          "\nDone",
          "\nOK",
          "\nNone",
          "\n7",
          "\nTotal moves: 7",
          "\nAll disks moved from A to C.",
          "\n```",
          "\n3 ms",
          "\nFinal: [] [] [3, 2, 1]",
          "\nThat takes us from A to C as required.",
          "\nTime: 0.01 s",
          "\nPress any key . . .",
          "\nFinished at 09:15:02",
          "\nPeg C: [3, 2, 1]",
          "\nSolved?",
          "\nA: []\nB: []\nC: [3, 2, 1]",
          "\n7 moves",
          "\nMoves: 7",
          "\nDone in 7 steps.",
          "\n2^3 - 1 = 7",
          "\nTotal = 2^n - 1 = 7",
          "\n2**3-1 = 7 moves",
          "\nProcess finished with exit code 0");

  private static final List<List<String>> PEG_NAMES =
      List.of(
          List.of("source", "auxiliary", "destination"),
          List.of("Source", "Spare", "Target"),
          List.of("src", "aux", "dst"),
          List.of("start", "temp", "end"),
          List.of("X", "Y", "Z"),
          List.of("0", "1", "2"));
  private static final List<String> DECLARED =
      List.of(
          "Move disk %d from %F to %T",
          "Move disk %d from peg %F to peg %T.",
          "Mueve el disco %d de %F a %T",
          "%n. %F -> %T",
          "%F -> %T",
          "%F to %T",
          "%F %T",
          "%d,%F,%T");
  private static final List<String> TABLE_HEADERS = List.of("disk from to", "disk source target");
  private static final Pattern PEG_LETTER = Pattern.compile("\\b[ABC]\\b");

  /** Returns an answer in one or two of the usual forms, or in a table. */
  static GeneratedAnswer undeclared(Random random) {
    Answers.Answer answer = Answers.random(4, random);
    String title = pick(TITLES, random);
    if (random.nextInt(10) == 0) {
      String delimiter = pick(List.of(" ", ",", "\t", " | "), random);
      String header = pick(TABLE_HEADERS, random).replace(" ", delimiter);
      List<String> row = List.of(String.join(delimiter, "%d", "%f", "%t"));
      return write(answer, row, null, title + header + "\n", random);
    }
    // Two spellings in turn are like a base case that is worded in its own way.
    List<String> spellings =
        Stream.generate(() -> pick(SpellingsTest.SPELLINGS, random))
            .limit(answer.moves().size() > 3 && random.nextInt(3) == 0 ? 2 : 1)
            .toList();
    return write(answer, spellings, null, title, random);
  }

  static GeneratedAnswer declared(Random random) {
    String spelling = pick(DECLARED, random);
    String pattern =
        spelling
            .replace("%n", "{step}")
            .replace("%d", "{disk}")
            .replace("%F", "{from}")
            .replace("%T", "{to}");
    return write(
        Answers.random(4, random), List.of(spelling), pattern, pick(TITLES, random), random);
  }

  private static GeneratedAnswer write(
      Answers.Answer answer, List<String> spellings, String pattern, String title, Random random) {
    List<String> names = random.nextInt(3) == 0 ? pick(PEG_NAMES, random) : List.of();
    List<Move> moves = answer.moves();
    String text =
        IntStream.range(0, moves.size())
            .mapToObj(i -> line(i + 1, moves.get(i), spellings.get(i % spellings.size()), names))
            .collect(joining("\n", renamed(title, names), renamed(pick(ENDINGS, random), names)));
    String truth = Answers.judge(answer.disks(), asWritten(answer, spellings), true);
    return new GeneratedAnswer(answer.disks(), names, pattern, text, truth);
  }

  private static String line(int step, Move move, String spelling, List<String> names) {
    String line = spelling.replace("%n", Integer.toString(step));
    if (!names.isEmpty()) {
      line =
          line.replaceAll("%[Ff]", names.get(move.from().index()))
              .replaceAll("%[Tt]", names.get(move.to().index()));
    }
    return Answers.spell(List.of(move), renamed(line, names), "");
  }

  private static String renamed(String text, List<String> names) {
    return names.isEmpty()
        ? text
        : PEG_LETTER.matcher(text).replaceAll(peg -> names.get(peg.group().charAt(0) - 'A'));
  }

  /** Returns the moves as the text gives them: where it names no disk, the top one moves. */
  private static List<Move> asWritten(Answers.Answer answer, List<String> spellings) {
    Model model = Model.tower(answer.disks(), A, 3);
    List<Move> moves = new ArrayList<>();
    for (Move move : answer.moves()) {
      boolean named = spellings.get(moves.size() % spellings.size()).contains("%d");
      Move written = named ? move : new Move(model.top(move.from()), move.from(), move.to());
      moves.add(written);
      if (model.objection(written.disk(), written.from(), written.to()).isPresent()) {
        break;
      }
      model.accept(written);
    }
    return moves;
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  Verdict grade() {
    Grader grader = Answers.grader(disks);
    if (pattern != null) {
      grader = grader.withNotation(Notation.ofPattern(pattern));
    }
    if (!pegNames.isEmpty()) {
      grader = grader.withPegNames(pegNames.toArray(String[]::new));
    }
    return grader.grade(text);
  }

  @Override
  public String toString() {
    return "%s disks, pegs %s, pattern %s, %s: %s"
        .formatted(disks, pegNames, pattern, truth, text.replace('\n', '~'));
  }
}
