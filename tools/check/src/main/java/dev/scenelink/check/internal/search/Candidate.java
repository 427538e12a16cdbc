package dev.scenelink.check.internal.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A file that may hold scenes.
 *
 * @param start the path that the user gave, which is the file or a folder above it
 */
public record Candidate(Path file, Path start) {
  private static final int CHUNK = 1 << 16;
  private static final int LONGEST_MATCH = 256;

  public static Candidate named(Path file) {
    return new Candidate(file, file);
  }

  /** Whether the user named this very file, and so expects it to be a scene. */
  public boolean isNamed() {
    return file.equals(start);
  }

  /** The end of the file's name after the last dot, in lower case. */
  public String extension() {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  /** Whether the first 64 KiB hold a match, which tells a format without reading a large file. */
  public boolean startsWithMatchOf(Pattern sign) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return sign.matcher(new String(in.readNBytes(CHUNK), ISO_8859_1)).find();
    }
  }

  /** Whether the file holds a short match anywhere. It is never in memory as a whole. */
  public boolean holdsMatchOf(Pattern sign) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String overlap = "";
      for (byte[] chunk = in.readNBytes(CHUNK); chunk.length > 0; chunk = in.readNBytes(CHUNK)) {
        String text = overlap + new String(chunk, ISO_8859_1);
        if (sign.matcher(text).find()) {
          return true;
        }
        overlap = text.substring(Math.max(0, text.length() - LONGEST_MATCH));
      }
      return false;
    }
  }
}
