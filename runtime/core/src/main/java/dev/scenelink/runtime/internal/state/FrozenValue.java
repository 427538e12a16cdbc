package dev.scenelink.runtime.internal.state;

import dev.scenelink.runtime.generated.ArrayType;
import dev.scenelink.runtime.generated.ValueType;
import dev.scenelink.runtime.generated.ValueType.Scalar;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An array, list or plain value as it once was: the numbers and constants that a walk met. A second
 * walk compares them, and allocates nothing.
 */
final class FrozenValue extends ValueWalk {
  private static final long[] NO_NUMBERS = {};
  private static final Object[] NO_CONSTANTS = {};

  /** Stands among the numbers for a constant, so that a null differs from a list of any size. */
  private static final int CONSTANT = -2;

  private long[] numbers = NO_NUMBERS;
  private @Nullable Object[] constants = NO_CONSTANTS;
  private int nextNumber;
  private int nextConstant;
  private boolean recording = true;

  FrozenValue(SavedField field, Object value) {
    super(field);
    start(value);
    recording = false;
  }

  boolean matches(@Nullable Object value) {
    nextNumber = 0;
    nextConstant = 0;
    start(value);
    return !stopped;
  }

  @Override
  void primitive(Scalar type, long bits) {
    number(bits);
  }

  @Override
  void open(int size) {
    number(size);
  }

  @Override
  void constant(ValueType type, @Nullable Object value) {
    number(CONSTANT);
    if (recording) {
      keep(value);
    } else if (!stopped) {
      stopped = !Objects.equals(constants[nextConstant++], value);
    }
  }

  /** A copy of the array takes no more room than the array. */
  @Override
  void primitives(ArrayType type, Object array, int length) {
    if (recording) {
      Object copy = type.create(length);
      System.arraycopy(array, 0, copy, 0, length);
      keep(copy);
    } else if (!stopped) {
      Object copy = Objects.requireNonNull(constants[nextConstant++]);
      for (int i = 0; i < length && !stopped; i++) {
        stopped = type.bits(copy, i) != type.bits(array, i);
      }
    }
  }

  private void number(long number) {
    if (recording) {
      if (nextNumber == numbers.length) {
        numbers = Arrays.copyOf(numbers, Math.max(4, nextNumber * 2));
      }
      numbers[nextNumber++] = number;
    } else if (!stopped) {
      stopped = numbers[nextNumber++] != number;
    }
  }

  private void keep(@Nullable Object constant) {
    if (nextConstant == constants.length) {
      constants = Arrays.copyOf(constants, Math.max(2, nextConstant * 2));
    }
    constants[nextConstant++] = constant;
  }
}
