package dev.scenelink.runtime.internal.state;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.generated.ArrayType;
import dev.scenelink.runtime.generated.ClassCodec;
import dev.scenelink.runtime.generated.FieldWriter;
import dev.scenelink.runtime.generated.ValueType;
import dev.scenelink.runtime.generated.ValueType.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Goes through a field's value in a fixed order, and refuses one that could not come back. */
abstract class ValueWalk implements FieldWriter {
  final SavedField field;

  /** Set by a subclass that has seen enough. */
  boolean stopped;

  private int depth;
  private int count;

  ValueWalk(SavedField field) {
    this.field = field;
  }

  /** Whether values of the type have parts that can change. */
  static boolean isMutable(ValueType type) {
    return type instanceof ValueType.Value
        || type instanceof ValueType.ListOf
        || type instanceof ArrayType;
  }

  abstract void primitive(Scalar type, long bits);

  /** A string, wrapper or enum constant, or a null of any type. */
  abstract void constant(ValueType type, @Nullable Object value);

  /** Starts a list or array of this size, or with -1 a plain value. */
  abstract void open(int size);

  /** Comes before each field of a plain value, and with null before each element. */
  void next(@Nullable String name) {}

  void close(boolean isList) {}

  final void start(@Nullable Object value) {
    stopped = false;
    depth = 0;
    count = 0;
    walk(field.type, value);
  }

  @Override
  public final void write(String name, ValueType type, @Nullable Object value) {
    next(name);
    walk(type, value);
  }

  @Override
  public final void writeBits(String name, Scalar type, long bits) {
    next(name);
    count(1);
    primitive(type, bits);
  }

  private void walk(ValueType type, @Nullable Object value) {
    count(1);
    if (stopped) {
      return;
    } else if (value == null || !isMutable(type)) {
      constant(type, value);
      return;
    } else if (++depth > TextParser.MAX_DEPTH) {
      throw refusal(
          "holds itself, or is nested more than "
              + TextParser.MAX_DEPTH
              + " deep. Make a field in the cycle transient.");
    }
    if (type instanceof ValueType.Value) {
      members(((ValueType.Value) type).codec(), value);
    } else if (type instanceof ArrayType) {
      elements((ArrayType) type, value);
    } else {
      elements(((ValueType.ListOf) type).element(), (List<?>) value);
    }
    close(!(type instanceof ValueType.Value));
    depth--;
  }

  private <T> void members(ClassCodec<T> codec, Object value) {
    if (value.getClass() != codec.type()) {
      throw refusal(
          "holds a "
              + value.getClass().getName()
              + ", which would come back as a "
              + codec.type().getName()
              + ". Give it a value of exactly that class.");
    }
    open(-1);
    codec.write(codec.type().cast(value), this);
  }

  private void elements(ArrayType type, Object array) {
    int length = type.length(array);
    open(length);
    if (type.element().isPrimitive()) {
      count(length);
      primitives(type, array, length);
      return;
    }
    for (int i = 0; i < length && !stopped; i++) {
      next(null);
      walk(type.element(), type.get(array, i));
    }
  }

  /** The elements of an array of primitives. */
  abstract void primitives(ArrayType type, Object array, int length);

  /** It goes by index, since an iterator would be garbage. */
  private void elements(ValueType element, List<?> list) {
    open(list.size());
    List<?> indexed = list instanceof RandomAccess ? list : new ArrayList<>(list);
    for (int i = 0; i < indexed.size() && !stopped; i++) {
      next(null);
      walk(element, indexed.get(i));
    }
  }

  /** Each value takes a character of text, so more of them than that can never be saved. */
  private void count(int values) {
    if (values > TextParser.MAX_LENGTH - count) {
      throw tooLarge();
    }
    count += values;
  }

  final LinkException tooLarge() {
    return refusal(
        "takes more than "
            + TextParser.MAX_LENGTH
            + " characters. Keep so much data in a file of its own.");
  }

  private LinkException refusal(String predicate) {
    return new LinkException("The @Saved field " + field + " " + predicate);
  }
}
