package org.hanoi.grade.internal.reading.lenient;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.hanoi.grade.internal.reading.lenient.scan.Token;
import org.hanoi.text.internal.Excerpt;
import org.hanoi.text.internal.Numbers;

/** Remarks on how an answer was read. There are only ever a few. */
public final class Notes {
  private static final int MOST_OF_A_KIND = 4;

  private record Skipped(long line, Supplier<String> quote, StatedCount count) {}

  private final List<String> remarks = new ArrayList<>();
  private final List<Skipped> skipped = new ArrayList<>();
  private final Map<Long, Long> lineOfCount = new LinkedHashMap<>();
  private long moreSkipped;

  public void add(String remark) {
    remarks.add(remark);
  }

  public void skip(long line, String text) {
    skip(new Skipped(line, () -> Excerpt.of(text), null));
  }

  void skip(Item.Text text, int disks) {
    StatedCount count = StatedCount.in(text.tokens());
    skip(new Skipped(text.line(), () -> Token.quote(text.tokens()), count));
    // A lone number may be the program's input.
    boolean echo = count != null && text.tokens().size() == 1 && count.moves() == disks;
    if (count != null && !echo && lineOfCount.size() < MOST_OF_A_KIND) {
      lineOfCount.putIfAbsent(count.moves(), text.line());
    }
  }

  private void skip(Skipped text) {
    if (skipped.size() < MOST_OF_A_KIND) {
      skipped.add(text);
    } else {
      moreSkipped++;
    }
  }

  /** Returns the remarks. A stated count can be judged only if all the moves were read. */
  public List<String> finish(long moves, boolean allRead) {
    List<String> notes = new ArrayList<>(remarks);
    String listed =
        skipped.stream()
            .filter(
                text ->
                    text.count == null
                        || !text.count.isAllItSays()
                        || (allRead && text.count.moves() != moves))
            .map(text -> text.quote.get() + " (line " + text.line + ")")
            .collect(joining(", "));
    String more =
        moreSkipped == 0
            ? ""
            : (listed.isEmpty() ? "" : " and ") + Numbers.count(moreSkipped, "more line");
    if (!(listed + more).isEmpty()) {
      notes.add("Skipped " + listed + more + ".");
    }
    lineOfCount.forEach(
        (count, line) -> {
          if (allRead && count != moves) {
            notes.add(
                "Line %s states a count of %s, but the answer has %s."
                    .formatted(line, count, Numbers.count(moves, "move")));
          }
        });
    return notes;
  }
}
