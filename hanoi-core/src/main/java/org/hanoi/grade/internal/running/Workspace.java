package org.hanoi.grade.internal.running;

import static org.hanoi.grade.SubmissionException.Reason.CANNOT_RUN;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.hanoi.grade.internal.NoVerdict;
import org.hanoi.grade.internal.Unusable;
import org.hanoi.grade.internal.running.Recording.Ending;
import org.hanoi.grade.internal.source.Compiled;
import org.hanoi.grade.internal.source.Sources;

/** The temporary folder and the process of one check. Closing it leaves neither behind. */
public final class Workspace implements Observer, AutoCloseable {
  private final Path folder = Files.createTempDirectory("hanoi-check").toAbsolutePath();
  private final Thread onShutdown = new Thread(this::cleanUp);
  private final Path workingFolder = folder.resolve(Child.WORK);
  private ChildProcess child;

  private final Path source;

  public Workspace(Path source) throws IOException {
    this.source = source;
    Runtime.getRuntime().addShutdownHook(onShutdown); // for Ctrl-C
  }

  @Override
  public Job.Result observe(Job job) throws IOException, Unusable {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      throw new NoVerdict(
              CANNOT_RUN,
              "This Java has no compiler.",
              "Run the check on a JDK, with its module jdk.compiler.")
          .toThrow();
    }
    try {
      Files.write(folder.resolve(Child.JOB), Wire.bytesOf(job));
      start(); // it gets ready while the compiler works
      delete(folder.resolve(Child.CLASSES));
      Path classes = Files.createDirectory(folder.resolve(Child.CLASSES));
      return run(job, Sources.compile(source, job.wanted(), library(), classes));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw interrupted();
    } catch (IOException | Unusable | RuntimeException e) {
      // An interrupt closes the compiler's files, which it reports in many ways.
      if (Thread.currentThread().isInterrupted()) {
        throw interrupted();
      }
      throw e;
    }
  }

  public static InterruptedIOException interrupted() {
    return new InterruptedIOException("the check was interrupted");
  }

  static Path library() throws IOException {
    CodeSource code = Workspace.class.getProtectionDomain().getCodeSource();
    if (code == null || !code.getLocation().getProtocol().equals("file")) {
      throw new IOException("the other JVM needs hanoi-core as a plain jar or folder");
    }
    return Path.of(URI.create(code.getLocation().toString().replace(" ", "%20")));
  }

  private synchronized void start() throws IOException {
    if (child == null || !child.isIdle()) {
      Files.deleteIfExists(folder.resolve(Child.IDLE));
      child = new ChildProcess(library(), folder, Files.createDirectories(workingFolder));
    }
  }

  private Job.Result run(Job job, Compiled compiled) throws IOException, InterruptedException {
    Files.write(
        folder.resolve(Child.METHODS),
        Wire.bytesOf(new Job.Methods(compiled.method(), compiled.main())));
    Ending cutOff = child.run(job.timeLimit(), compiled.has(Compiled.Trait.HALTS));
    if (!child.isIdle()) {
      child.stop();
    }
    List<Recording> seen = new ArrayList<>();
    while (Files.exists(Journal.ofRun(folder, seen.size()))) {
      Path journal = Journal.ofRun(folder, seen.size());
      seen.add(Journal.read(journal, cutOff));
      Files.delete(journal);
    }
    if (seen.isEmpty()) {
      throw new IOException("the other JVM did not start: " + child.output());
    }
    String written =
        Stream.of(workingFolder, folder.resolve(Child.WRITTEN))
            .flatMap(each -> Stream.ofNullable(each.toFile().list()))
            .flatMap(Stream::of)
            .sorted()
            .findFirst()
            .orElse("");
    return Job.Result.of(seen, compiled, child.output(), written);
  }

  private synchronized void cleanUp() {
    if (child != null) {
      child.stop();
    }
    delete(folder);
  }

  static void delete(Path tree) {
    try (Stream<Path> files = Files.walk(tree)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (IOException alreadyGone) {
      // The check and the shutdown hook both got here.
    }
  }

  @Override
  public void close() {
    cleanUp();
    Runtime.getRuntime().removeShutdownHook(onShutdown);
  }
}
