package org.hanoi.view;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;
import static org.hanoi.view.Templates.escape;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hanoi.Move;
import org.hanoi.PegId;
import org.hanoi.Position;
import org.hanoi.Recursion;
import org.hanoi.Recursion.Frame;
import org.hanoi.text.internal.Numbers;

/**
 * Fills the page's templates. Each different move and frame is written once, as HTML. The script
 * gets only their numbers, so no text of the caller's ever stands in a script.
 */
final class ReplayHtml {
  private static final List<String> SCRIPTS =
      List.of("board.js", "stacks.js", "code.js", "trace.js", "replay.js", "controls.js");
  private static final List<String> STYLES =
      List.of(
          "page.css",
          "board.css",
          "stacks.css",
          "verdict.css",
          "trace.css",
          "player.css",
          "small-screens.css");

  private final Replay replay;
  private final Labels labels;
  private final Map<Move, Integer> moveNumbers = new LinkedHashMap<>();
  private final Map<Frame, Integer> frameNumbers = new LinkedHashMap<>();

  ReplayHtml(Replay replay, Labels labels) {
    this.replay = replay;
    this.labels = labels;
  }

  String render() {
    Position start = replay.start();
    List<Integer> moves = replay.moves().stream().map(move -> number(move, moveNumbers)).toList();
    List<List<Integer>> stacks = replay.recursion().map(this::stackChanges).orElse(List.of());
    String fault = replay.fault(labels).orElse("");
    Stream<Integer> disks = IntStream.rangeClosed(1, start.diskCount()).boxed();
    Map<String, Object> slots =
        new HashMap<>(
            Map.ofEntries(
                entry("title", escape(labels.title())),
                entry("titleLength", Math.max(1, labels.title().length())),
                entry("style", STYLES.stream().map(Templates::load).collect(joining("\n"))),
                entry("reader", "class"),
                // A student's page must not hold the solution, even hidden.
                entry("code", stacks.isEmpty() ? "" : Templates.load("code.html")),
                entry("total", Numbers.grouped(replay.length())),
                entry("ruleLength", Math.max(1, replay.rules(labels).length())),
                entry("script", SCRIPTS.stream().map(Templates::load).collect(joining("\n"))),
                entry("diskCount", start.diskCount()),
                entry("pegCount", start.pegs().size()),
                entry("longestName", labels.pegNames().longest()),
                entry("pegs", Templates.each("peg.html", start.pegs().stream(), this::peg)),
                entry("disks", Templates.each("disk.html", disks, this::disk)),
                entry(
                    "sentences",
                    Templates.each("move.html", moveNumbers.keySet().stream(), this::move)),
                entry(
                    "frames",
                    Templates.each("frame.html", frameNumbers.keySet().stream(), this::frame)),
                entry("fault", escape(fault)),
                entry("ending", fault.isEmpty() ? escape(replay.ending(labels)) : ""),
                entry(
                    "attempt",
                    Templates.each("attempt.html", replay.illegal().stream(), this::attempt)),
                entry("rules", escape(replay.rules(labels))),
                entry("ghosts", ""),
                entry("marks", ""),
                entry("verdict", ""),
                entry("moves", json(moves)),
                entry("stacks", json(stacks))));
    replay
        .report()
        .ifPresent(report -> slots.putAll(new VerdictHtml(report, replay, labels).slots()));
    return Templates.fill(Templates.load("replay.html"), slots);
  }

  /** Returns, for each move, how many frames stay from the move before, and then the new ones. */
  private List<List<Integer>> stackChanges(Recursion recursion) {
    List<List<Integer>> changes = new ArrayList<>();
    List<Frame> before = List.of();
    for (int index = 0; index < replay.moves().size(); index++) {
      List<Frame> stack = recursion.stackAt(index);
      int kept = 0;
      while (kept < before.size() && before.get(kept).equals(stack.get(kept))) {
        kept++;
      }
      List<Integer> change = new ArrayList<>(List.of(kept));
      stack.subList(kept, stack.size()).forEach(frame -> change.add(number(frame, frameNumbers)));
      changes.add(change);
      before = stack;
    }
    return changes;
  }

  private Map<String, ?> peg(PegId peg) {
    return Map.of("name", name(peg));
  }

  private Map<String, ?> disk(int disk) {
    return Map.of(
        "disk",
        disk,
        "number",
        labels.disk(disk),
        "peg",
        replay.start().pegOf(disk).index(),
        "width",
        Disks.width(disk, replay.start().diskCount()),
        "fill",
        Disks.fill(disk),
        "ink",
        Disks.ink(disk));
  }

  private Map<String, ?> move(Move move) {
    return Map.of(
        "disk", move.disk(), "to", move.to().index(), "words", escape(labels.sentence(move)));
  }

  private Map<String, ?> attempt(Replay.Illegal illegal) {
    Move move = illegal.move();
    Position now = replay.end();
    List<Integer> source = now.pegs().contains(move.from()) ? now.disksOn(move.from()) : List.of();
    // A disk that is somewhere else did nothing wrong, so only one on the source is pointed at.
    boolean isOnSource = source.contains(move.disk());
    int way = move.to().compareTo(move.from());
    String words =
        "Tried: Move %s from peg %s to peg %s."
            .formatted(
                source.isEmpty() && move.disk() == 0
                    ? "a disk"
                    : "disk " + labels.disk(move.disk()),
                labels.peg(move.from()),
                labels.peg(move.to()));
    return Map.of(
        "disk", isOnSource ? move.disk() : 0,
        "from", move.from().index(),
        "to", move.to().index(),
        "direction", way == 0 ? "back-again" : way < 0 ? "leftwards" : "rightwards",
        "words", escape(words));
  }

  private Map<String, ?> frame(Frame frame) {
    String doing =
        switch (frame.phase()) {
          case CLEARING -> "clearing the way";
          case MOVING -> "moving disk " + frame.n();
          case RESTACKING -> "restacking";
        };
    return Map.of(
        "n", frame.n(),
        "from", name(frame.from()),
        "to", name(frame.to()),
        "via", name(frame.via()),
        "phase", frame.phase(),
        "doing", doing,
        "fill", Disks.fill(frame.n()));
  }

  private String name(PegId peg) {
    return escape(labels.peg(peg));
  }

  private static <T> int number(T value, Map<T, Integer> numbers) {
    return numbers.computeIfAbsent(value, unused -> numbers.size());
  }

  private static String json(List<?> numbers) {
    return numbers.toString().replace(" ", "");
  }
}
