package dev.scenelink.runtime.generated;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The type of an array, which makes, reads and writes such arrays without reflection. */
// It is Java 8, which the processor's tests compile as 17.
@SuppressWarnings({"StatementSwitchToExpressionSwitch", "PatternMatchingInstanceof"})
public final class ArrayType implements ValueType {
  private final Object empty;
  private final ValueType element;

  ArrayType(Object empty, ValueType element) {
    this.empty = empty;
    this.element = element;
  }

  /** What the array holds. */
  public ValueType element() {
    return element;
  }

  /** A new array of this type. */
  public Object create(int length) {
    if (!element.isPrimitive()) {
      return Arrays.copyOf((Object[]) empty, length);
    }
    switch (primitive()) {
      case BOOLEAN:
        return new boolean[length];
      case BYTE:
        return new byte[length];
      case SHORT:
        return new short[length];
      case CHAR:
        return new char[length];
      case INT:
        return new int[length];
      case LONG:
        return new long[length];
      case FLOAT:
        return new float[length];
      default:
        return new double[length];
    }
  }

  /** The length of an array of this type. */
  public int length(Object array) {
    if (!element.isPrimitive()) {
      return ((Object[]) array).length;
    }
    switch (primitive()) {
      case BOOLEAN:
        return ((boolean[]) array).length;
      case BYTE:
        return ((byte[]) array).length;
      case SHORT:
        return ((short[]) array).length;
      case CHAR:
        return ((char[]) array).length;
      case INT:
        return ((int[]) array).length;
      case LONG:
        return ((long[]) array).length;
      case FLOAT:
        return ((float[]) array).length;
      default:
        return ((double[]) array).length;
    }
  }

  /** An element, boxed if it is a primitive. */
  public @Nullable Object get(Object array, int index) {
    return element.isPrimitive() ? primitive().box(bits(array, index)) : ((Object[]) array)[index];
  }

  /** The {@linkplain ValueType.Scalar bits} of a primitive element. */
  public long bits(Object array, int index) {
    switch (primitive()) {
      case BOOLEAN:
        return Scalar.bits(((boolean[]) array)[index]);
      case BYTE:
        return Scalar.bits(((byte[]) array)[index]);
      case SHORT:
        return Scalar.bits(((short[]) array)[index]);
      case CHAR:
        return Scalar.bits(((char[]) array)[index]);
      case INT:
        return Scalar.bits(((int[]) array)[index]);
      case LONG:
        return Scalar.bits(((long[]) array)[index]);
      case FLOAT:
        return Scalar.bits(((float[]) array)[index]);
      default:
        return Scalar.bits(((double[]) array)[index]);
    }
  }

  /** Sets an element. A primitive one is given as its wrapper. */
  public void set(Object array, int index, @Nullable Object value) {
    if (value == null || !element.isPrimitive()) {
      ((@Nullable Object[]) array)[index] = value;
      return;
    }
    switch (primitive()) {
      case BOOLEAN:
        ((boolean[]) array)[index] = (Boolean) value;
        break;
      case BYTE:
        ((byte[]) array)[index] = (Byte) value;
        break;
      case SHORT:
        ((short[]) array)[index] = (Short) value;
        break;
      case CHAR:
        ((char[]) array)[index] = (Character) value;
        break;
      case INT:
        ((int[]) array)[index] = (Integer) value;
        break;
      case LONG:
        ((long[]) array)[index] = (Long) value;
        break;
      case FLOAT:
        ((float[]) array)[index] = (Float) value;
        break;
      default:
        ((double[]) array)[index] = (Double) value;
        break;
    }
  }

  private Scalar primitive() {
    return (Scalar) (element instanceof Drawn ? ((Drawn) element).held() : element);
  }
}
