package org.hanoi.benchmarks.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.hanoi.Solver;

/** The user's source files, compiled into a temporary folder that JMH's forks can see. */
public final class OwnCode {
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)");

  private static final String HOW_TO_BE_A_SOLVER =
      """
      .
      To race a lab's method, give it PegId for its pegs, and let it tell a sink in place of printing:

      import org.hanoi.*;

      public class MySolver implements Solver {
        public void solve(int n, PegId from, PegId to, PegId via, MoveSink sink) {
          if (n == 1) { // as RECURSIVE does; n == 0 would double the calls
            sink.accept(1, from, to);
            return;
          }
          solve(n - 1, from, via, to, sink);
          sink.accept(n, from, to); // in place of System.out.println
          solve(n - 1, via, to, from, sink);
        }
      }
      """;

  private final Map<String, Path> sourceOfClass = new TreeMap<>();

  private OwnCode() {}

  static OwnCode compile(List<Path> sources) throws IOException {
    OwnCode code = new OwnCode();
    if (!sources.isEmpty()) {
      Path folder = Files.createTempDirectory("hanoi-own");
      try {
        code.compile(sources, folder);
      } finally {
        try (Stream<Path> files = Files.walk(folder)) {
          files.forEach(file -> file.toFile().deleteOnExit());
        }
      }
      // A fork copies the property, and a run without forks asks the thread's loader.
      System.setProperty(
          "java.class.path", System.getProperty("java.class.path") + File.pathSeparator + folder);
      Thread.currentThread()
          .setContextClassLoader(
              new URLClassLoader(
                  new URL[] {folder.toUri().toURL()}, OwnCode.class.getClassLoader()));
    }
    return code;
  }

  private void compile(List<Path> sources, Path folder) throws IOException {
    for (Path source : sources) {
      if (!Files.isRegularFile(source) || !source.toString().endsWith(".java")) {
        throw new Refusal("there is no Java source file " + source);
      }
    }
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new Refusal("--solver and --sink need a JDK, and this Java has no compiler");
    }
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, rootsOf(sources));
      OwnSources own = new OwnSources(files, sourceOfClass);
      StringWriter messages = new StringWriter();
      List<String> options =
          List.of(
              "-proc:none", "-d", folder.toString(), "-cp", System.getProperty("java.class.path"));
      if (!compiler.getTask(messages, own, null, options, null, own.of(sources)).call()) {
        throw new Refusal("the compiler says\n" + messages);
      }
    }
  }

  /** Returns where the compiler finds the helpers beside each file: above its package's folders. */
  private static List<Path> rootsOf(List<Path> sources) throws IOException {
    List<Path> roots = new ArrayList<>();
    for (Path source : sources) {
      Matcher declared = PACKAGE.matcher(OwnSources.textOf(source));
      int levels = declared.find() ? declared.group(1).split("\\.", -1).length : 0;
      roots.add(source.toAbsolutePath().resolve("../".repeat(levels + 1)).normalize());
    }
    return roots;
  }

  /** Returns the name of the one top-level class in {@code source} that is a {@code kind}. */
  String classIn(Path source, Class<?> kind) throws IOException {
    Path file = source.toRealPath();
    List<String> names =
        sourceOfClass.keySet().stream()
            .filter(name -> sourceOfClass.get(name).equals(file))
            .map(OwnCode::load)
            .filter(type -> kind.isAssignableFrom(type) && type.getEnclosingClass() == null)
            .filter(type -> !Modifier.isAbstract(type.getModifiers()))
            .map(Class::getName)
            .toList();
    if (names.size() != 1) {
      throw new Refusal(
          source
              + " must have one class that implements "
              + kind.getName()
              + ", but has "
              + names.size()
              + "; helper classes beside a file are found without being named"
              + (kind == Solver.class && names.isEmpty() ? HOW_TO_BE_A_SOLVER : ""));
    }
    create(names.get(0), kind);
    return names.get(0);
  }

  public static <T> T create(String name, Class<T> kind) {
    return maker(name, kind).get();
  }

  /** Looks the constructor up once, as that takes longer than a small tower. */
  public static <T> Supplier<T> maker(String name, Class<T> kind) {
    Constructor<? extends T> constructor;
    try {
      constructor = load(name).asSubclass(kind).getDeclaredConstructor();
    } catch (NoSuchMethodException e) {
      throw new Refusal(name + " needs a constructor without parameters");
    }
    constructor.setAccessible(true);
    return () -> {
      try {
        return constructor.newInstance();
      } catch (ReflectiveOperationException | ExceptionInInitializerError e) {
        throw new Refusal(
            "making a " + name + " threw " + (e.getCause() == null ? e : e.getCause()));
      }
    };
  }

  static Class<?> load(String name) {
    try {
      return Class.forName(name, false, Thread.currentThread().getContextClassLoader());
    } catch (ClassNotFoundException e) {
      throw new Refusal("there is no class " + name + "; pass its file with --solver or --sink");
    }
  }

  /** The user's code also runs in this JVM, where its System.exit(0) would look like success. */
  static void failIfItExited() {
    for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
      // Ctrl-C also gets here, but not through Runtime.exit.
      Stream.of(stack)
          .dropWhile(frame -> !frame.toString().contains("java.lang.Runtime.exit("))
          .filter(frame -> !frame.getClassName().startsWith("java."))
          .findFirst()
          .ifPresent(
              caller -> {
                System.err.println("Cannot run: System.exit was called at " + caller);
                Runtime.getRuntime().halt(1);
              });
    }
  }
}
