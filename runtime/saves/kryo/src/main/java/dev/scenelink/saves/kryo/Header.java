package dev.scenelink.saves.kryo;

import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.scenelink.runtime.LinkException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The bytes that come before an object that has entries: the signature, the version, a number and
 * the entries. The entries are their count, and for each its key, and either 0 and a string or one
 * more than a list's length and its strings.
 *
 * <p>Several objects may start at one byte, as one does with its first field. The number says how
 * many of them come before the header's owner.
 *
 * <p>Version 1 had the entries alone, before each of the game's objects, even if there were none.
 */
final class Header {
  /** No string or {@code int} starts so. An {@code Input} can be made to look five bytes ahead. */
  static final String SIGNATURE = "\u00f5\u00d3\u00cc\u00ce\u00fb";

  private static final byte[] BYTES = SIGNATURE.getBytes(StandardCharsets.ISO_8859_1);
  private static final int VERSION = 2;

  final int objectsBefore;
  final Map<String, @Nullable Object> entries;

  Header(int objectsBefore, Map<String, @Nullable Object> entries) {
    this.objectsBefore = objectsBefore;
    this.entries = entries;
  }

  void write(Output output) {
    output.writeBytes(BYTES);
    output.writeVarInt(VERSION, true);
    output.writeVarInt(objectsBefore, true);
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
  }

  /** Reads the header that comes next. If none does, it reads nothing and returns null. */
  static @Nullable Header read(Input input) {
    if (peek(input) != (BYTES[0] & 0xff)) {
      return null;
    }
    input.canReadVarLong(); // This brings five bytes into the buffer, if there are so many.
    int start = input.position();
    if (input.limit() - start < BYTES.length
        || !Arrays.equals(input.readBytes(BYTES.length), BYTES)) {
      input.setPosition(start);
      return null;
    }
    int version = input.readVarInt(true);
    if (version != VERSION) {
      throw new LinkException(
          version > VERSION
              ? "A newer SceneLink wrote this save game, in Kryo format "
                  + version
                  + ". This one reads "
                  + VERSION
                  + ": update SceneLink."
              : "The save game is damaged at byte " + input.total() + ". Load another save.");
    }
    return new Header(input.readVarInt(true), readEntries(input));
  }

  /** The next byte, which stays unread, or -1 at the end. */
  static int peek(Input input) {
    if (input.position() == input.limit() && input.end()) {
      return -1;
    }
    int next = input.readByteUnsigned();
    input.setPosition(input.position() - 1);
    return next;
  }

  static Map<String, @Nullable Object> readEntries(Input input) {
    Map<String, @Nullable Object> entries = new LinkedHashMap<>();
    for (int left = input.readVarInt(true); left > 0; left--) {
      entries.put(String.valueOf(input.readString()), readValue(input));
    }
    return entries;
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
}
