package org.hanoi.grade.internal.source;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.hanoi.grade.Diagnosis;
import org.hanoi.grade.SubmissionException;
import org.hanoi.text.internal.Peephole;

/**
 * What one student handed in.
 *
 * @param path a file, a folder or a zip
 * @param entries if there are any, only these files and folders in that folder are the student's
 */
public record Submission(Path path, List<Path> entries) {
  /** Checks one, for the command line. */
  public interface Check {
    Diagnosis of(Submission submission) throws IOException, SubmissionException;
  }

  public static final Peephole<Check> CHECK_OF_ASSIGNMENT = new Peephole<>();

  public Submission(Path path) {
    this(path, List.of());
  }
}
