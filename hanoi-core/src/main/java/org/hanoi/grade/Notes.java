package org.hanoi.grade;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hanoi.grade.Item.Text;

/** Remarks on how an answer was read. There are only ever a few. */
final class Notes {
  private static final int MOST_OF_A_KIND = 4;

  private final int disks;
  private final List<String> remarks = new ArrayList<>();
  private final List<String> skipped = new ArrayList<>();
  private final Map<Long, Long> lineOfCount = new LinkedHashMap<>();
  private long moreSkipped;

  Notes(int disks) {
    this.disks = disks;
  }

  void add(String remark) {
    remarks.add(remark);
  }

  void skip(Text text) {
    if (skipped.size() < MOST_OF_A_KIND) {
      skipped.add(Excerpt.of(text.tokens()) + " (line " + text.line() + ")");
    } else {
      moreSkipped++;
    }
    Prose.statedCount(text.tokens())
        .ifPresent(
            count -> {
              // A lone number may be the program's input.
              boolean echo = text.tokens().size() == 1 && count == disks;
              if (!echo && lineOfCount.size() < MOST_OF_A_KIND) {
                lineOfCount.putIfAbsent(count, text.line());
              }
            });
  }

  /** Returns the remarks. A stated count can be judged only if all the moves were read. */
  List<String> finish(long moves, boolean allRead) {
    List<String> notes = new ArrayList<>(remarks);
    if (!skipped.isEmpty()) {
      String more = moreSkipped > 0 ? " and " + Wording.count(moreSkipped, "more line") : "";
      notes.add("Skipped " + String.join(", ", skipped) + more + ".");
    }
    lineOfCount.forEach(
        (count, line) -> {
          if (allRead && count != moves) {
            notes.add(
                "Line %s states a count of %s, but the answer has %s."
                    .formatted(line, count, Wording.count(moves, "move")));
          }
        });
    return notes;
  }
}
