package dev.scenelink.saves.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Json;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.JsonWriter;
import com.badlogic.gdx.utils.SerializationException;
import com.badlogic.gdx.utils.reflect.ClassReflection;
import com.badlogic.gdx.utils.reflect.ReflectionException;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.HolderField;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SaveGameLinks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Json} that writes every link field as an address, and reads it back as a link. Use it on
 * the manager's thread. The fields are set when the outermost read returns.
 */
@SuppressWarnings({"rawtypes", "ReferenceEquality"}) // Json's methods take raw classes.
public class LinkJson extends Json {
  private final SaveGameLinks links;

  /** A Json cannot copy an object of whose fields it writes only some. */
  private final Json copier = new Json();

  private @Nullable String typeName = "class";

  /** The innermost value that is being written, if it has entries. */
  private @Nullable Written written;

  private SaveGameLinks.@Nullable Reading reading;

  /** The entries of the innermost value that is being read. */
  private @Nullable StoredEntries stored;

  /**
   * Makes a serializer.
   *
   * @param plainScene the id of the plain scene for holders that are read, and were in none
   */
  public LinkJson(CrossSceneReferenceManager manager, String plainScene) {
    this.links = new SaveGameLinks(manager, plainScene);
  }

  @Override
  public void setTypeName(@Nullable String typeName) {
    super.setTypeName(typeName);
    this.typeName = typeName;
  }

  /** Json writes only the fields that stay in the list, and can still read the rest. */
  @Override
  protected void sortFields(Class type, Array<String> fieldNames) {
    for (HolderField field : links.fieldsOf(type)) {
      fieldNames.removeValue(field.name(), false);
    }
    super.sortFields(type, fieldNames);
  }

  /** Opens the file only once the text is whole, so that a refusal leaves the last save there. */
  @Override
  public void toJson(
      @Nullable Object object,
      @Nullable Class knownType,
      @Nullable Class elementType,
      FileHandle file) {
    try {
      file.writeString(toJson(object, knownType, elementType), false, "UTF-8");
    } catch (RuntimeException e) {
      throw new SerializationException("Error writing file: " + file, e);
    }
  }

  @Override
  public void writeValue(
      @Nullable Object value, @Nullable Class knownType, @Nullable Class elementType) {
    writeEntriesAround();
    Written outer = written;
    Map<String, @Nullable Object> entries =
        value == null || value instanceof Enum || isWritten(value)
            ? Collections.emptyMap()
            : links.entriesOf(value);
    if (value == null || entries.isEmpty()) {
      super.writeValue(value, knownType, elementType);
      return;
    }
    Written own = new Written(value, knownType, entries);
    boolean writesItself = value instanceof Serializable || getSerializer(value.getClass()) != null;
    written = own;
    try (Emptying emptying = new Emptying()) {
      emptying.empty(value, links.fieldsOf(value.getClass()), writesItself);
      super.writeValue(value, knownType, elementType);
    } finally {
      written = outer;
    }
    if (own.isWrapped) {
      super.writeObjectEnd();
    } else if (!own.isMarked && entries.size() > 1) {
      throw SaveGameLinks.refusal(
          value.getClass(),
          links.fieldsOf(value.getClass()).get(0).name(),
          "its holder's serializer wrote nothing through this Json. Have it write an object.");
    }
  }

  @Override
  public void writeObjectStart() {
    super.writeObjectStart();
    writeEntriesWithin();
  }

  @Override
  public void writeObjectStart(Class actualType, @Nullable Class knownType) {
    super.writeObjectStart(actualType, knownType);
    writeEntriesWithin();
  }

  @Override
  public void writeArrayStart() {
    writeEntriesAround();
    super.writeArrayStart();
  }

  @Override
  public JsonWriter getWriter() {
    writeEntriesAround();
    return super.getWriter();
  }

  @Override
  public void writeFields(Object object) {
    if (isWritten(object)) {
      super.writeFields(object);
      return;
    }
    links.entriesOf(object).forEach(this::writeEntry);
    try (Emptying emptying = new Emptying()) {
      emptying.empty(object, links.fieldsOf(object.getClass()), false);
      super.writeFields(object);
    }
  }

  @Override
  public void writeField(
      Object object, String fieldName, String jsonName, @Nullable Class elementType) {
    HolderField field = linkField(object, fieldName);
    if (field == null) {
      super.writeField(object, fieldName, jsonName, elementType);
    } else if (!isWritten(object)) {
      writeEntry(jsonName, links.startWriting().entryOf(object, field));
    }
  }

  /** Whether the object's entries are seen to. */
  private boolean isWritten(Object object) {
    return written != null && written.value == object;
  }

  /** Call this when an object has been opened. */
  private void writeEntriesWithin() {
    Written own = written;
    if (own != null && !own.isMarked) {
      own.isMarked = true;
      own.entries.forEach(this::writeEntry);
    }
  }

  /** Call this before what is no object, and so has no room for entries. */
  private void writeEntriesAround() {
    Written own = written;
    if (own != null && !own.isMarked) {
      own.isWrapped = true;
      writeObjectStart(own.value.getClass(), own.knownType);
      try {
        super.getWriter().name(StoredEntries.WRAPPED);
      } catch (IOException e) {
        throw new SerializationException(e);
      }
    }
  }

  private void writeEntry(String key, @Nullable Object value) {
    if (value instanceof List) {
      writeValue(key, value, ArrayList.class, String.class);
    } else {
      writeValue(key, value, String.class);
    }
  }

  @Override
  public <T> @Nullable T readValue(
      @Nullable Class<T> type, @Nullable Class elementType, @Nullable JsonValue data) {
    return whileReading(
        () -> {
          Class<T> found = data != null && data.isObject() ? classOf(data, type) : null;
          return data == null || found == null
              ? super.readValue(type, elementType, data)
              : readObject(found, elementType, data);
        });
  }

  private <T> @Nullable T readObject(Class<T> type, @Nullable Class elementType, JsonValue data) {
    StoredEntries outer = stored;
    T value;
    try (StoredEntries entries = new StoredEntries(data, links.keysOf(type), outer)) {
      stored = entries;
      JsonValue wrapped = entries.wrapped();
      value = super.readValue(type, elementType, wrapped != null ? wrapped : data);
      if (value == null || links.fieldsOf(value.getClass()).size() <= links.fieldsOf(type).size()) {
        return add(value, entries.values(), data);
      }
    } finally {
      stored = outer;
    }
    // A serializer has made a subclass that has more link fields.
    try (StoredEntries entries = new StoredEntries(data, links.keysOf(value.getClass()), null)) {
      return add(value, entries.values(), data);
    }
  }

  /** The class that Json will read an object as, or null if there is none. */
  @SuppressWarnings("unchecked")
  private <T> @Nullable Class<T> classOf(JsonValue data, @Nullable Class<T> known) {
    String name = typeName == null ? null : data.getString(typeName, null);
    if (name == null) {
      return known;
    }
    try {
      Class<T> tagged = getClass(name);
      return tagged != null ? tagged : ClassReflection.forName(name);
    } catch (ReflectionException e) {
      throw new SerializationException(e);
    }
  }

  @Override
  public void readFields(Object object, JsonValue data) {
    whileReading(
        () -> {
          try (StoredEntries entries =
              new StoredEntries(data, links.keysOf(object.getClass()), stored)) {
            super.readFields(object, data);
            return add(object, entries.values(), data);
          }
        });
  }

  @Override
  public void readField(
      Object object,
      String fieldName,
      String jsonName,
      @Nullable Class elementType,
      JsonValue data) {
    HolderField field = linkField(object, fieldName);
    JsonValue stored = data.get(jsonName);
    if (field != null && stored == null) {
      return;
    }
    Object value = field == null ? null : StoredEntries.plain(stored);
    if (field != null && SaveGameLinks.isEntry(value)) {
      whileReading(() -> add(object, Collections.singletonMap(field.key(), value), data));
    } else {
      super.readField(object, fieldName, jsonName, elementType, data);
    }
  }

  @Override
  public void copyFields(Object from, Object to) {
    List<HolderField> copied = new ArrayList<>(links.fieldsOf(to.getClass()));
    copied.removeIf(field -> linkField(from, field.name()) == null);
    // Closing undoes the copying of the link fields, whose lists must not be shared.
    try (Emptying emptying = new Emptying()) {
      emptying.empty(to, copied, true);
      copier.copyFields(from, to);
    }
    links.copyLinks(from, to);
  }

  private @Nullable HolderField linkField(Object object, String name) {
    for (HolderField field : links.fieldsOf(object.getClass())) {
      if (field.name().equals(name)) {
        return field;
      }
    }
    return null;
  }

  private <T> @Nullable T whileReading(Supplier<@Nullable T> read) {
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

  private <T> @Nullable T add(
      @Nullable T object, Map<String, @Nullable Object> entries, JsonValue data) {
    try {
      if (object != null) {
        requireNonNull(reading).add(object, entries);
      }
      return object;
    } catch (LinkException e) {
      throw new SerializationException(e.getMessage() + " It is at " + data.trace() + ".", e);
    }
  }

  /** A value with entries, while it is written. */
  private static final class Written {
    final Object value;
    final @Nullable Class knownType;
    final Map<String, @Nullable Object> entries;
    boolean isMarked;
    boolean isWrapped;

    Written(Object value, @Nullable Class knownType, Map<String, @Nullable Object> entries) {
      this.value = value;
      this.knownType = knownType;
      this.entries = entries;
    }
  }
}
