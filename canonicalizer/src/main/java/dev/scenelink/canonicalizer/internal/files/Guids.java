package dev.scenelink.canonicalizer.internal.files;

import dev.scenelink.canonicalizer.internal.text.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;

/** Finds GUIDs without parsing, so it works on a file of any size and in any state. */
public final class Guids {
  private static final String KEY = "guid:";
  private static final int DIGITS = 32;

  private Guids() {}

  /** Returns each GUID that follows {@code guid:}, in lower case and in order of first mention. */
  public static Set<String> mentionedIn(Path file) throws IOException {
    Set<String> guids = new LinkedHashSet<>();
    StringBuilder guid = new StringBuilder();
    int matched = 0;
    try (InputStream in = Files.newInputStream(file)) {
      byte[] chunk = new byte[8192];
      for (int size = in.read(chunk); size >= 0; size = in.read(chunk)) {
        for (int p = 0; p < size; p++) {
          int c = chunk[p];
          if (matched < KEY.length()) {
            // Skipping zeros lets this read UTF-16 too.
            matched = c == KEY.charAt(matched) ? matched + 1 : c == 0 ? matched : 0;
          } else if (HexFormat.isHexDigit(c) && guid.length() < DIGITS - 1) {
            guid.append((char) c);
          } else if (c != 0 && !(guid.isEmpty() && Bytes.isWhite(c))) {
            if (HexFormat.isHexDigit(c)) {
              guids.add(guid.append((char) c).toString().toLowerCase(Locale.ROOT));
            }
            guid.setLength(0);
            matched = 0;
          }
        }
      }
    }
    return guids;
  }
}
