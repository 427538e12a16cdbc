package dev.scenelink.runtime;

import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.SlotPlace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One link field of a class, read and written through the generated accessors. */
public final class HolderField {
  final FieldPlace place;

  HolderField(FieldPlace place) {
    this.place = place;
  }

  /** The name in the source. */
  public String name() {
    return place.field.name();
  }

  /** The name under which its links are saved; see {@link SavedLink#field}. */
  public String key() {
    return place.key();
  }

  /** The name under which the link in one of its slots is saved. */
  public String key(int slot) {
    return SlotPlace.key(place, slot);
  }

  /** The names that it had before. */
  public List<String> formerNames() {
    return place.field.formerNames();
  }

  /** The class whose source has the field. */
  public Class<?> declaringClass() {
    return place.declaringClass;
  }

  /** The type of the field or of its elements. For an {@code int} handle it is {@code Object}. */
  public Class<?> targetType() {
    return place.field.targetType();
  }

  /** Whether it is an array or a list. */
  public boolean hasSlots() {
    return place.hasSlots();
  }

  /** Whether its links end quietly when their targets are gone. */
  public boolean isOptional() {
    return place.optional;
  }

  /** The field's whole value: an object, an array, a list or an {@code Integer}. */
  public @Nullable Object get(Object holder) {
    return place.get(holder);
  }

  /** Assigns the field's whole value, as game code would. */
  public void set(Object holder, @Nullable Object value) {
    place.set(holder, value);
  }

  @Override
  public String toString() {
    return declaringClass().getName() + "." + name();
  }
}
