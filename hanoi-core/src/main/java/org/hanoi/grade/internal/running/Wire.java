package org.hanoi.grade.internal.running;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Turns what the two JVMs tell each other into bytes, and back. A record is written as its
 * components in order. Java's serialization would let a file name any class to load.
 */
final class Wire {
  private static final int LONGEST_TEXT = 8_000;
  private static final Map<Class<?>, Shape> SHAPES = new ConcurrentHashMap<>();

  private record Shape(List<Field> components, Constructor<?> constructor) {}

  private Wire() {}

  static byte[] bytesOf(Object... values) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      for (Object value : values) {
        write(new DataOutputStream(bytes), value);
      }
    } catch (ReflectiveOperationException e) {
      throw new IOException(e);
    }
    return bytes.toByteArray();
  }

  static DataInputStream open(Path file) throws IOException {
    return new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)));
  }

  static <T> T next(DataInput in, Class<T> type) throws IOException {
    try {
      return type.cast(read(in, type));
    } catch (ReflectiveOperationException e) {
      throw new IOException(e);
    }
  }

  private static void write(DataOutput out, Object value)
      throws IOException, ReflectiveOperationException {
    if (value instanceof Integer number) {
      out.writeInt(number);
    } else if (value instanceof Boolean truth) {
      out.writeBoolean(truth);
    } else if (value instanceof String text) {
      out.writeUTF(text.substring(0, Math.min(text.length(), LONGEST_TEXT)));
    } else if (value instanceof Enum<?> constant) {
      out.writeUTF(constant.name());
    } else if (value instanceof Duration time) {
      out.writeLong(time.toNanos());
    } else if (value instanceof Optional<?> perhaps) {
      write(out, perhaps.isPresent() ? List.of(perhaps.get()) : List.of());
    } else if (value instanceof Collection<?> all) {
      out.writeInt(all.size());
      for (Object each : all) {
        write(out, each);
      }
    } else {
      for (Field component : shapeOf(value.getClass()).components) {
        write(out, component.get(value));
      }
    }
  }

  private static Object read(DataInput in, Type type)
      throws IOException, ReflectiveOperationException {
    if (type instanceof ParameterizedType generic) {
      List<Object> all = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        all.add(read(in, generic.getActualTypeArguments()[0]));
      }
      Type container = generic.getRawType();
      return container == List.class
          ? all
          : container == Set.class ? Set.copyOf(all) : all.stream().findFirst();
    } else if (type == int.class || type == Integer.class) {
      return in.readInt();
    } else if (type == boolean.class) {
      return in.readBoolean();
    } else if (type == String.class || type == Duration.class) {
      return type == String.class ? in.readUTF() : Duration.ofNanos(in.readLong());
    } else if (((Class<?>) type).isEnum()) {
      Field constant = ((Class<?>) type).getField(in.readUTF());
      constant.setAccessible(true);
      return constant.get(null);
    }
    Shape shape = shapeOf((Class<?>) type);
    Object[] values = new Object[shape.components.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = read(in, shape.components.get(i).getGenericType());
    }
    return shape.constructor.newInstance(values);
  }

  private static Shape shapeOf(Class<?> type) throws ReflectiveOperationException {
    if (!SHAPES.containsKey(type)) {
      RecordComponent[] components = type.getRecordComponents();
      Field[] fields = new Field[components.length];
      Class<?>[] types = new Class<?>[components.length];
      for (int i = 0; i < fields.length; i++) {
        fields[i] = type.getDeclaredField(components[i].getName());
        fields[i].setAccessible(true);
        types[i] = fields[i].getType();
      }
      Constructor<?> constructor = type.getDeclaredConstructor(types);
      constructor.setAccessible(true);
      SHAPES.put(type, new Shape(List.of(fields), constructor));
    }
    return SHAPES.get(type);
  }
}
