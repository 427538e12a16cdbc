package dev.scenelink.saves.kryo;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.scenelink.runtime.SaveGameLinks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes an object's entries, and then has its own serializer write the rest. The entries are their
 * count, and for each its key, and either 0 and a string or one more than a list's length and its
 * strings. So an object with no entries costs one byte.
 */
final class EntriesSerializer<T> extends Serializer<T> {
  private final LinkKryo owner;
  private final SaveGameLinks links;
  private final Serializer<T> rest;

  EntriesSerializer(LinkKryo owner, SaveGameLinks links, Serializer<T> rest) {
    super(rest.getAcceptsNull(), rest.isImmutable());
    this.owner = owner;
    this.links = links;
    this.rest = rest;
  }

  @Override
  public void write(Kryo kryo, Output output, @Nullable T object) {
    Map<String, @Nullable Object> entries =
        object == null ? Collections.emptyMap() : links.entriesOf(object);
    output.writeVarInt(entries.size(), true);
    for (Map.Entry<String, @Nullable Object> entry : entries.entrySet()) {
      output.writeString(entry.getKey());
      Object value = entry.getValue();
      if (value instanceof List) {
        output.writeVarInt(((List<?>) value).size() + 1, true);
        ((List<?>) value).forEach(slot -> output.writeString((String) slot));
      } else {
        output.writeVarInt(0, true);
        output.writeString((String) value);
      }
    }
    rest.write(kryo, output, object);
  }

  @Override
  public T read(Kryo kryo, Input input, Class<? extends T> type) {
    Map<String, @Nullable Object> entries = new LinkedHashMap<>();
    for (int left = input.readVarInt(true); left > 0; left--) {
      entries.put(String.valueOf(input.readString()), readValue(input));
    }
    T object = rest.read(kryo, input, type);
    if (!entries.isEmpty()) {
      owner.restoreLater(object, entries);
    }
    return object;
  }

  private static @Nullable Object readValue(Input input) {
    int length = input.readVarInt(true) - 1;
    if (length < 0) {
      return input.readString();
    }
    List<@Nullable String> slots = new ArrayList<>();
    while (slots.size() < length) {
      slots.add(input.readString());
    }
    return slots;
  }

  /** A copy links to the same targets, and has an address of its own. */
  @Override
  public T copy(Kryo kryo, T original) {
    T copy = rest.copy(kryo, original);
    Map<String, @Nullable Object> entries = new LinkedHashMap<>(links.entriesOf(original));
    entries.remove(SaveGameLinks.MARK);
    owner.restoreLater(copy, entries);
    return copy;
  }
}
