package org.hanoi.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the Java in the README, docs/ and the Javadoc. */
class SnippetsTest {
  @TempDir Path scratch;

  @TestFactory
  List<DynamicTest> markdown() throws IOException {
    return tests(".md", Path.of("../README.md"), Path.of("../docs"));
  }

  @TestFactory
  List<DynamicTest> javadoc() throws IOException {
    return tests(".java", Path.of("src/main/java"));
  }

  private List<DynamicTest> tests(String ending, Path... roots) throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Path root : roots) {
      try (Stream<Path> files = Files.walk(root)) {
        for (Path file : files.filter(path -> path.toString().endsWith(ending)).toList()) {
          for (String code : Snippets.in(file)) {
            tests.add(dynamicTest(file.toString(), () -> Snippets.compile(code, scratch)));
          }
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }
}
