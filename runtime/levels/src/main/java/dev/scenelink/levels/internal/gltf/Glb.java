package dev.scenelink.levels.internal.gltf;

import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.internal.text.JsonReader;
import dev.scenelink.levels.internal.text.Limits;
import dev.scenelink.levels.model.LevelException;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Finds the JSON in a binary glTF file, and passes over its meshes. */
final class Glb {
  private static final int MAGIC = 0x46546C67;
  private static final int JSON_CHUNK = 0x4E4F534A;

  /** The file's header, and that of its first chunk. */
  private static final int HEADERS = 20;

  private Glb() {}

  static Json read(String file, InputStream in, JsonReader reader) throws IOException {
    try {
      byte[] bytes = new byte[HEADERS];
      new DataInputStream(in).readFully(bytes);
      ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
      if (header.getInt(0) != MAGIC) {
        throw refusal(
            file,
            "It does not start as a GLB file does. If it is kept in Git LFS, run git lfs pull.");
      } else if (header.getInt(4) != 2) {
        throw refusal(
            file, "Byte 4 gives the version " + header.getInt(4) + ", and only glTF 2 is read.");
      }
      long length = header.getInt(8) & 0xffffffffL;
      long textLength = header.getInt(12) & 0xffffffffL;
      if (header.getInt(16) != JSON_CHUNK || HEADERS + textLength > length) {
        throw refusal(file, "The header of its first chunk, at byte 12, is damaged.");
      } else if (textLength > Limits.BYTES) {
        throw Limits.tooLarge(file);
      }
      Json json = reader.read(file, new Chunk(in, (int) textLength), false);
      skip(in, length - HEADERS - textLength);
      return json;
    } catch (EOFException e) {
      throw refusal(file, "It is cut off: it ends before the length that its header gives.");
    }
  }

  /** A file may be skipped past its end without complaint, so the last byte is read. */
  private static void skip(InputStream in, long count) throws IOException {
    for (long left = count; left > 0; left--) {
      left -= in.skip(left - 1);
      if (in.read() < 0) {
        throw new EOFException();
      }
    }
  }

  private static LevelException refusal(String file, String reason) {
    return new LevelException(file, 0, reason + " Export it again.");
  }

  /** The next so many bytes of a stream, which must have them. */
  private static final class Chunk extends InputStream {
    private final InputStream in;
    private int left;

    Chunk(InputStream in, int length) {
      this.in = in;
      this.left = length;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      if (left == 0) {
        return -1;
      }
      int read = in.read(bytes, offset, Math.min(length, left));
      if (read < 0) {
        throw new EOFException();
      }
      left -= read;
      return read;
    }
  }
}
