package dev.scenelink.saves.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Json;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.SerializationException;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.HolderField;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SaveGameLinks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Json} that writes every link field as an address, and reads it back as a link. Use it on
 * the manager's thread. The fields are set when the outermost read returns.
 */
@SuppressWarnings("rawtypes") // Json's methods take raw classes.
public class LinkJson extends Json {
  private final CrossSceneReferenceManager manager;
  private final SaveGameLinks links;

  /** The value being written, until its entries have been. */
  private @Nullable Object unmarked;

  /** The value being written, once its entries have been. */
  private @Nullable Object marked;

  private SaveGameLinks.@Nullable Reading reading;
  private @Nullable Object lastRead;

  /**
   * Makes a serializer.
   *
   * @param plainScene the id of the plain scene for holders that are read, and were in none
   */
  public LinkJson(CrossSceneReferenceManager manager, String plainScene) {
    this.manager = manager;
    this.links = new SaveGameLinks(manager, plainScene);
  }

  /** Json asks this once for each class, and writes only the fields that stay in the list. */
  @Override
  protected void sortFields(Class type, Array<String> fieldNames) {
    for (HolderField field : manager.linkFieldsOf(type)) {
      fieldNames.removeValue(field.name(), false);
    }
    super.sortFields(type, fieldNames);
  }

  @Override
  public void writeValue(
      @Nullable Object value, @Nullable Class knownType, @Nullable Class elementType) {
    Object outer = marked;
    boolean writesItself =
        value instanceof Serializable || (value != null && getSerializer(value.getClass()) != null);
    unmarked = writesItself ? value : null;
    try {
      super.writeValue(value, knownType, elementType);
    } finally {
      unmarked = null;
      marked = outer;
    }
  }

  @Override
  public void writeObjectStart() {
    super.writeObjectStart();
    markIfItWritesItself();
  }

  @Override
  public void writeObjectStart(Class actualType, @Nullable Class knownType) {
    super.writeObjectStart(actualType, knownType);
    markIfItWritesItself();
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public void writeFields(Object object) {
    if (object != marked) {
      writeEntries(object);
    }
    super.writeFields(object);
  }

  private void markIfItWritesItself() {
    Object value = unmarked;
    if (value != null) {
      unmarked = null;
      writeEntries(value);
      marked = value;
    }
  }

  private void writeEntries(Object object) {
    for (Map.Entry<String, @Nullable Object> entry : links.entriesOf(object).entrySet()) {
      Object value = entry.getValue();
      if (value instanceof List) {
        writeValue(entry.getKey(), value, ArrayList.class, String.class);
      } else {
        writeValue(entry.getKey(), value, String.class);
      }
    }
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public <T> @Nullable T readValue(
      @Nullable Class<T> type, @Nullable Class elementType, @Nullable JsonValue data) {
    return whileReading(
        () -> {
          T value = super.readValue(type, elementType, data);
          // An object that reads itself may never call readFields.
          if (value != null
              && value != lastRead
              && value != data
              && data != null
              && isMarked(data)) {
            addEntries(value, data);
          }
          return value;
        });
  }

  @Override
  public void readFields(Object object, JsonValue data) {
    whileReading(
        () -> {
          List<JsonValue> all = childrenOf(data);
          List<JsonValue> ordinary = new ArrayList<>(all);
          Set<String> keys = links.keysOf(object.getClass());
          ordinary.removeIf(child -> keys.contains(child.name));
          chain(data, ordinary);
          try {
            super.readFields(object, data);
          } finally {
            chain(data, all);
          }
          addEntries(object, data);
          return object;
        });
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
      lastRead = null;
    }
    outermost.finish();
    return value;
  }

  private void addEntries(Object object, JsonValue data) {
    lastRead = object;
    Map<String, @Nullable Object> entries = new LinkedHashMap<>();
    Set<String> keys = links.keysOf(object.getClass());
    for (JsonValue child : childrenOf(data)) {
      if (keys.contains(child.name)) {
        entries.put(child.name, plain(child));
      }
    }
    try {
      requireNonNull(reading).add(object, entries);
    } catch (LinkException e) {
      throw new SerializationException(e.getMessage() + " It is at " + data.trace() + ".", e);
    }
  }

  private static boolean isMarked(JsonValue data) {
    return data.isObject() && data.has(SaveGameLinks.MARK);
  }

  private static @Nullable Object plain(JsonValue value) {
    if (value.isArray()) {
      List<@Nullable Object> items = new ArrayList<>();
      childrenOf(value).forEach(child -> items.add(plain(child)));
      return items;
    }
    return value.isValue() ? value.asString() : value;
  }

  private static List<JsonValue> childrenOf(JsonValue parent) {
    List<JsonValue> children = new ArrayList<>();
    for (JsonValue child = parent.child; child != null; child = child.next) {
      children.add(child);
    }
    return children;
  }

  /** Makes these the children that Json finds when it walks the parent. */
  private static void chain(JsonValue parent, List<JsonValue> children) {
    JsonValue next = null;
    for (int i = children.size() - 1; i >= 0; i--) {
      children.get(i).next = next;
      next = children.get(i);
    }
    parent.child = next;
  }
}
