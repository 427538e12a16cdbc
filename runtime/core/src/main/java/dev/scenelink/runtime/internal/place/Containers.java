package dev.scenelink.runtime.internal.place;

import static dev.scenelink.runtime.internal.table.RowRefs.NONE;
import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.generated.LinkField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and writes the array or list in a link field, whatever kind the user keeps there. */
public final class Containers {
  private static final Object[] NONE = {};

  private Containers() {}

  /** A copy of the elements; none for null. */
  public static @Nullable Object[] elements(@Nullable Object container) {
    if (container == null) {
      return NONE;
    }
    List<?> list =
        container instanceof List ? (List<?>) container : Arrays.asList((Object[]) container);
    return list.toArray(NONE);
  }

  /** How many elements are not null. */
  public static int countElements(Object container) {
    int count = 0;
    for (Object element :
        container instanceof List ? (List<?>) container : Arrays.asList((Object[]) container)) {
      count += element != null ? 1 : 0;
    }
    return count;
  }

  static int length(@Nullable Object container) {
    return container == null
        ? 0
        : container instanceof List ? ((List<?>) container).size() : ((Object[]) container).length;
  }

  static @Nullable Object element(@Nullable Object container, int index) {
    return container instanceof List
        ? ((List<?>) container).get(index)
        : requireNonNull((Object[]) container)[index];
  }

  /**
   * Stores one element, in place if that can be done. A container that is null, too short or
   * unmodifiable is replaced, and one that a getter has copied is handed to the setter.
   */
  static void store(
      FieldPlace field, Object holder, int length, int index, @Nullable Object value) {
    Object container = field.get(holder);
    Object changed =
        field.field.shape() == LinkField.Shape.ARRAY
            ? storeInArray(field.field, (Object[]) container, length, index, value)
            : storeInList(container, length, index, value);
    if (changed != container || (field.readBack && !holds(field.get(holder), index, value))) {
      field.set(holder, changed);
    }
  }

  /** Empties every slot in place. A list that can shrink loses the last ones that were filled. */
  static void empty(FieldPlace field, Object holder) {
    @Nullable Object[] elements = elements(field.get(holder));
    for (int i = 0; i < elements.length; i++) {
      if (elements[i] != null) {
        store(field, holder, elements.length, i, null);
      }
    }
    Object container = field.get(holder);
    try {
      for (int i = elements.length - 1;
          container instanceof List && i >= 0 && elements[i] != null;
          i--) {
        ((List<?>) container).remove(i);
      }
    } catch (UnsupportedOperationException fixedSize) {
      // Its slots stay, and are empty.
    }
  }

  private static Object storeInArray(
      LinkField field, Object @Nullable [] array, int length, int index, @Nullable Object value) {
    @Nullable Object[] result;
    if (array == null) {
      result = field.newArray(length);
    } else {
      result = array.length < length ? Arrays.copyOf(array, length) : array;
    }
    result[index] = value;
    return result;
  }

  @SuppressWarnings("unchecked") // SlotPlace has checked the value against the element type.
  private static Object storeInList(
      @Nullable Object container, int length, int index, @Nullable Object value) {
    List<@Nullable Object> list =
        container == null ? new ArrayList<>() : (List<@Nullable Object>) container;
    try {
      return growAndSet(list, length, index, value);
    } catch (UnsupportedOperationException unmodifiable) {
      return growAndSet(new ArrayList<>(list), length, index, value);
    }
  }

  private static Object growAndSet(
      List<@Nullable Object> list, int length, int index, @Nullable Object value) {
    while (list.size() < length) {
      list.add(null);
    }
    list.set(index, value);
    return list;
  }

  private static boolean holds(@Nullable Object container, int index, @Nullable Object value) {
    if (container instanceof List) {
      List<?> list = (List<?>) container;
      return index < list.size() && list.get(index) == value;
    }
    Object[] array = (Object[]) container;
    return array != null && index < array.length && array[index] == value;
  }
}
