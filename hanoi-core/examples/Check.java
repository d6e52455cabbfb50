import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.hanoi.PegId;
import org.hanoi.Sinks;
import org.hanoi.Solver;
import org.hanoi.grade.Diagnosis;
import org.hanoi.text.Notation;

/**
 * Diagnoses a student's source file, and exits 0 if it is right. The class implements Solver, or
 * has a method (int n, from, to, via) with char or String pegs that prints its moves. The code runs
 * with your own rights: this is no sandbox.
 */
@SuppressWarnings("DefaultPackage") // It runs straight from this file.
public class Check {
  private static final String PATTERN = "Move disk {disk} from {from} to {to}";
  private static final int SECONDS = 10;
  private static final PrintStream OUT = System.out;

  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length < 1 || args.length > 2 || !args[0].endsWith(".java")) {
      exit(2, "usage: Check FILE.java [PATTERN], where PATTERN is like \"" + PATTERN + "\"");
    }
    String pattern = args.length == 2 ? args[1] : PATTERN;
    try {
      Class<?> student = compile(Path.of(args[0]));
      boolean prints = !Solver.class.isAssignableFrom(student);
      Solver solver =
          prints ? printing(student, Notation.ofPattern(pattern)) : (Solver) create(student);
      FutureTask<Diagnosis> task =
          new FutureTask<>(
              () ->
                  pattern.contains("{disk}")
                      ? Diagnosis.of(solver)
                      : Diagnosis.ignoringDisks(solver));
      new Thread(task).start(); // System.exit ends it, even in a loop
      Diagnosis diagnosis = task.get(SECONDS, TimeUnit.SECONDS);
      OUT.println(diagnosis.explanation());
      if (prints && !diagnosis.passed()) {
        OUT.println("Only printed lines like \"" + pattern + "\" were taken for moves.");
      }
      exit(
          diagnosis.passed() && !OUT.checkError() ? 0 : 1,
          OUT.checkError() ? "cannot write the output" : "");
    } catch (TimeoutException e) {
      exit(1, "No result after " + SECONDS + " seconds: it may be in a loop that makes no move.");
    } catch (ReflectiveOperationException | ExecutionException | IllegalArgumentException e) {
      exit(2, "cannot check " + args[0] + ": " + e);
    }
  }

  private static Class<?> compile(Path source) throws IOException, ClassNotFoundException {
    Path folder = Files.createTempDirectory("hanoi-check");
    String[] options = {
      "-encoding",
      "UTF-8",
      "-cp",
      System.getProperty("java.class.path"),
      "-d",
      folder.toString(),
      source.toString()
    };
    int status = ToolProvider.getSystemJavaCompiler().run(null, null, null, options);
    List<Path> files;
    try (Stream<Path> all = Files.walk(folder)) {
      files = all.toList();
    }
    files.forEach(file -> file.toFile().deleteOnExit());
    if (status != 0) {
      exit(1, source + " does not compile");
    }
    String wanted = source.getFileName().toString().replace(".java", ".class");
    Path found =
        files.stream()
            .filter(file -> file.endsWith(wanted))
            .findFirst()
            .orElseThrow(() -> new ClassNotFoundException("no class is named as the file is"));
    String name =
        folder
            .relativize(found)
            .toString()
            .replace(File.separatorChar, '.')
            .replaceAll("\\.class$", "");
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}).loadClass(name);
  }

  private static Solver printing(Class<?> student, Notation notation)
      throws ReflectiveOperationException {
    List<Method> methods =
        Stream.of(student.getDeclaredMethods())
            .filter(
                method -> method.toString().matches(".*\\(int(,char|,java.lang.String){3}\\).*"))
            .toList();
    if (methods.size() != 1) {
      throw new NoSuchMethodException(
          "it needs one method (int, from, to, via), but has " + methods.size());
    }
    Method method = methods.get(0);
    method.setAccessible(true);
    Object owner = Modifier.isStatic(method.getModifiers()) ? null : create(student);
    Function<PegId, Object> peg =
        id ->
            method.getParameterTypes()[1] == char.class ? (Object) id.name().charAt(0) : id.name();
    notation
        .printingTo(Sinks.counter())
        .close(); // refuses a bad pattern before the student is blamed
    return (n, from, to, via, sink) -> {
      try (PrintStream printed = notation.printingTo(sink)) {
        System.setOut(printed);
        method.invoke(owner, n, peg.apply(from), peg.apply(to), peg.apply(via));
      } catch (ReflectiveOperationException e) {
        if (e.getCause() instanceof Error error) {
          throw error;
        }
        throw e.getCause() instanceof RuntimeException thrown
            ? thrown
            : new IllegalStateException(e.getCause());
      }
    };
  }

  private static Object create(Class<?> student) throws ReflectiveOperationException {
    Constructor<?> constructor = student.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private static void exit(int status, String message) {
    System.err.print(message.isEmpty() ? "" : message + System.lineSeparator());
    System.exit(status);
  }
}
