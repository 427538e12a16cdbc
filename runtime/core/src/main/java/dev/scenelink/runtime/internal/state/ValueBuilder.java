package dev.scenelink.runtime.internal.state;

import dev.scenelink.runtime.generated.ArrayType;
import dev.scenelink.runtime.generated.ClassCodec;
import dev.scenelink.runtime.generated.FieldReader;
import dev.scenelink.runtime.generated.ValueType;
import dev.scenelink.runtime.generated.ValueType.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns what {@link TextParser} read into the values of a field's present type. A number fits a
 * wider type, and any other number type that holds it exactly.
 */
final class ValueBuilder implements FieldReader {
  private static final int QUOTED_LENGTH = 60;

  /** The field, if this builder is at the top of its value. */
  private final @Nullable SavedField field;

  /** The members of the plain value that is being built, which no codec has asked for yet. */
  private final Map<?, ?> members;

  private @Nullable Object selected;

  ValueBuilder(SavedField field, @Nullable Object parsed) {
    this.field = field;
    this.members = Collections.emptyMap();
    this.selected = parsed;
  }

  private ValueBuilder(Map<?, ?> members) {
    this.field = null;
    this.members = new LinkedHashMap<>(members);
  }

  @Override
  public boolean find(String name) {
    boolean found = members.containsKey(name);
    selected = members.remove(name);
    return found;
  }

  @Override
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The codec vouches for V.
  public <V> @Nullable V read(ValueType type) {
    return (V) build(type, selected);
  }

  /** A final field changes in place, so its value is tried on a new object first, and undone. */
  @Override
  public void fill(ValueType type, @Nullable Object existing) {
    if (field == null) {
      fill(type, existing, selected);
      return;
    }
    build(type, selected);
    String before = TextWriter.of(field, existing);
    try {
      fill(type, existing, selected);
    } catch (RuntimeException e) {
      // An unchanged value may be one that cannot be filled at all.
      if (!TextWriter.of(field, existing).equals(before)) {
        fill(type, existing, TextParser.parse(before));
      }
      throw e;
    }
  }

  private static void fill(ValueType type, @Nullable Object existing, @Nullable Object parsed) {
    if (existing == null || parsed == null) {
      if (existing != null || parsed != null) {
        throw misfit(
            parsed, existing == null ? "null, since it is final" : "a value, since it is final");
      }
    } else if (type instanceof ValueType.Value) {
      builderOf(parsed).readInto(((ValueType.Value) type).codec(), existing);
    } else if (type instanceof ArrayType) {
      ArrayType array = (ArrayType) type;
      int length = array.length(existing);
      if (itemsOf(parsed).size() != length) {
        throw misfit(parsed, "a final array of " + length);
      }
      System.arraycopy(array(array, parsed), 0, existing, 0, length);
    } else {
      List<@Nullable Object> items = list(((ValueType.ListOf) type).element(), parsed);
      @SuppressWarnings("unchecked") // The codec vouches for the type of the elements.
      List<@Nullable Object> list = (List<@Nullable Object>) existing;
      list.clear();
      list.addAll(items);
    }
  }

  private static @Nullable Object build(ValueType type, @Nullable Object parsed) {
    if (parsed == null && !type.isPrimitive()) {
      return null;
    } else if (type instanceof Scalar) {
      return scalar((Scalar) type, parsed);
    } else if (type instanceof ValueType.Boxed) {
      return scalar(((ValueType.Boxed) type).primitive(), parsed);
    } else if (type instanceof ValueType.EnumOf) {
      return constant((ValueType.EnumOf) type, parsed);
    } else if (type instanceof ValueType.ListOf) {
      return list(((ValueType.ListOf) type).element(), parsed);
    } else if (type instanceof ArrayType) {
      return array((ArrayType) type, parsed);
    }
    ClassCodec<?> codec = ((ValueType.Value) type).codec();
    ValueBuilder builder = builderOf(parsed);
    return builder.readInto(codec, codec.create(builder));
  }

  private static ValueBuilder builderOf(@Nullable Object parsed) {
    if (!(parsed instanceof Map)) {
      throw misfit(parsed, "an object");
    }
    return new ValueBuilder((Map<?, ?>) parsed);
  }

  private <T> Object readInto(ClassCodec<T> codec, Object value) {
    codec.read(codec.type().cast(value), this);
    if (!members.isEmpty()) {
      throw new Misfit(
          "the value has "
              + quoted(members.keySet().iterator().next())
              + ", which is no field of "
              + codec.type().getName());
    }
    return value;
  }

  private static List<@Nullable Object> list(ValueType element, @Nullable Object parsed) {
    List<@Nullable Object> list = new ArrayList<>();
    for (Object item : itemsOf(parsed)) {
      list.add(build(element, item));
    }
    return list;
  }

  private static Object array(ArrayType type, @Nullable Object parsed) {
    List<?> items = itemsOf(parsed);
    Object array = type.create(items.size());
    for (int i = 0; i < items.size(); i++) {
      type.set(array, i, build(type.element(), items.get(i)));
    }
    return array;
  }

  private static List<?> itemsOf(@Nullable Object parsed) {
    if (!(parsed instanceof List)) {
      throw misfit(parsed, "a list");
    }
    return (List<?>) parsed;
  }

  private static Object constant(ValueType.EnumOf type, @Nullable Object parsed) {
    Enum<?> constant =
        parsed instanceof TextParser.Constant
            ? type.byName().get(((TextParser.Constant) parsed).name)
            : null;
    if (constant == null) {
      throw misfit(parsed, "one of " + type.constants());
    }
    return constant;
  }

  private static Object scalar(Scalar type, @Nullable Object parsed) {
    Object value = null;
    if (type == Scalar.BOOLEAN) {
      value = parsed instanceof Boolean ? parsed : null;
    } else if (type == Scalar.STRING) {
      value = parsed instanceof String ? parsed : null;
    } else if (type == Scalar.CHAR) {
      boolean fits = parsed instanceof String && ((String) parsed).length() == 1;
      value = fits ? String.valueOf(parsed).charAt(0) : null;
    } else if (parsed instanceof Number) {
      value = number(type, (Number) parsed);
    }
    if (value == null) {
      String name = type == Scalar.STRING ? "String" : type.name().toLowerCase(Locale.ROOT);
      throw misfit(parsed, (type == Scalar.INT ? "an " : "a ") + name);
    }
    return value;
  }

  private static @Nullable Object number(Scalar type, Number number) {
    double real = number.doubleValue();
    if (type == Scalar.DOUBLE) {
      return real;
    } else if (type == Scalar.FLOAT) {
      boolean narrows = number instanceof Double && (float) real != real && !Double.isNaN(real);
      return narrows ? null : number.floatValue();
    }
    boolean exact = number instanceof Long || (real % 1 == 0 && Math.abs(real) < 0x1p63);
    long whole = exact ? number.longValue() : 0;
    return exact && whole <= type.max() && whole >= ~type.max() ? type.box(whole) : null;
  }

  private static Misfit misfit(@Nullable Object parsed, String wanted) {
    return new Misfit("the value is " + describe(parsed) + ", where the field holds " + wanted);
  }

  private static String describe(@Nullable Object parsed) {
    if (parsed instanceof String) {
      return "the text " + quoted(parsed);
    } else if (parsed instanceof TextParser.Constant) {
      return "the constant " + quoted(((TextParser.Constant) parsed).name);
    } else if (parsed instanceof List) {
      return "a list of " + ((List<?>) parsed).size();
    }
    return parsed instanceof Map ? "an object" : String.valueOf(parsed);
  }

  private static String quoted(Object text) {
    String whole = text.toString();
    return '"'
        + (whole.length() > QUOTED_LENGTH ? whole.substring(0, QUOTED_LENGTH) + "..." : whole)
        + '"';
  }
}
