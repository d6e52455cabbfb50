package org.hanoi.text.internal;

import java.util.function.Function;

/**
 * Lets another package of the library see inside an exported class, with no public method that
 * would have to stay for good. The class opens it as it is initialised, which is before there is
 * any instance to look at.
 */
public final class Peephole<T> {
  public static final Peephole<Format> NOTATION = new Peephole<>();

  private volatile Function<Object, T> view;

  public <O> void open(Class<O> owner, Function<O, T> inside) {
    view = instance -> inside.apply(owner.cast(instance));
  }

  public T into(Object instance) {
    return view.apply(instance);
  }
}
