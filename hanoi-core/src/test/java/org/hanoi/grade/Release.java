package org.hanoi.grade;

import static org.hanoi.PegId.A;
import static org.hanoi.PegId.C;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.hanoi.Position;

/** The grader of the last release, whose jar -Dreleased names. */
final class Release implements AutoCloseable {
  private final URLClassLoader jar;

  Release() throws IOException {
    Path file = Path.of(System.getProperty("released")).toRealPath();
    jar = new URLClassLoader(new URL[] {file.toUri().toURL()}, null);
  }

  /** Returns the outcome and the number of legal moves, as in "OPTIMAL 7". */
  String grade(GeneratedAnswer answer) throws ReflectiveOperationException {
    Class<?> position = jar.loadClass("org.hanoi.Position");
    Class<?> type = jar.loadClass("org.hanoi.grade.Grader");
    Method parse = position.getMethod("parse", String.class);
    Object grader =
        type.getMethod("of", position, position)
            .invoke(
                null,
                parse.invoke(null, Position.tower(answer.disks(), A).toString()),
                parse.invoke(null, Position.tower(answer.disks(), C).toString()));
    if (answer.pattern() != null) {
      Class<?> notation = jar.loadClass("org.hanoi.text.Notation");
      Object declared =
          notation.getMethod("ofPattern", String.class).invoke(null, answer.pattern());
      grader = type.getMethod("withNotation", notation).invoke(grader, declared);
    }
    if (!answer.pegNames().isEmpty()) {
      Object names = answer.pegNames().toArray(String[]::new);
      grader = type.getMethod("withPegNames", String[].class).invoke(grader, names);
    }
    Object verdict = type.getMethod("grade", CharSequence.class).invoke(grader, answer.text());
    return verdict.getClass().getMethod("outcome").invoke(verdict)
        + " "
        + verdict.getClass().getMethod("legalMoves").invoke(verdict);
  }

  @Override
  public void close() throws IOException {
    jar.close();
  }
}
