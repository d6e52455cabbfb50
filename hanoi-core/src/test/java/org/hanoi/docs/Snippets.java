package org.hanoi.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Finds the Java in Markdown and Javadoc, and compiles it. */
final class Snippets {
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
              "java.util.concurrent",
              "java.util.stream")
          .map(name -> "import " + name + ".*;")
          .collect(joining());

  private Snippets() {}

  static List<String> in(Path file) throws IOException {
    return (file.toString().endsWith(".md") ? MARKDOWN : JAVADOC)
        .matcher(Files.readString(file).replace("\r\n", "\n"))
        .results()
        .map(found -> found.group(1).replaceAll("(?m)^ +\\*", ""))
        .toList();
  }

  /** Compiles a whole file, which has imports, or else puts the code into a class "Snippet". */
  static void compile(String code, Path folder) throws IOException {
    String members =
        code.startsWith("static") ? code : "void run() throws Exception {" + code + "}";
    String source =
        code.startsWith("import")
            ? code
            : IMPORTS + (code.startsWith("class") ? code : "class Snippet {" + members + "}");
    Path file = Files.writeString(folder.resolve("Snippet.java"), source);
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, "-proc:none", "-encoding", "UTF-8", file.toString());
    assertThat(status).as(errors.toString(UTF_8)).isZero();
  }
}
