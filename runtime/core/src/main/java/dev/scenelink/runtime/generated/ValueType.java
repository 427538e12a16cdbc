package dev.scenelink.runtime.generated;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a field holds. Generated code uses only {@link Scalar} and the factory methods. The classes
 * are public only for the library's readers and writers.
 */
public interface ValueType {
  /** A primitive's wrapper, which may be null. */
  static ValueType boxed(Scalar primitive) {
    return new Boxed(primitive);
  }

  /**
   * An enum, saved by its constant's name.
   *
   * @param renames each former name, followed by the name that its constant has now
   */
  static ValueType enumOf(EnumValues values, String... renames) {
    return new EnumOf(values, renames);
  }

  /** A reference to an object of the same scene. */
  static ValueType reference(Class<?> target) {
    return new Reference(target);
  }

  /** An array of the same class as {@code empty}. */
  static ValueType arrayOf(Object empty, ValueType element) {
    return new ArrayType(empty, element);
  }

  /** A list, which is read as an {@code ArrayList}. */
  static ValueType listOf(ValueType element) {
    return new ListOf(element);
  }

  /** A plain value, whose fields are saved inside its holder. */
  static ValueType value(ClassCodec<?> codec) {
    return new Value(codec);
  }

  /** A level property that editors give in a form of their own. */
  static ValueType drawn(Form form, ValueType held) {
    return new Drawn(form, held);
  }

  /** See {@link #drawn}. */
  enum Form {
    COLOR,
    FILE,
    POINT_2D,
    POINT_3D
  }

  /**
   * The primitive types and {@code String}. A primitive can travel unboxed as its <i>bits</i>: 0 or
   * 1 for a boolean, the value of a whole number or char, and the raw bits of a float or double.
   */
  // It is Java 8, which the processor's tests compile as 17.
  @SuppressWarnings("StatementSwitchToExpressionSwitch")
  enum Scalar implements ValueType {
    BOOLEAN,
    BYTE,
    SHORT,
    CHAR,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    STRING;

    /** The bits of a boolean. */
    public static long bits(boolean value) {
      return value ? 1 : 0;
    }

    /** The bits of a whole number or a char. */
    public static long bits(long value) {
      return value;
    }

    /** The bits of a float. */
    public static long bits(float value) {
      return Float.floatToRawIntBits(value);
    }

    /** The bits of a double. */
    public static long bits(double value) {
      return Double.doubleToRawLongBits(value);
    }

    /** The bits of this primitive type's wrapper. */
    public long unbox(Object wrapper) {
      switch (this) {
        case BOOLEAN:
          return bits(((Boolean) wrapper).booleanValue());
        case CHAR:
          return (Character) wrapper;
        case FLOAT:
          return bits(((Float) wrapper).floatValue());
        case DOUBLE:
          return bits(((Double) wrapper).doubleValue());
        default:
          return ((Number) wrapper).longValue();
      }
    }

    /** This primitive type's wrapper for the bits. */
    public Object box(long bits) {
      switch (this) {
        case BOOLEAN:
          return bits != 0;
        case BYTE:
          return (byte) bits;
        case SHORT:
          return (short) bits;
        case CHAR:
          return (char) bits;
        case INT:
          return (int) bits;
        case FLOAT:
          return Float.intBitsToFloat((int) bits);
        case DOUBLE:
          return Double.longBitsToDouble(bits);
        default:
          return bits;
      }
    }

    /** How many of the low bits tell this primitive type's values apart. */
    public int width() {
      switch (this) {
        case BOOLEAN:
          return 1;
        case BYTE:
          return 8;
        case SHORT:
        case CHAR:
          return 16;
        case INT:
        case FLOAT:
          return 32;
        default:
          return 64;
      }
    }

    /** The largest value of this whole number type. The smallest is its complement. */
    public long max() {
      return Long.MAX_VALUE >> (64 - width());
    }
  }

  /** Whether this is one of Java's primitive types. */
  default boolean isPrimitive() {
    return this instanceof Scalar && this != Scalar.STRING;
  }

  /** See {@link #boxed}. */
  final class Boxed implements ValueType {
    private final Scalar primitive;

    private Boxed(Scalar primitive) {
      this.primitive = primitive;
    }

    /** The type that is wrapped. */
    public Scalar primitive() {
      return primitive;
    }
  }

  /** See {@link #enumOf}. */
  final class EnumOf implements ValueType {
    private final EnumValues values;
    private final String[] renames;
    private volatile @Nullable Map<String, Enum<?>> byName;

    private EnumOf(EnumValues values, String[] renames) {
      this.values = values;
      this.renames = renames;
    }

    /** The constants, in their order. */
    public List<Enum<?>> constants() {
      return Arrays.asList(values.get());
    }

    /** The constants by their present and former names. */
    public Map<String, Enum<?>> byName() {
      Map<String, Enum<?>> all = byName;
      if (all == null) {
        all = new HashMap<>();
        for (Enum<?> constant : values.get()) {
          all.put(constant.name(), constant);
        }
        for (int i = 0; i < renames.length; i += 2) {
          all.put(renames[i], all.get(renames[i + 1]));
        }
        all = Collections.unmodifiableMap(all);
        byName = all;
      }
      return all;
    }
  }

  /** See {@link #reference}. */
  final class Reference implements ValueType {
    private final Class<?> target;

    private Reference(Class<?> target) {
      this.target = target;
    }

    /** The class of what is referred to. */
    public Class<?> target() {
      return target;
    }
  }

  /** See {@link #drawn}. */
  final class Drawn implements ValueType {
    private final Form form;
    private final ValueType held;

    private Drawn(Form form, ValueType held) {
      this.form = form;
      this.held = held;
    }

    /** What the editor gives. */
    public Form form() {
      return form;
    }

    /** What the field holds. */
    public ValueType held() {
      return held;
    }

    @Override
    public boolean isPrimitive() {
      return held.isPrimitive();
    }
  }

  /** See {@link #listOf}. */
  final class ListOf implements ValueType {
    private final ValueType element;

    private ListOf(ValueType element) {
      this.element = element;
    }

    /** What the list holds. */
    public ValueType element() {
      return element;
    }
  }

  /** See {@link #value}. */
  final class Value implements ValueType {
    private final ClassCodec<?> codec;

    private Value(ClassCodec<?> codec) {
      this.codec = codec;
    }

    /** The reader and writer of the value's class. */
    public ClassCodec<?> codec() {
      return codec;
    }
  }
}
