package org.hanoi.grade.internal.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.Map;
import java.util.TreeMap;

/** Code to put into one file. It holds no line end, so every line keeps its number. */
final class Insertions {
  private final Map<Long, String> byPosition = new TreeMap<>();
  private final CompilationUnitTree file;
  private final SourcePositions positions;

  Insertions(CompilationUnitTree file, SourcePositions positions) {
    this.file = file;
    this.positions = positions;
  }

  long start(Tree tree) {
    return positions.getStartPosition(file, tree);
  }

  long end(Tree tree) {
    return positions.getEndPosition(file, tree);
  }

  /** What is added at one position keeps its order. */
  void add(long position, String code) {
    byPosition.merge(position, code, String::concat);
  }

  String into(String text) {
    StringBuilder all = new StringBuilder();
    int copied = 0;
    for (Map.Entry<Long, String> insertion : byPosition.entrySet()) {
      all.append(text, copied, insertion.getKey().intValue()).append(insertion.getValue());
      copied = insertion.getKey().intValue();
    }
    return all.append(text, copied, text.length()).toString();
  }
}
