package dev.scenelink.runtime.internal.place;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.adapter.Handles;
import org.jspecify.annotations.Nullable;

/** An {@code int} field, seen as holding the object that its engine knows by that number. */
public final class HandlePlace extends Place {
  public static final int EMPTY = -1;

  public final FieldPlace field;
  private final Handles handles;

  public HandlePlace(FieldPlace field, Handles handles) {
    super(field.holderListens, field.readBack, field.optional);
    this.field = field;
    this.handles = handles;
  }

  @Override
  public long kind() {
    return field.kind;
  }

  @Override
  public int bit() {
    return field.bit();
  }

  @Override
  public String key() {
    return field.key();
  }

  @Override
  public @Nullable Object get(Object holder) {
    int handle = (Integer) requireNonNull(field.get(holder));
    if (handle == EMPTY) {
      return null;
    }
    Object object = handles.objectOf(handle);
    // A number that names nothing is still a value, which must be cleared when the scene loads.
    return object == null ? (Object) handle : object;
  }

  @Override
  public void set(Object holder, @Nullable Object value) {
    int handle = value == null ? EMPTY : handles.handleOf(value);
    if (value != null && handle == EMPTY) {
      throw new LinkException("The target has no handle.");
    }
    field.set(holder, handle);
  }

  @Override
  public @Nullable Defect misfit(Object target) {
    return accepts(target)
        ? null
        : new Defect(
            Cause.WRONG_TYPE,
            "it is an int, and this engine has no handle for "
                + target.getClass().getName()
                + ". Give the field the target's type.");
  }

  @Override
  public boolean accepts(Object value) {
    return handles.handleOf(value) != EMPTY;
  }
}
