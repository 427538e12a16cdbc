package dev.scenelink.saves.kryo;

import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.serializers.FieldSerializer.CachedField;
import com.esotericsoftware.kryo.serializers.TaggedFieldSerializer;
import dev.scenelink.runtime.HolderField;
import dev.scenelink.runtime.Link;
import dev.scenelink.runtime.SaveGameLinks;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Keeps link fields from a serializer until it is closed. Nothing is removed for good, since a save
 * from before the game took SceneLink has those fields.
 */
final class Hiding implements AutoCloseable {
  private final SaveGameLinks links;
  private final Deque<Runnable> undo = new ArrayDeque<>();

  Hiding(SaveGameLinks links) {
    this.links = links;
  }

  /**
   * Makes a serializer that knows fields by their order store nothing for the links, so that they
   * may be added, renamed and retyped. One that knows fields by name or tag stores a null.
   */
  void skipFieldsOf(Serializer<?> serializer) {
    if (!(serializer instanceof FieldSerializer)) {
      return;
    }
    boolean byOrder =
        !(serializer instanceof CompatibleFieldSerializer)
            && !(serializer instanceof TaggedFieldSerializer);
    FieldSerializer<?> fields = (FieldSerializer<?>) serializer;
    CachedField[] all = fields.getFields();
    for (HolderField link : links.fieldsOf(fields.getType())) {
      for (int i = 0; i < all.length; i++) {
        int index = i;
        CachedField cached = all[i];
        if (!cached.getField().getName().equals(link.name())
            || cached.getField().getDeclaringClass() != link.declaringClass()) {
          continue;
        }
        if (byOrder) {
          all[i] = new Skipped(cached.getField());
          undo.push(() -> all[index] = cached);
        } else if (!cached.getCanBeNull()) {
          cached.setCanBeNull(true);
          undo.push(() -> cached.setCanBeNull(false));
        }
      }
    }
  }

  /**
   * Empties a holder's link fields. It runs a setter only for a link that has no field.
   *
   * @param forTheGame whether the game's code will see them, which expects no list to be null
   */
  void empty(Object holder, boolean forTheGame) {
    for (HolderField link : links.fieldsOf(holder.getClass())) {
      Field field;
      try {
        field = link.declaringClass().getDeclaredField(link.name());
      } catch (NoSuchFieldException property) {
        undo.push(SaveGameLinks.empty(holder, link));
        continue;
      }
      field.setAccessible(true);
      if (!field.getType().isPrimitive()) {
        Object value = swap(holder, field, null);
        undo.push(() -> swap(holder, field, value));
        if (forTheGame) {
          swap(holder, field, SaveGameLinks.emptyLike(link, value));
        }
      }
    }
  }

  /**
   * A copy, or a serializer that knows fields by name, leaves a null in each, and a final one has
   * no setter.
   */
  void refillFinalFields(Object holder) {
    for (HolderField link : links.fieldsOf(holder.getClass())) {
      for (Field field : link.declaringClass().getDeclaredFields()) {
        if (Modifier.isFinal(field.getModifiers())
            && field.getName().equals(link.name())
            && link.get(holder) == null) {
          field.setAccessible(true);
          swap(holder, field, link.hasSlots() ? new ArrayList<>() : new Link<>());
        }
      }
    }
  }

  private static @Nullable Object swap(Object holder, Field field, @Nullable Object value) {
    try {
      Object old = field.get(holder);
      field.set(holder, value);
      return old;
    } catch (IllegalAccessException e) {
      throw new KryoException("The link field " + field + " is out of reach.", e);
    }
  }

  @Override
  public void close() {
    while (!undo.isEmpty()) {
      undo.pop().run();
    }
  }

  private static final class Skipped extends CachedField {
    Skipped(Field field) {
      super(field);
    }

    @Override
    public void write(Output output, Object object) {}

    @Override
    public void read(Input input, Object object) {}

    @Override
    public void copy(Object original, Object copy) {}
  }
}
