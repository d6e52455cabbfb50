package org.hanoi.grade.internal.source;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A method, in words that its source and its compiled class agree on.
 *
 * @param owner its class, as "lab.Hanoi.Solver"; "" for a local or anonymous one
 * @param types of its parameters, as "int" or "String[]"
 */
public record DeclaredMethod(String owner, String name, List<String> types) {
  public static DeclaredMethod of(Method method) {
    return new DeclaredMethod(
        Objects.toString(method.getDeclaringClass().getCanonicalName(), ""),
        method.getName(),
        typesOf(method));
  }

  public static List<String> typesOf(Executable code) {
    return Stream.of(code.getParameterTypes()).map(Class::getSimpleName).toList();
  }

  @Override
  public String toString() {
    return (owner.isEmpty() ? "" : owner + ".") + name + "(" + String.join(", ", types) + ")";
  }
}
