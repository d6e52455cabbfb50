package org.hanoi.cli;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hanoi.grade.internal.source.Submission;
import org.hanoi.text.internal.Numbers;

/** The students in a course site's unzipped download, in the order of their names. */
record Download(List<Student> students, Set<String> sites) {
  /** The groups of a site's pattern, joined by "_", are the student. The first that fits counts. */
  private record Layout(String site, Pattern entry) {
    Layout(String site, String entry) {
      this(site, Pattern.compile(entry, Pattern.DOTALL));
    }
  }

  private static final Layout CANVAS =
      new Layout("Canvas", "(.+?)_(?:LATE_|late_)?(\\d+)_(?:\\d+_.+|text\\.html|link\\.html)");

  private static final List<Layout> LAYOUTS =
      List.of(
          new Layout("Moodle", "(.+?_\\d+)_assignsubmission_.*"),
          new Layout(
              "Blackboard", "[^_]+_(?:\\d+_)*(.+?_attempt_\\d{4}(?:-\\d\\d){5})(?:_.+|\\.txt)"),
          new Layout(
              "anonymous Canvas", "(?:LATE_)?(anon_[^_]+)_(?:\\d+_.+|text\\.html|link\\.html)"),
          CANVAS);

  /** {@code outputs} are our own, which may lie in that folder too. */
  static Download of(Path folder, List<Path> outputs) {
    List<Path> entries = entriesOf(folder, outputs);
    // No two of Canvas's files share a number, so lab_7_2026_ann and lab_7_2026_bob are two
    // students.
    Map<String, Long> files =
        entries.stream()
            .filter(Files::isRegularFile)
            .collect(groupingBy(Download::upToTheFileNumber, counting()));
    Map<String, List<Path>> byStudent = new HashMap<>();
    List<Student> students = new ArrayList<>();
    Set<String> sites = new TreeSet<>();
    for (Path entry : entries) {
      String name = entry.getFileName().toString();
      Layout layout =
          LAYOUTS.stream()
              .filter(each -> each.entry.matcher(name).matches())
              .findFirst()
              .orElse(null);
      if (layout == null
          || (layout.equals(CANVAS) && files.getOrDefault(upToTheFileNumber(entry), 1L) > 1)) {
        students.add(new Student(name, () -> new Submission(entry)));
      } else {
        Matcher parts = layout.entry.matcher(name);
        byStudent
            .computeIfAbsent(
                parts.replaceFirst(parts.groupCount() == 1 ? "$1" : "$1_$2"),
                key -> new ArrayList<>())
            .add(entry);
        sites.add(layout.site);
      }
    }
    byStudent.forEach(
        (name, own) -> students.add(new Student(name, () -> new Submission(folder, own))));
    students.sort(Comparator.comparing(Student::name));
    return new Download(students, sites);
  }

  private static String upToTheFileNumber(Path entry) {
    return entry.getFileName().toString().replaceFirst("(_\\d+_\\d+_).*", "$1");
  }

  private static List<Path> entriesOf(Path folder, List<Path> outputs) {
    if (Files.isRegularFile(folder)) {
      throw new IllegalArgumentException("that is a file; if it is the download, unzip it first");
    }
    try (Stream<Path> all = Files.list(folder)) {
      List<Path> entries =
          all.filter(
                  entry ->
                      !entry.getFileName().toString().matches("(?s)\\..*|__MACOSX")
                          && !outputs.contains(Student.realPath(entry)))
              .sorted()
              .toList();
      if (entries.isEmpty()) {
        throw new IllegalArgumentException("that folder is empty");
      }
      return entries;
    } catch (IOException e) {
      throw new IllegalArgumentException(Failures.why(e), e);
    }
  }

  String summary() {
    return "Found "
        + Numbers.count(students.size(), "student")
        + (sites.isEmpty()
            ? ", one for each entry."
            : ", in the layout of " + String.join(" and ", sites) + ".");
  }
}
