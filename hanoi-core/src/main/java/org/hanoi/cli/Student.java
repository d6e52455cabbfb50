package org.hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hanoi.grade.internal.source.Submission;

/**
 * One row of the results.
 *
 * @param name as it stands in the row
 * @param work makes the paths only when asked, as a name from the command line may be no path
 */
record Student(String name, Supplier<Submission> work) {
  static Student ofOperand(String path) {
    return new Student(path, () -> new Submission(Path.of(path)));
  }

  /** Returns the same path however the student's work is reached. */
  Path identity() {
    Submission submission = work.get();
    Path path = realPath(submission.path());
    return submission.entries().isEmpty() ? path : path.resolve(URLEncoder.encode(name, UTF_8));
  }

  boolean handedIn(Path file) {
    try {
      Submission submission = work.get();
      return Stream.concat(Stream.of(submission.path()), submission.entries().stream())
          .map(Student::realPath)
          .anyMatch(realPath(file)::equals);
    } catch (InvalidPathException e) {
      return false;
    }
  }

  static Path realPath(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException notThere) {
      return path.toAbsolutePath().normalize();
    }
  }
}
