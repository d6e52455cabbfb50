package org.hanoi.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line with placeholders. It is split once, so a peg name can never become a placeholder. */
final class MovePattern {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\s*[\\p{L}\\p{N}_]*\\s*}");

  private enum Field {
    DISK,
    FROM,
    TO
  }

  private record Piece(String before, Field field) {}

  private final List<Piece> pieces;
  private final String rest;

  private MovePattern(List<Piece> pieces, String rest) {
    this.pieces = pieces;
    this.rest = rest;
  }

  static MovePattern of(String line) {
    List<Piece> pieces = new ArrayList<>();
    Matcher placeholder = PLACEHOLDER.matcher(line);
    int done = 0;
    while (placeholder.find()) {
      pieces.add(new Piece(line.substring(done, placeholder.start()), field(placeholder.group())));
      done = placeholder.end();
    }
    if (pieces.isEmpty()) {
      throw new IllegalArgumentException(
          "line must hold {disk}, {from} or {to}, but was \"" + line + "\"");
    }
    return new MovePattern(List.copyOf(pieces), line.substring(done));
  }

  private static Field field(String placeholder) {
    return switch (placeholder) {
      case "{disk}" -> Field.DISK;
      case "{from}" -> Field.FROM;
      case "{to}" -> Field.TO;
      default ->
          throw new IllegalArgumentException(
              "line has the unknown placeholder " + placeholder + "; use {disk}, {from} or {to}");
    };
  }

  String fill(int disk, String from, String to) {
    StringBuilder text = new StringBuilder(64);
    for (Piece piece : pieces) {
      text.append(piece.before);
      switch (piece.field) {
        case DISK -> text.append(disk);
        case FROM -> text.append(from);
        case TO -> text.append(to);
      }
    }
    return text.append(rest).toString();
  }
}
