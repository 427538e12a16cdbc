package dev.scenelink.saves.gdx;

import com.badlogic.gdx.utils.SerializationException;
import com.badlogic.gdx.utils.reflect.ClassReflection;
import com.badlogic.gdx.utils.reflect.Field;
import com.badlogic.gdx.utils.reflect.ReflectionException;
import dev.scenelink.runtime.HolderField;
import dev.scenelink.runtime.SaveGameLinks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Empties the link fields that Json cannot be told to skip, until it is closed. */
final class Emptying implements AutoCloseable {
  private final List<Runnable> undo = new ArrayList<>();

  /**
   * Empties the links that have no field of their name, through their setters.
   *
   * @param fieldsToo whether the game's code writes the holder, and may write any field
   */
  void empty(Object holder, List<HolderField> links, boolean fieldsToo) {
    for (HolderField link : links) {
      Field field = fieldOf(link);
      if (field == null) {
        undo.add(SaveGameLinks.empty(holder, link));
      } else if (fieldsToo && !field.getType().isPrimitive()) {
        field.setAccessible(true);
        Object value = swap(holder, field, null);
        undo.add(() -> swap(holder, field, value));
        swap(holder, field, SaveGameLinks.emptyLike(link, value));
      }
    }
  }

  /** Asked for a field that is not there, the web backend logs an error, and does not throw. */
  private static @Nullable Field fieldOf(HolderField link) {
    for (Field field : ClassReflection.getDeclaredFields(link.declaringClass())) {
      if (field.getName().equals(link.name())) {
        return field;
      }
    }
    return null;
  }

  private static @Nullable Object swap(Object holder, Field field, @Nullable Object value) {
    try {
      Object before = field.get(holder);
      field.set(holder, value);
      return before;
    } catch (ReflectionException e) {
      throw new SerializationException("Error accessing link field: " + field.getName(), e);
    }
  }

  @Override
  public void close() {
    undo.forEach(Runnable::run);
  }
}
