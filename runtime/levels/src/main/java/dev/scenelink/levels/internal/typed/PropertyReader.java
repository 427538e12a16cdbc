package dev.scenelink.levels.internal.typed;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Pointer;
import dev.scenelink.levels.internal.content.WithDefaults;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.generated.ArrayType;
import dev.scenelink.runtime.generated.ClassCodec;
import dev.scenelink.runtime.generated.FieldReader;
import dev.scenelink.runtime.generated.LevelFields;
import dev.scenelink.runtime.generated.ValueType;
import dev.scenelink.runtime.generated.ValueType.Scalar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives generated code the properties of an object, or the members of one, as its fields' types.
 */
final class PropertyReader implements FieldReader {
  private static final int QUOTED_LENGTH = 60;

  private final LevelObject object;
  private final Class<?> holder;
  private final Map<String, ?> values;
  private final @Nullable PropertyReader outer;
  private String name = "";
  private @Nullable Object selected;

  private PropertyReader(
      LevelObject object, Class<?> holder, Map<String, ?> values, @Nullable PropertyReader outer) {
    this.object = object;
    this.holder = holder;
    this.values = values;
    this.outer = outer;
  }

  static void fill(LevelFields fields, Object target, LevelObject from) {
    PropertyReader reader =
        new PropertyReader(from, fields.holder(), requireNonNull(EditorValues.members(from)), null);
    try {
      fields.fill(target, reader);
    } catch (RuntimeException e) {
      throw reader.refusal(e);
    }
  }

  @Override
  public boolean find(String name) {
    this.name = name;
    String set = nameIfSet(name);
    selected = values.get(set != null ? set : name);
    return selected != null || findIgnoringCase();
  }

  private boolean findIgnoringCase() {
    for (Map.Entry<String, ?> value : values.entrySet()) {
      if (value.getKey().equalsIgnoreCase(name)) {
        selected = value.getValue();
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean isSet(String name) {
    return nameIfSet(name) != null;
  }

  private @Nullable String nameIfSet(String name) {
    return values instanceof WithDefaults ? ((WithDefaults) values).nameIfSet(name) : null;
  }

  @Override
  public boolean findFilled(String name) {
    return find(name) && !"".equals(selected);
  }

  @Override
  public boolean assume(String text) {
    selected = text;
    return true;
  }

  @Override
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The codec vouches for V.
  public <V> @Nullable V read(ValueType type) {
    return (V)
        (type instanceof Scalar ? scalar((Scalar) type, selected) : convert(type, selected, null));
  }

  @Override
  public void fill(ValueType type, @Nullable Object existing) {
    if (existing == null) {
      throw new IllegalStateException("the field is final and null");
    }
    convert(type, selected, existing);
  }

  /** Makes the field's value, or changes the one that a final field holds. */
  private @Nullable Object convert(
      ValueType type, @Nullable Object value, @Nullable Object existing) {
    if (value == null && !type.isPrimitive()) {
      return null; // A slot of an LDtk array.
    } else if (type instanceof Scalar) {
      return scalar((Scalar) type, value);
    } else if (type instanceof ValueType.Boxed) {
      return scalar(((ValueType.Boxed) type).primitive(), value);
    } else if (type instanceof ValueType.EnumOf) {
      return constant((ValueType.EnumOf) type, value);
    } else if (type instanceof ValueType.Drawn) {
      return drawn((ValueType.Drawn) type, value, existing);
    } else if (type instanceof ValueType.ListOf) {
      return list(((ValueType.ListOf) type).element(), value, existing);
    } else if (type instanceof ArrayType) {
      return array((ArrayType) type, value, existing);
    }
    Map<String, ?> members = fitting(EditorValues.members(value), value, "a group of values");
    return nested(((ValueType.Value) type).codec(), members, existing);
  }

  private Object scalar(Scalar type, @Nullable Object value) {
    if (type == Scalar.INT && value instanceof Long && (Long) value == ((Long) value).intValue()) {
      return ((Long) value).intValue();
    } else if (type == Scalar.BOOLEAN) {
      return fitting(EditorValues.flag(value), value, "true or false");
    } else if (type == Scalar.STRING) {
      return fitting(EditorValues.text(value), value, "a text");
    }
    return type == Scalar.FLOAT || type == Scalar.DOUBLE ? real(type, value) : whole(type, value);
  }

  private Object real(Scalar type, @Nullable Object value) {
    Double number = fitting(EditorValues.number(value), value, "a number");
    if (type == Scalar.DOUBLE) {
      return number;
    } else if (Float.isInfinite(number.floatValue())) {
      throw misfit(value, "a number that fits a float");
    }
    return number.floatValue();
  }

  private Object whole(Scalar type, @Nullable Object value) {
    Long whole = EditorValues.whole(value, ~type.max(), type.max());
    if (whole == null) {
      throw misfit(value, "a whole number from " + ~type.max() + " to " + type.max());
    }
    return type.box(whole);
  }

  private Object constant(ValueType.EnumOf type, @Nullable Object value) {
    String choice = EditorValues.choice(value, type.byName().keySet());
    if (choice == null) {
      throw misfit(value, "one of " + Names.list(type.constants(), Enum::name));
    }
    return requireNonNull(type.byName().get(choice));
  }

  private @Nullable Object drawn(
      ValueType.Drawn type, @Nullable Object value, @Nullable Object existing) {
    if (type.form() == ValueType.Form.FILE) {
      return ((Info) object.level())
          .pathOf(fitting(value instanceof String ? (String) value : null, value, "a file"));
    } else if (type.form() != ValueType.Form.COLOR) {
      int axes = type.form() == ValueType.Form.POINT_2D ? 2 : 3;
      Object point = "".equals(value) ? value : EditorValues.point(value, axes);
      return convert(
          type.held(),
          fitting(point, value, axes == 2 ? "a point of x and y" : "a point of x, y and z"),
          existing);
    }
    Map<String, Object> rgba =
        fitting(EditorValues.color(value), value, "a colour such as #ff8800");
    if (type.held() instanceof ValueType.Value) {
      return convert(type.held(), rgba, existing);
    }
    int argb = 0;
    for (String channel : Arrays.asList("a", "r", "g", "b")) {
      float share = ((Number) requireNonNull(rgba.get(channel))).floatValue();
      argb = argb << 8 | Math.round(Math.max(0, Math.min(1, share)) * 255);
    }
    if (type.held() == Scalar.STRING) {
      return String.format("#%08x", argb);
    }
    return argb;
  }

  private List<@Nullable Object> list(
      ValueType element, @Nullable Object value, @Nullable Object existing) {
    @SuppressWarnings("unchecked") // The codec vouches for the type of the elements.
    List<@Nullable Object> list =
        existing == null ? new ArrayList<>() : (List<@Nullable Object>) existing;
    list.clear();
    for (Object item : fitting(EditorValues.items(value), value, "a list")) {
      list.add(convert(element, item, null));
    }
    return list;
  }

  private Object array(ArrayType type, @Nullable Object value, @Nullable Object existing) {
    List<?> items = fitting(EditorValues.items(value), value, "a list");
    Object array = existing == null ? type.create(items.size()) : existing;
    if (type.length(array) != items.size()) {
      throw misfit(value, "a list of " + type.length(array));
    }
    for (int i = 0; i < items.size(); i++) {
      type.set(array, i, convert(type.element(), items.get(i), null));
    }
    return array;
  }

  private <T> T nested(ClassCodec<T> codec, Map<String, ?> members, @Nullable Object existing) {
    PropertyReader reader = new PropertyReader(object, codec.type(), members, this);
    try {
      T value = existing == null ? codec.create(reader) : codec.type().cast(existing);
      codec.read(value, reader);
      return value;
    } catch (RuntimeException e) {
      throw reader.refusal(e);
    }
  }

  private <V> V fitting(@Nullable V converted, @Nullable Object value, String wanted) {
    if (converted == null) {
      throw misfit(value, wanted);
    }
    return converted;
  }

  private LevelException misfit(@Nullable Object value, String wanted) {
    return error(
        value,
        "where " + holder.getName() + " wants " + wanted + ". Change it in the editor.",
        null);
  }

  /** Gives a place to what the game's setter or constructor threw. */
  private LevelException refusal(RuntimeException thrown) {
    return thrown instanceof LevelException
        ? (LevelException) thrown
        : error(selected, "which " + holder.getName() + " did not accept: " + thrown, thrown);
  }

  private LevelException error(@Nullable Object value, String ending, @Nullable Throwable cause) {
    String whole = String.valueOf(value);
    String shown =
        whole.length() > QUOTED_LENGTH ? whole.substring(0, QUOTED_LENGTH) + "..." : whole;
    String what = value instanceof Pointer ? "a reference to an object" : "\"" + shown + "\"";
    return new LevelException(
        object.file(),
        object.line(),
        object
            + " in level \""
            + object.level().name()
            + "\" has "
            + (value == null ? "no value" : what)
            + " for \""
            + path()
            + "\", "
            + ending,
        cause);
  }

  private String path() {
    return outer == null ? name : outer.path() + "." + name;
  }
}
