package dev.scenelink.levels.internal.text;

import dev.scenelink.levels.model.LevelException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** The bytes of a text file. It refuses too many, and remembers how they began. */
final class LimitedText extends FilterInputStream {
  private static final String LFS = "version https://git-lfs";

  private final String file;
  private final StringBuilder start = new StringBuilder();
  private long count;
  private byte[] taken = {};

  LimitedText(String file, InputStream in) throws IOException {
    super(in);
    this.file = file;
    if (in.available() > Limits.BYTES) {
      throw Limits.tooLarge(file);
    }
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int read = in.read(bytes, offset, length);
    for (int i = 0; i < read && start.length() < LFS.length(); i++) {
      start.append((char) bytes[offset + i]);
    }
    count += Math.max(read, 0);
    if (count > Limits.BYTES) {
      throw Limits.tooLarge(file);
    }
    return read;
  }

  /** Reads until it has {@code most} bytes, or all. The array starts with those {@link #taken}. */
  byte[] take(int most) throws IOException {
    for (int read = 0;
        read >= 0 && count < most;
        read = read(taken, taken(), taken.length - taken())) {
      if (count == taken.length) {
        long room = count + Math.max(in.available() + 1L, Math.max(count, 4096));
        taken = Arrays.copyOf(taken, (int) Math.min(room, Math.min(most, Limits.BYTES + 1)));
      }
    }
    return taken;
  }

  int taken() {
    return (int) count;
  }

  /** Words a parser's complaint. */
  LevelException malformed(String format, int line, String complaint) {
    return malformed(file, start.toString(), format, line, complaint);
  }

  /** The same, for a file that starts with this text. */
  static LevelException malformed(
      String file, String start, String format, int line, String complaint) {
    if (start.isEmpty()) {
      return new LevelException(file, 0, "It is empty. Save it again from the editor.");
    }
    if (start.startsWith(LFS)) {
      return new LevelException(file, 0, "It is a Git LFS pointer. Run git lfs pull.");
    }
    return new LevelException(
        file,
        line,
        "The "
            + format
            + " is damaged or cut off here ("
            + complaint
            + "). Settle any merge conflict, or save the file again from the editor.");
  }
}
