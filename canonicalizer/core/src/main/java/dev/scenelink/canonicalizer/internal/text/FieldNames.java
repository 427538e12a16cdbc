package dev.scenelink.canonicalizer.internal.text;

import java.util.Map;

/** The few field names that matter in one kind of document, each with its meaning. */
final class FieldNames {
  private static final int SLOTS = 32;

  private final byte[][] names = new byte[SLOTS][0];
  private final byte[] meanings = new byte[SLOTS];

  FieldNames(Map<String, Byte> meaningsByName) {
    meaningsByName.forEach(
        (name, meaning) -> {
          byte[] bytes = Bytes.ascii(name);
          int slot = slot(bytes, 0, bytes.length);
          if (names[slot].length > 0) {
            throw new IllegalArgumentException(name + " needs a slot of its own");
          }
          names[slot] = bytes;
          meanings[slot] = meaning;
        });
  }

  /** Returns the meaning of a name that is not empty, or else {@link LocalReferences#PLAIN}. */
  byte meaning(byte[] text, int start, int end) {
    int slot = slot(text, start, end);
    byte[] name = names[slot];
    return name.length == end - start && Bytes.startsWith(text, start, name)
        ? meanings[slot]
        : LocalReferences.PLAIN;
  }

  private static int slot(byte[] text, int start, int end) {
    return (end - start + text[(start + end) >>> 1] + text[end - 1]) & (SLOTS - 1);
  }
}
