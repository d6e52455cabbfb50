package org.hanoi.text;

/** What a notation puts around its moves. */
enum Layout {
  LINES("", "", "\n", ""),
  COUNTED_LINES("", "", "\n", ""),
  STATES("", "", "\n", ""),
  JSON("[", ", ", "", "]\n");

  final String opening;
  final String betweenMoves;
  final String afterMove;
  final String closing;

  Layout(String opening, String betweenMoves, String afterMove, String closing) {
    this.opening = opening;
    this.betweenMoves = betweenMoves;
    this.afterMove = afterMove;
    this.closing = closing;
  }
}
