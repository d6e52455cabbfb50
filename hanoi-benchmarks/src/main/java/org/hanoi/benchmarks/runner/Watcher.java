package org.hanoi.benchmarks.runner;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.runner.format.OutputFormat;

/** Listens to JMH's log, which is the only place where it tells what has started or failed. */
final class Watcher implements InvocationHandler {
  private final OutputFormat log;
  private final Consumer<BenchmarkParams> onStart;
  private final Map<BenchmarkParams, String> failures = new LinkedHashMap<>();
  private BenchmarkParams current;
  private boolean causeFollows;

  Watcher(OutputFormat log, Consumer<BenchmarkParams> onStart) {
    this.log = log;
    this.onStart = onStart;
  }

  OutputFormat asLog() {
    return (OutputFormat)
        Proxy.newProxyInstance(
            OutputFormat.class.getClassLoader(), new Class<?>[] {OutputFormat.class}, this);
  }

  synchronized Map<BenchmarkParams, String> failures() {
    return new LinkedHashMap<>(failures);
  }

  @Override
  public synchronized Object invoke(Object proxy, Method method, Object[] args)
      throws ReflectiveOperationException {
    if (method.getName().equals("startBenchmark")) {
      current = (BenchmarkParams) args[0];
      onStart.accept(current);
    } else if (method.getName().equals("println") && current != null) {
      hear(((String) args[0]).strip());
    }
    // The log stays open for another round.
    return method.getName().equals("close") ? null : method.invoke(log, args);
  }

  private void hear(String text) {
    if (text.startsWith("<forked VM failed")) {
      failures.putIfAbsent(current, text.replaceAll("[<>]", "") + "; see JMH's log");
    } else if (causeFollows && !text.isEmpty()) {
      String advice =
          text.contains("OutOfMemoryError")
              ? "; use fewer disks, or a larger heap, as with -jvmArgsAppend -Xmx4g"
              : "";
      failures.putIfAbsent(current, text.lines().findFirst().orElseThrow() + advice);
    }
    causeFollows = text.equals("<failure>") || (causeFollows && text.isEmpty());
  }
}
