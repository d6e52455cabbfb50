package org.hanoi.grade;

/**
 * Counts the text that is not moves, so that endless input ends. Each move played pays for about a
 * line. Padding, text after a fault and lists that a later one replaces are not paid for.
 */
final class TextBudget {
  private static final long LIMIT = 16 << 20;

  /** Setting up a game for a list costs as much as reading this many characters. */
  private static final int LIST_COST = 1024;

  private final long allowance;
  private long unpaid;
  private long paid;

  TextBudget(Puzzle puzzle, PegNames names) {
    int longestName = names.shown().stream().mapToInt(String::length).max().orElseThrow();
    allowance = 128 + 6L * puzzle.disks() + 2L * longestName; // a state lists every disk
  }

  void read(int characters, long movesPlayed) {
    unpaid += characters;
    long payment = Math.min(unpaid, allowance * movesPlayed);
    unpaid -= payment;
    paid += payment;
  }

  void listOpened() {
    unpaid += LIST_COST;
  }

  void answerReplaced() {
    unpaid += paid;
    paid = 0;
  }

  boolean isSpent() {
    return unpaid > LIMIT;
  }
}
