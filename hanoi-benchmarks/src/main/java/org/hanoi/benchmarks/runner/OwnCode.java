package org.hanoi.benchmarks.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The user's source files, compiled into a temporary folder that JMH's forks can see. */
public final class OwnCode {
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
      JavaFileManager recording =
          new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                Location place, String name, JavaFileObject.Kind kind, FileObject source)
                throws IOException {
              sourceOfClass.put(name, files.asPath(source).toRealPath());
              return super.getJavaFileForOutput(place, name, kind, source);
            }
          };
      StringWriter messages = new StringWriter();
      List<String> options =
          List.of(
              "-proc:none", "-d", folder.toString(), "-cp", System.getProperty("java.class.path"));
      if (!compiler
          .getTask(
              messages, recording, null, options, null, files.getJavaFileObjectsFromPaths(sources))
          .call()) {
        throw new Refusal("the compiler says\n" + messages);
      }
    }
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
              + names.size());
    }
    create(names.get(0), kind);
    return names.get(0);
  }

  public static <T> T create(String name, Class<T> kind) {
    try {
      Constructor<? extends T> constructor = load(name).asSubclass(kind).getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      throw new Refusal("making a " + name + " threw " + e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new Refusal(name + " needs a constructor without parameters");
    }
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name, false, Thread.currentThread().getContextClassLoader());
    } catch (ClassNotFoundException e) {
      throw new Refusal("there is no class " + name + "; pass its file with --solver or --sink");
    }
  }
}
