package dev.scenelink.levels.internal.text;

import dev.scenelink.levels.model.LevelException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The bytes of a text file. It refuses too many, and remembers how they began. */
final class LimitedText extends FilterInputStream {
  private static final String LFS = "version https://git-lfs";

  private final String file;
  private final StringBuilder start = new StringBuilder();
  private long count;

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

  /** Parsers close what they read, but a GLB file goes on after its text. */
  @Override
  public void close() {}

  /** Words a parser's complaint. */
  LevelException malformed(String format, int line, String complaint, @Nullable Exception cause) {
    if (count == 0) {
      return new LevelException(file, 0, "It is empty. Save it again from the editor.", cause);
    }
    if (LFS.contentEquals(start)) {
      return new LevelException(file, 0, "It is a Git LFS pointer. Run git lfs pull.", cause);
    }
    return new LevelException(
        file,
        line,
        "The "
            + format
            + " is damaged or cut off here ("
            + complaint.replaceFirst("\\.$", "")
            + "). Settle any merge conflict, or save the file again from the editor.",
        cause);
  }
}
