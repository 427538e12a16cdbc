package dev.scenelink.canonicalizer.internal.files;

import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import dev.scenelink.canonicalizer.internal.text.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds given GUIDs in Unity's binary assets, with a fixed amount of memory. Such a file holds a
 * GUID as 16 bytes, in each of which the two hexadecimal digits are swapped.
 */
public final class BinaryAssets {
  static final int HEADER_LENGTH = 48;

  /** The first version of the format that has its tables before the data of its objects. */
  private static final int TABLES_FIRST = 9;

  /** The first version whose header has sizes of 64 bits. */
  private static final int LARGE_FILES = 22;

  private static final int GUID_LENGTH = 16;
  private static final int CHUNK = 1 << 16;
  private static final int FILTER_BITS = 20;

  private final Set<String> wanted;

  /** Has a bit for the first half of each wanted GUID, which rules out nearly every offset. */
  private final BitSet filter = new BitSet(1 << FILTER_BITS);

  /** Takes the GUIDs to look for, as 32 hexadecimal digits in lower case. */
  public BinaryAssets(Set<String> wanted) {
    this.wanted = wanted;
    for (String guid : wanted) {
      filter.set(filterBit(swapDigits(HexFormat.of().parseHex(guid)), 0));
    }
  }

  /**
   * Returns the wanted GUIDs that a file holds. Every file that it refers to is listed in its
   * tables, so only those are read. If its header does not say where they end, all of it is.
   */
  public Set<String> mentionedIn(Path file) throws IOException {
    Set<String> found = new TreeSet<>();
    try (InputStream in = Files.newInputStream(file)) {
      byte[] chunk = new byte[CHUNK];
      int size = in.readNBytes(chunk, 0, CHUNK);
      long end = tablesEnd(chunk, Files.size(file));
      for (long read = size; size >= GUID_LENGTH; read += CHUNK - GUID_LENGTH + 1) {
        search(chunk, size, found);
        if (end > 0 && read >= end) {
          break;
        }
        int overlap = GUID_LENGTH - 1;
        System.arraycopy(chunk, size - overlap, chunk, 0, overlap);
        size = overlap + in.readNBytes(chunk, overlap, CHUNK - overlap);
      }
    }
    return found;
  }

  /** Returns where a file's tables end, or 0 if it has no header that agrees with its size. */
  static long tablesEnd(byte[] head, long fileSize) {
    if (head.length < HEADER_LENGTH) {
      return 0;
    }
    ByteBuffer header = ByteBuffer.wrap(head);
    int version = header.getInt(8);
    boolean large = version >= LARGE_FILES;
    long size = large ? header.getLong(24) : Integer.toUnsignedLong(header.getInt(4));
    long data = large ? header.getLong(32) : Integer.toUnsignedLong(header.getInt(12));
    return version >= TABLES_FIRST && size == fileSize && data > 0 && data <= size ? data : 0;
  }

  private void search(byte[] chunk, int size, Set<String> found) {
    for (int p = 0; p + GUID_LENGTH <= size; p++) {
      if (filter.get(filterBit(chunk, p))) {
        byte[] bytes = Arrays.copyOfRange(chunk, p, p + GUID_LENGTH);
        String guid = HexFormat.of().formatHex(swapDigits(bytes));
        if (wanted.contains(guid)) {
          found.add(guid);
        }
      }
    }
  }

  private static int filterBit(byte[] bytes, int offset) {
    return (int) (LongIntMap.mix(Bytes.word(bytes, offset)) >>> (64 - FILTER_BITS));
  }

  private static byte[] swapDigits(byte[] bytes) {
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (bytes[i] << 4 | (bytes[i] & 0xF0) >> 4);
    }
    return bytes;
  }
}
