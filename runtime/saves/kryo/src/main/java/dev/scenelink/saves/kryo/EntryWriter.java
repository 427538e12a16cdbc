package dev.scenelink.saves.kryo;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import dev.scenelink.runtime.SaveGameLinks;
import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes objects, each with a {@link Header} if it has entries. */
@SuppressWarnings("ReferenceEquality")
final class EntryWriter {
  private final SaveGameLinks links;
  private SaveGameLinks.Writing writing;

  /** The innermost object whose header is written, which one serializer may hand to another. */
  private @Nullable Object marked;

  /** So many objects with no header have started at this byte of this output. */
  private int started;

  private long startedAt;
  private @Nullable Output startedIn;

  EntryWriter(SaveGameLinks links) {
    this.links = links;
    this.writing = links.startWriting();
  }

  /** Call this between one graph of objects and the next. */
  void startOver() {
    writing = links.startWriting();
  }

  <T> void write(Kryo kryo, Output output, @Nullable T object, Serializer<T> rest) {
    if (output != startedIn || output.total() != startedAt) {
      started = 0;
      startedIn = output;
      startedAt = output.total();
    }
    Map<String, @Nullable Object> entries =
        object == null || object == marked || !LinkKryo.isOfTheGame(object.getClass())
            ? Collections.emptyMap()
            : writing.entriesOf(object);
    if (object != null && !entries.isEmpty()) {
      new Header(started, entries).write(output);
      startedIn = null;
      writeWithoutLinks(kryo, output, object, rest);
      return;
    }
    started++;
    boolean stillCounts = false;
    try {
      JavaSerialization.check(rest, object, links, writing);
      rest.write(kryo, output, object);
      stillCounts = output.total() == startedAt;
    } finally {
      // The game may rewind its output, and come to this byte again.
      startedIn = stillCounts ? startedIn : null;
    }
  }

  private <T> void writeWithoutLinks(Kryo kryo, Output output, T object, Serializer<T> rest) {
    Object outer = marked;
    marked = object;
    try (Hiding hiding = new Hiding(links)) {
      hiding.skipFieldsOf(rest);
      hiding.empty(object, !(rest instanceof FieldSerializer));
      JavaSerialization.check(rest, object, links, writing);
      rest.write(kryo, output, object);
    } finally {
      marked = outer;
    }
  }
}
