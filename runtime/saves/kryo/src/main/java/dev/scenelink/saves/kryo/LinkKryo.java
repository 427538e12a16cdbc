package dev.scenelink.saves.kryo;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.HolderField;
import dev.scenelink.runtime.SaveGameLinks;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Kryo} that writes every link field as an address, and reads it back as a link. Use it on
 * the manager's thread. The fields are set when the outermost read returns.
 *
 * <p>It wraps the serializer of each of the game's classes, so configure a serializer before you
 * register it. A plain {@code Kryo} cannot read what this one writes, nor the reverse.
 */
@SuppressWarnings("rawtypes") // Kryo's methods take raw classes and serializers.
public class LinkKryo extends Kryo {
  private final CrossSceneReferenceManager manager;
  private final SaveGameLinks links;
  private SaveGameLinks.@Nullable Reading reading;

  /**
   * Makes a serializer.
   *
   * @param plainScene the id of the plain scene for holders that are read, and were in none
   */
  public LinkKryo(CrossSceneReferenceManager manager, String plainScene) {
    this.manager = manager;
    this.links = new SaveGameLinks(manager, plainScene);
  }

  @Override
  public Serializer getDefaultSerializer(Class type) {
    return withLinks(type, super.getDefaultSerializer(type));
  }

  @Override
  public Registration register(Class type, Serializer serializer) {
    return super.register(type, withLinks(type, serializer));
  }

  @Override
  public Registration register(Registration registration) {
    registration.setSerializer(withLinks(registration.getType(), registration.getSerializer()));
    return super.register(registration);
  }

  /** Kryo's constructor registers primitives and String, before this class's fields are set. */
  private Serializer<?> withLinks(Class<?> type, Serializer<?> serializer) {
    boolean isValue =
        type.isPrimitive()
            || type.isArray()
            || Enum.class.isAssignableFrom(type)
            || type.getName().startsWith("java.");
    if (isValue || serializer instanceof EntriesSerializer) {
      return serializer;
    }
    if (serializer instanceof FieldSerializer) {
      removeLinkFields(type, (FieldSerializer<?>) serializer);
    }
    return new EntriesSerializer<>(this, links, serializer);
  }

  private void removeLinkFields(Class<?> type, FieldSerializer<?> serializer) {
    for (FieldSerializer.CachedField cached : serializer.getFields()) {
      for (HolderField link : manager.linkFieldsOf(type)) {
        if (link.name().equals(cached.getField().getName())
            && link.declaringClass() == cached.getField().getDeclaringClass()) {
          serializer.removeField(cached);
        }
      }
    }
  }

  @Override
  public <T> T readObject(Input input, Class<T> type) {
    return whileReading(() -> super.readObject(input, type));
  }

  @Override
  public <T> T readObject(Input input, Class<T> type, Serializer serializer) {
    return whileReading(() -> super.readObject(input, type, serializer));
  }

  @Override
  public <T> T readObjectOrNull(Input input, Class<T> type) {
    return whileReading(() -> super.readObjectOrNull(input, type));
  }

  @Override
  public <T> T readObjectOrNull(Input input, Class<T> type, Serializer serializer) {
    return whileReading(() -> super.readObjectOrNull(input, type, serializer));
  }

  @Override
  public Object readClassAndObject(Input input) {
    return whileReading(() -> super.readClassAndObject(input));
  }

  /** Notes an object's entries, to be applied when the outermost read returns. */
  void restoreLater(Object object, Map<String, @Nullable Object> entries) {
    SaveGameLinks.Reading current = reading != null ? reading : links.startReading();
    current.add(object, entries);
    if (reading == null) {
      current.finish();
    }
  }

  private <T> T whileReading(Supplier<T> read) {
    if (reading != null) {
      return read.get();
    }
    SaveGameLinks.Reading outermost = links.startReading();
    reading = outermost;
    T value;
    try {
      value = read.get();
    } finally {
      reading = null;
    }
    outermost.finish();
    return value;
  }
}
