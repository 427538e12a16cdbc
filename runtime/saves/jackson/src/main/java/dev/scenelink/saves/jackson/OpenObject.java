package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import dev.scenelink.runtime.SaveGameLinks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object that is being read, and the entries that have been found in it. */
final class OpenObject {
  final SaveGameLinks.Reading reading;
  final Map<String, @Nullable Object> entries = new LinkedHashMap<>();

  OpenObject(SaveGameLinks.Reading reading) {
    this.reading = reading;
  }

  /** The innermost one, or null before the outermost. */
  static @Nullable OpenObject in(DeserializationContext context) {
    return (OpenObject) context.getAttribute(OpenObject.class);
  }

  /** A mark comes before the links, and says that all that is under their names is an entry. */
  boolean isMarked() {
    return entries.containsKey(SaveGameLinks.MARK);
  }

  /** Notes an entry. A null displaces nothing, since a link may be stored under two names. */
  void note(String key, @Nullable Object value) {
    if (value != null || !entries.containsKey(key)) {
      entries.put(key, value);
    }
  }

  /** Reads a value as an entry has it. An object, which is no address, gives a token. */
  static @Nullable Object read(JsonParser in) throws IOException {
    if (in.hasToken(JsonToken.START_ARRAY)) {
      List<@Nullable Object> slots = new ArrayList<>();
      while (in.nextToken() != JsonToken.END_ARRAY) {
        slots.add(read(in));
      }
      return slots;
    }
    if (in.hasToken(JsonToken.START_OBJECT)) {
      return in.skipChildren().currentToken();
    }
    return in.hasToken(JsonToken.VALUE_NULL) ? null : in.getText();
  }
}
