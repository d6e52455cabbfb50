package org.hanoi;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.stream.BaseStream;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Keeps a pipeline sequential once it has a {@code skip}. Without an exact size, the JDK's parallel
 * {@code skip} stores everything after the skipped elements. A spliterator can prevent that only by
 * claiming a size, which would make {@code count()} wrong.
 */
record SequentialSkip(BaseStream<?, ?> stream, boolean sequential) implements InvocationHandler {
  private static final List<Class<?>> KINDS =
      List.of(Stream.class, IntStream.class, LongStream.class, DoubleStream.class);

  private interface MoveStream extends Stream<Move> {}

  static Stream<Move> guard(Stream<Move> moves) {
    return (MoveStream) new SequentialSkip(moves, false).as(MoveStream.class);
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    if (method.getName().equals("equals")) {
      // Like any stream, this one is equal only to itself. The stream inside does not know it.
      return proxy == arguments[0];
    }
    Object result;
    try {
      result = method.invoke(stream, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
    if (!BaseStream.class.isAssignableFrom(method.getReturnType())) {
      return result;
    }
    BaseStream<?, ?> next = (BaseStream<?, ?>) result;
    boolean nextSequential = sequential || method.getName().equals("skip");
    return new SequentialSkip(nextSequential ? next.sequential() : next, nextSequential)
        .as(KINDS.stream().filter(kind -> kind.isInstance(next)).findFirst().orElseThrow());
  }

  private Object as(Class<?> kind) {
    return Proxy.newProxyInstance(MoveStream.class.getClassLoader(), new Class<?>[] {kind}, this);
  }
}
