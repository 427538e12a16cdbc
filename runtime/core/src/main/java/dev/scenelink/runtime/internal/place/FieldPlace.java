package dev.scenelink.runtime.internal.place;

import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.generated.LinkField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole link field. One of these serves every holder of a class. */
public final class FieldPlace extends Place {
  public final LinkField field;
  public final Class<?> declaringClass;

  /** Its position among the fields of its holder's class. */
  int position;

  long kind;

  final StepCounter steps;
  private final LinkEntry entry;
  private final int classHash;
  private final int fieldHash;
  private final String key;

  FieldPlace(
      LinkEntry entry,
      Class<?> declaringClass,
      int classHash,
      LinkField field,
      String key,
      boolean holderListens,
      StepCounter steps) {
    super(holderListens, field.isProperty(), field.isOptional());
    this.steps = steps;
    this.declaringClass = declaringClass;
    this.entry = entry;
    this.classHash = classHash;
    this.fieldHash = field.hash();
    this.field = field;
    this.key = key;
  }

  public boolean hasSlots() {
    return field.shape() == LinkField.Shape.ARRAY || field.shape() == LinkField.Shape.LIST;
  }

  /** Whether the field holds one target itself, so that it is a place as it is. */
  public boolean isPlain() {
    return field.shape() == LinkField.Shape.SINGLE && !field.isLink();
  }

  public boolean isHandle() {
    return field.shape() == LinkField.Shape.HANDLE;
  }

  @Override
  public String key() {
    return key;
  }

  @Override
  public @Nullable Object get(Object holder) {
    return entry.get(classHash, fieldHash, holder, null);
  }

  @Override
  public void set(Object holder, @Nullable Object value) {
    entry.set(classHash, fieldHash, holder, value, null);
  }

  @Override
  public @Nullable Defect misfit(Object target) {
    return unlessInstance(field.targetType(), target);
  }

  @Override
  public boolean accepts(Object value) {
    return field.targetType().isInstance(value);
  }

  /** Gives the field a new array or list of so many empty slots. */
  public void setEmptySlots(Object holder, int length) {
    if (field.isLink()) {
      LinkCells.reset(this, holder, length);
    } else if (field.shape() == LinkField.Shape.ARRAY) {
      set(holder, field.newArray(length));
    } else {
      set(holder, new ArrayList<>(Arrays.asList(new Object[length])));
    }
  }

  /** Leaves the field, which has no rows, with no target. */
  public void empty(Object holder) {

    if (field.isLink()) {
      setEmptySlots(holder, 0);
    } else if (hasSlots()) {
      Containers.empty(this, holder);
    } else if (get(holder) != null) {
      set(holder, isHandle() ? (Object) HandlePlace.EMPTY : null);
    }
  }

  /** Gives the field the targets that another holder's has, and shares no list or link with it. */
  public void assignLike(Object holder, FieldPlace source, Object from) {
    Object whole = source.get(from);
    if (field.isLink()) {
      LinkCells.assignLike(
          this, holder, hasSlots() ? Containers.elements(whole) : new Object[] {whole});
    } else {
      set(
          holder,
          whole instanceof List
              ? new ArrayList<>((List<?>) whole)
              : whole instanceof Object[] ? ((Object[]) whole).clone() : whole);
    }
  }

  @Override
  public long kind() {
    return kind;
  }

  /** The highest bit is never given, since it stands for all further fields. */
  @Override
  public int bit() {
    return position < Integer.SIZE - 1 ? 1 << position : 0;
  }
}
