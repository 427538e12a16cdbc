package dev.scenelink.canonicalizer.internal.text;

import dev.scenelink.canonicalizer.MalformedSceneException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The largest file that is read into memory. */
public final class SizeLimit {
  public static final int MOST_BYTES = 512 << 20;

  private SizeLimit() {}

  public static void check(long size) {
    if (size > MOST_BYTES) {
      throw new MalformedSceneException(
          "the file is larger than the limit of 512 MiB; split it", 0);
    }
  }

  /** Reads a file, unless its size alone rules it out. */
  public static byte[] read(Path file) throws IOException {
    check(Files.size(file));
    return Files.readAllBytes(file);
  }

  /** Reads a stream, but no further than it takes to see that it is too long. */
  public static byte[] read(InputStream in) throws IOException {
    check(in.available());
    return in.readNBytes(MOST_BYTES + 1);
  }
}
