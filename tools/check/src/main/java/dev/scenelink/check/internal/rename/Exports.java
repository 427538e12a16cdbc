package dev.scenelink.check.internal.rename;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.check.internal.rename.Document.Value;
import dev.scenelink.levels.internal.text.FilePaths;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a glTF file that moves with its buffers and images. Its links are never rewritten, since
 * the next export would bring the old ones back.
 */
final class Exports {
  /** A binary file's header, and that of its first chunk, which is the JSON. */
  private static final int HEADERS = 20;

  private static final int FILE_LENGTH = 8;
  private static final int JSON_LENGTH = 12;

  private Exports() {}

  /**
   * The bytes of a file that has been read as a level, with the paths that {@code rule} changes.
   */
  static byte[] withPaths(String file, byte[] bytes, Function<String, @Nullable String> rule)
      throws IOException {
    if (FilePaths.extension(file).equals("gltf")) {
      return inJson(file, bytes, rule);
    }
    int end = HEADERS + ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(JSON_LENGTH);
    byte[] old = Arrays.copyOfRange(bytes, HEADERS, end);
    byte[] json = inJson(file, old, rule);
    if (Arrays.equals(old, json)) {
      return bytes;
    }
    int padding = -json.length & 3;
    int growth = json.length + padding - old.length;
    ByteBuffer out = ByteBuffer.allocate(bytes.length + growth).order(ByteOrder.LITTLE_ENDIAN);
    out.put(bytes, 0, HEADERS).put(json).put(" ".repeat(padding).getBytes(UTF_8));
    out.put(bytes, end, bytes.length - end);
    out.putInt(FILE_LENGTH, out.getInt(FILE_LENGTH) + growth);
    return out.putInt(JSON_LENGTH, old.length + growth).array();
  }

  private static byte[] inJson(String file, byte[] bytes, Function<String, @Nullable String> rule)
      throws IOException {
    Document document = JsonDocument.of(file, bytes, Set.of());
    for (Value uri : document.values) {
      String path =
          uri.isPath() && !uri.text().contains(":") ? rule.apply(decode(uri.text())) : null;
      if (path != null) {
        String folders = path.substring(0, path.lastIndexOf('/') + 1);
        String encoded = URLEncoder.encode(folders, UTF_8).replace("+", "%20").replace("%2F", "/");
        document.replace(uri, encoded + FilePaths.name(uri.text()));
      }
    }
    return document.bytes();
  }

  /** Some programs write a percent sign as it is. */
  private static String decode(String uri) {
    return URLDecoder.decode(
        uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }
}
