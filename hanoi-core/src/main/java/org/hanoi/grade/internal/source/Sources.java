package org.hanoi.grade.internal.source;

import com.sun.source.tree.CompilationUnitTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hanoi.grade.internal.Unusable;
import org.hanoi.grade.internal.source.MethodSearch.Found;

/** Compiles what a submission's method needs, with its calls watched. */
public final class Sources {
  private final Javac javac;
  private final Wanted wanted;
  private final List<Outline> files;
  private final Found method;
  private final Optional<Found> main;

  private Sources(SubmissionFiles submission, Javac javac, Wanted wanted)
      throws IOException, Unusable {
    MethodSearch search = new MethodSearch(submission, javac, wanted);
    this.javac = javac;
    this.wanted = wanted;
    this.files = search.outlines();
    this.method = search.in(files);
    this.main = findMain();
  }

  public static Compiled compile(Submission source, Wanted wanted, Path library, Path classes)
      throws IOException, Unusable {
    try (SubmissionFiles submission = new SubmissionFiles(source);
        Javac javac = new Javac(library, classes)) {
      return new Sources(submission, javac, wanted).compile();
    }
  }

  /** Prefers the main in the method's own file, and then one in its folder. */
  private Optional<Found> findMain() {
    Outline own = method.file();
    return MethodSearch.methodsIn(files, each -> Signature.PROGRAM.fits(each, wanted.names()))
        .stream()
        .sorted(
            Comparator.comparing((Found found) -> !found.file().equals(own))
                .thenComparing(found -> !found.file().root().equals(own.root())))
        .filter(
            found -> !found.file().isBroken() && new References(files).leadsTo(found.file(), own))
        .findFirst();
  }

  private Compiled compile() throws IOException, Unusable {
    List<Outline> first =
        Stream.concat(Stream.of(method), wanted.withMain() ? main.stream() : Stream.empty())
            .map(Found::file)
            .distinct()
            .toList();
    for (List<Outline> chosen : new References(files).setsFor(first)) {
      Optional<Compiled> compiled = compile(chosen);
      if (compiled.isPresent()) {
        return compiled.get();
      } else if (!javac.errors().missAName()) {
        break;
      }
    }
    throw javac.errors().refusal();
  }

  private Optional<Compiled> compile(List<Outline> chosen) throws IOException, Unusable {
    List<SourceFile> written = new ArrayList<>();
    for (Outline each : chosen) {
      SourceFile file = each.file().read();
      written.add(wanted.withLoops() ? withLoopsWatched(file) : file);
    }
    Javac.Parsed parsed = javac.parse(written);
    if (javac.errors().areAny()) {
      return Optional.empty();
    }
    SourceLines lines = new SourceLines();
    CallWatcher watcher =
        new CallWatcher(wanted.withMain() ? Optional.of(method.method()) : Optional.empty());
    List<SourceFile> watched = new ArrayList<>();
    for (int i = 0; i < written.size(); i++) {
      CompilationUnitTree tree = parsed.trees().get(i);
      String text = written.get(i).text();
      new ArgumentScanner(tree, text.lines().toList(), parsed.positions(), lines).scan(tree, "");
      watched.add(written.get(i).withText(watcher.rewrite(tree, parsed.positions(), text)));
    }
    // An error is reported on the source as it was written. If that has none, as when a method
    // is just below the JVM's limit on size, it runs unwatched.
    Optional<Routines> routines = javac.compile(watched, method.method());
    if (routines.isEmpty()) {
      routines = javac.compile(written, method.method());
    }

    return routines.map(all -> new Compiled(method.method(), main.map(Found::method), lines, all));
  }

  private SourceFile withLoopsWatched(SourceFile file) throws IOException {
    Javac.Parsed parsed = javac.parse(List.of(file));
    return file.withText(
        LoopWatcher.rewrite(parsed.trees().get(0), parsed.positions(), file.text()));
  }
}
