package dev.scenelink.saves.kryo;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import dev.scenelink.runtime.SaveGameLinks;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads objects and their entries, and makes the links when the outermost read returns. */
@SuppressWarnings("ReferenceEquality")
final class EntryReader {
  private final SaveGameLinks links;
  private SaveGameLinks.@Nullable Reading reading;

  /** A header that is read, and how many objects are yet to start before its owner does. */
  private @Nullable Header waiting;

  private int objectsBefore;

  /** Whether the input is of version 1, or null if no object has shown that yet. */
  private @Nullable Boolean isVersion1;

  /** A read that goes on from here is of the same save, and so of the same version. */
  private WeakReference<@Nullable Input> lastInput = new WeakReference<>(null);

  private long lastEnd;

  EntryReader(SaveGameLinks links) {
    this.links = links;
  }

  void expectVersion1(Input input) {
    isVersion1 = true;
    lastInput = new WeakReference<>(input);
    lastEnd = input.total();
  }

  <T> T during(Input input, Supplier<T> read) {
    if (reading != null || input == null) {
      return read.get();
    }
    if (input != lastInput.get() || input.total() < lastEnd) {
      isVersion1 = null;
      waiting = null;
      lastInput = new WeakReference<>(input);
    }
    SaveGameLinks.Reading outermost = links.startReading();
    reading = outermost;
    lastEnd = Long.MAX_VALUE;
    T value;
    try {
      value = read.get();
      lastEnd = input.total();
    } finally {
      reading = null;
    }
    outermost.finish();
    return value;
  }

  <T> T read(Kryo kryo, Input input, Class<? extends T> type, EntriesSerializer<T> serializer) {
    SaveGameLinks.Reading current = reading;
    if (current == null) {
      return during(input, () -> read(kryo, input, type, serializer));
    }
    Map<String, @Nullable Object> entries = entries(input, serializer.wrappedInVersion1);
    if (entries == null) {
      return serializer.rest.read(kryo, input, type);
    }
    T object;
    try (Hiding hiding = new Hiding(links)) {
      hiding.skipFieldsOf(serializer.rest);
      object = serializer.rest.read(kryo, input, type);
      if (object != null) {
        hiding.refillFinalFields(object);
      }
    }
    if (object != null) {
      current.add(object, entries);
    }
    return object;
  }

  /** The entries of the object that starts here, or null if it is as a plain Kryo writes it. */
  private @Nullable Map<String, @Nullable Object> entries(Input input, boolean wrappedInVersion1) {
    Header header = waiting;
    if (header == null) {
      header = Header.read(input);
      objectsBefore = header == null ? 0 : header.objectsBefore;
    }
    if (header != null) {
      isVersion1 = false;
      waiting = objectsBefore-- > 0 ? header : null;
      return waiting == null ? header.entries : null;
    }
    if (!wrappedInVersion1) {
      return null;
    }
    if (isVersion1 == null) {
      isVersion1 = Version1.wrote(input);
    }
    return isVersion1 ? Header.readEntries(input) : null;
  }
}
