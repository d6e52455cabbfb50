package org.hanoi.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.hanoi.grade.Diagnosis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs the code in docs/autograding.md against good and bad submissions. */
class AutograderTest {
  @TempDir Path folder;

  private static String snippet(String className) throws IOException {
    return Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
        .matcher(Files.readString(Path.of("../docs/autograding.md")))
        .results()
        .map(found -> found.group(1))
        .filter(code -> code.contains("class " + className))
        .findFirst()
        .orElseThrow();
  }

  private URLClassLoader compile(String source) throws IOException {
    Path file = Files.writeString(folder.resolve("Snippet.java"), source);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", file.toString()))
        .isZero();
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
  }

  private List<String> failures(String source) throws Exception {
    try (URLClassLoader loader = compile(source)) {
      SummaryGeneratingListener listener = new SummaryGeneratingListener();
      LauncherFactory.create()
          .execute(
              LauncherDiscoveryRequestBuilder.request()
                  .selectors(
                      DiscoverySelectors.selectClass(loader.loadClass("HanoiAssignmentTest")))
                  .build(),
              listener);
      assertThat(listener.getSummary().getTestsStartedCount()).isEqualTo(2);
      return listener.getSummary().getFailures().stream()
          .map(failure -> failure.getException().toString())
          .toList();
    }
  }

  @Test
  void aRightSolverPasses() throws Exception {
    assertThat(failures(snippet("HanoiAssignmentTest"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Hanoi.solve(n, a, c, b, s);                                             | from, via, to | wrong peg
          Hanoi.solve(n, a, b, c, s); throw new IllegalStateException("mine");    | mine          | mine
          while (true) { s.accept(1, a, b); s.accept(1, b, a); }                  | endless       | limit
          """)
  void aWrongSolverFailsBothTests(String body, String diagnosis, String verdict) throws Exception {
    assertThat(
            failures(
                snippet("HanoiAssignmentTest")
                    .replace("Hanoi::solve", "(n, a, b, c, s) -> {" + body + "}")))
        .hasSize(2)
        .anyMatch(failure -> failure.contains(diagnosis))
        .anyMatch(failure -> failure.contains(verdict));
  }

  @Test
  void aLoopThatIgnoresInterruptsTimesOut() throws Exception {
    String spinning =
        "(n, a, b, c, s) -> { while (System.getProperty(\"hanoi.spin\") != null) {} }";
    System.setProperty("hanoi.spin", "");
    try {
      assertThat(
              failures(
                  snippet("HanoiAssignmentTest")
                      .replace("Hanoi::solve", spinning)
                      .replace("value = 10", "value = 1")))
          .hasSize(2)
          .allMatch(failure -> failure.contains("timed out"));
    } finally {
      System.clearProperty("hanoi.spin");
    }
  }

  @ParameterizedTest
  @CsvSource({"'via, to, from, out', []", "'to, via, from, out', [SECOND_CALL]"})
  void everyAdapterGivesTheDiagnosis(String secondCall, String parts) throws Exception {
    try (URLClassLoader loader =
        compile(
            snippet("Adapters") + SnippetsTest.STUDENT.replace("via, to, from, out", secondCall))) {
      Constructor<?> constructor = loader.loadClass("Adapters").getDeclaredConstructor();
      constructor.setAccessible(true);
      Object adapters = constructor.newInstance();
      assertThat(adapters.getClass().getDeclaredFields()).hasSize(3);
      for (Field field : adapters.getClass().getDeclaredFields()) {
        field.setAccessible(true);
        Diagnosis diagnosis = (Diagnosis) field.get(adapters);
        assertThat(diagnosis.faultyParts()).as("%s", diagnosis).hasToString(parts);
        assertThat(diagnosis.passed()).isEqualTo(parts.equals("[]"));
      }
    }
  }
}
