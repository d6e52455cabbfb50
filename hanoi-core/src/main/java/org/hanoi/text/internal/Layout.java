package org.hanoi.text.internal;

/** What a notation puts around its moves. */
public enum Layout {
  LINES("", "", "\n", ""),
  COUNTED_LINES("", "", "\n", ""),
  STATES("", "", "\n", ""),
  JSON("[", ", ", "", "]\n");

  public final String opening;
  public final String betweenMoves;
  public final String afterMove;
  public final String closing;

  Layout(String opening, String betweenMoves, String afterMove, String closing) {
    this.opening = opening;
    this.betweenMoves = betweenMoves;
    this.afterMove = afterMove;
    this.closing = closing;
  }
}
