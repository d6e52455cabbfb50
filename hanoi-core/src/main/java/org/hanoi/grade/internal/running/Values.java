package org.hanoi.grade.internal.running;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Stack;
import java.util.StringJoiner;
import java.util.Vector;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hanoi.Peg;
import org.hanoi.grade.internal.running.Loop.Kind;
import org.hanoi.grade.internal.running.Loop.Variable;

/** Writes a value as a short text. It reads fields, and runs no method of the student's. */
public final class Values {
  /** In place of whatever is past the bounds, or of no kind that we can read. */
  public static final String CUT = "...";

  private static final int DEEPEST = 8;
  private static final int MOST_PARTS = 100;
  private static final int MOST_ELEMENTS = 12;
  private static final int LONGEST_TEXT = 40;

  /** A short array inside a list may be a frame, where a 0 at the end is a value like any other. */
  private static final int LONGEST_FRAME = 8;

  /**
   * Not the views, such as Collections$UnmodifiableList, which may hand over to the student's code.
   */
  private static final Pattern PLAIN_JDK =
      Pattern.compile("java\\.[\\w.]+|java\\.util\\.(Arrays|ImmutableCollections)\\$.*");

  private static final Set<Class<?>> OWN_STORAGE =
      Set.of(ArrayDeque.class, ArrayList.class, LinkedList.class, Vector.class);

  private static final List<Object> ZEROS = List.of(0, 0L, (short) 0, (byte) 0, '\0', false);

  private final Set<Kind> kinds = new LinkedHashSet<>();
  private final Set<Object> around = Collections.newSetFromMap(new IdentityHashMap<>());
  private int parts;

  private Values() {}

  /** Leaves out those that cannot be read at all. */
  static List<Variable> of(Map<String, Object> variables) {
    List<Variable> all = new ArrayList<>();
    variables.forEach(
        (name, value) -> {
          Values writer = new Values();
          all.add(new Variable(name, writer.text(value), List.copyOf(writer.kinds)));
        });
    return all.stream().filter(variable -> !variable.value().equals(CUT)).toList();
  }

  private String text(Object value) {
    if (++parts > MOST_PARTS || around.size() > DEEPEST || !around.add(value)) {
      return CUT;
    }
    String text =
        value == null
            ? "null"
            : describe(value, PLAIN_JDK.matcher(value.getClass().getName()).matches());
    around.remove(value);
    return text;
  }

  private String describe(Object value, boolean isPlain) {
    if (value instanceof Enum<?> constant) {
      return constant.name();
    } else if (value.getClass().isArray()) {
      return list("[", usedPartOf(value), "]");
    } else if (value.getClass().getClassLoader() instanceof FreshClasses
        && !value.getClass().isHidden()) {
      Map<String, Object> fields = Fields.of(value);
      List<Object> contents = new ArrayList<>(fields.values());
      List<String> names = new ArrayList<>(fields.keySet());
      if (value instanceof Collection<?> all && leavesItsElementsToTheJdk(all)) {
        if (fields.isEmpty()) {
          return list("[", elementsOf(all), "]");
        }
        contents.add(elementsOf(all));
        names.add("its elements");
      }
      kinds.add(new Kind(value.getClass().getSimpleName(), names));
      return contents.isEmpty() ? CUT : list("(", contents, ")");
    } else if (isPlain && value instanceof Collection<?> all) {
      return list("[", elementsOf(all), "]");
    } else if (isPlain && value instanceof Map<?, ?> map) {
      String entries =
          map.entrySet().stream()
              .limit(MOST_ELEMENTS)
              .map(entry -> text(entry.getKey()) + "=" + text(entry.getValue()))
              .collect(joining(", "));
      return "{" + entries + (map.size() > MOST_ELEMENTS ? ", " + CUT : "") + "}";
    } else if (isPlain
        && (value instanceof Number
            || value instanceof Character
            || value instanceof Boolean
            || value instanceof String)) {
      String text = value.toString();
      return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + CUT : text;
    }
    return value instanceof Peg peg ? text(peg.disks()) : CUT;
  }

  private List<?> elementsOf(Collection<?> all) {
    if (all instanceof Stack<?> || all instanceof Deque<?>) {
      kinds.add(all instanceof Stack<?> ? Kind.STACK : Kind.DEQUE);
    }
    return Arrays.asList(all.toArray());
  }

  /** As "class Peg extends Stack" does. An AbstractList would call the student's get. */
  private static boolean leavesItsElementsToTheJdk(Collection<?> all) {
    return Stream.of(all.getClass().getMethods())
        .filter(method -> method.getName().equals("toArray") && method.getParameterCount() == 0)
        .allMatch(method -> OWN_STORAGE.contains(method.getDeclaringClass()));
  }

  /** A long list keeps both ends, as either may be the top of a stack. */
  private String list(String opening, List<?> all, String closing) {
    StringJoiner texts = new StringJoiner(", ", opening, closing);
    for (int i = 0; i < all.size() && parts <= MOST_PARTS; i++) {
      boolean skips = i == MOST_ELEMENTS / 2 && all.size() > MOST_ELEMENTS;
      texts.add(skips ? CUT : text(all.get(i)));
      i = skips ? all.size() - MOST_ELEMENTS / 2 : i;
    }
    return texts.toString();
  }

  private List<Object> usedPartOf(Object array) {
    int length = Array.getLength(array);
    boolean isInAList =
        around.stream()
            .filter(each -> each instanceof Collection<?> || each instanceof Object[])
            .anyMatch(each -> !array.equals(each));
    boolean keepsZeros = length <= LONGEST_FRAME && (isInAList || array instanceof Object[]);
    while (length > 0
        && (keepsZeros
            ? Array.get(array, length - 1) == null
            : isUnused(Array.get(array, length - 1)))) {
      length--;
      if (Array.get(array, length) != null) {
        kinds.add(Kind.WITHOUT_ITS_ZEROS);
      }
    }
    return IntStream.range(0, length).mapToObj(i -> Array.get(array, i)).toList();
  }

  private static boolean isUnused(Object slot) {
    return slot == null
        || ZEROS.stream().anyMatch(zero -> zero.equals(slot))
        || (slot instanceof int[] row && IntStream.of(row).allMatch(cell -> cell == 0));
  }
}
