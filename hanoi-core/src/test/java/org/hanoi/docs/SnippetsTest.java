package org.hanoi.docs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles the Java in the README, docs/ and the Javadoc. A snippet with imports is a whole file.
 */
class SnippetsTest {
  private static final Pattern MARKDOWN = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
  private static final Pattern JAVADOC =
      Pattern.compile("<pre>\\{@code\n(.*?)}</pre>", Pattern.DOTALL);
  private static final String IMPORTS =
      Stream.of(
              "org.hanoi",
              "org.hanoi.grade",
              "org.hanoi.text",
              "org.hanoi.view",
              "java.io",
              "java.math",
              "java.nio.file",
              "java.util",
              "java.util.concurrent")
          .map(name -> "import " + name + ".*;")
          .collect(joining());

  @TempDir Path scratch;

  @TestFactory
  List<DynamicTest> markdown() throws IOException {
    return tests(MARKDOWN, ".md", Path.of("../README.md"), Path.of("../docs"));
  }

  @TestFactory
  List<DynamicTest> javadoc() throws IOException {
    return tests(JAVADOC, ".java", Path.of("src/main/java"));
  }

  private List<DynamicTest> tests(Pattern snippet, String ending, Path... roots)
      throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Path root : roots) {
      try (Stream<Path> files = Files.walk(root)) {
        for (Path file : files.filter(path -> path.toString().endsWith(ending)).toList()) {
          Matcher found = snippet.matcher(Files.readString(file));
          while (found.find()) {
            String code = found.group(1).replaceAll("(?m)^ +\\*", "");
            tests.add(dynamicTest(file.toString(), () -> compile(code)));
          }
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private void compile(String code) throws IOException {
    String source =
        code.startsWith("import")
            ? code
            : IMPORTS + "class Snippet { void run() throws Exception {\n" + code + "\n}}";
    Path file = Files.writeString(scratch.resolve("Snippet.java"), source);
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, "-proc:none", "-encoding", "UTF-8", file.toString());
    assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
  }
}
