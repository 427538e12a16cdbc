package dev.scenelink.runtime.generated;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reaches the {@code @Saved} fields that one class declares, by their numbers from 0. Inherited
 * ones belong to the class that declares them.
 */
public abstract class SavedFields {
  private final Class<?> holder;
  private final String name;
  private final List<ValueType> types = new ArrayList<>();
  private final List<List<String>> names = new ArrayList<>();

  /** The generated constructor goes on to {@linkplain #declare declare} the fields. */
  protected SavedFields(Class<?> holder, String name) {
    this.name = name;
    this.holder = holder;
  }

  /** Adds the next field, with its name and then its former names. */
  protected final void declare(ValueType type, String... names) {
    this.types.add(type);
    this.names.add(Arrays.asList(names));
  }

  /** The class that declares the fields. */
  public final Class<?> holder() {
    return holder;
  }

  /** How many fields there are. */
  public final int count() {
    return types.size();
  }

  /** What a field holds. */
  public final ValueType type(int field) {
    return types.get(field);
  }

  /** A field's name, and then its former names. */
  public final List<String> names(int field) {
    return names.get(field);
  }

  /** The {@linkplain ValueType.Scalar bits} of a primitive field. */
  public long bits(Object target, int field) {
    throw Errors.unknownField(holder.getName(), field);
  }

  /** The value of a field that is not primitive. */
  public @Nullable Object get(Object target, int field) {
    throw Errors.unknownField(holder.getName(), field);
  }

  /** Sets or fills a field with the value that {@code in} has selected. */
  public abstract void read(Object target, int field, FieldReader in);

  /** The simple name that the class was compiled with. */
  public final String name() {
    return name;
  }
}
