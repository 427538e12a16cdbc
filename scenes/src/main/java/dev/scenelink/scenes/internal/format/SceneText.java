package dev.scenelink.scenes.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.scenes.SceneFormatException;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.yaml.Refusal;
import dev.scenelink.scenes.internal.yaml.Strings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts a file into its documents. A YAML library cannot do this: Unity's framing declares its tag
 * once, where YAML wants it before every document.
 */
public final class SceneText {
  static final int MAX_BYTES = 512 << 20;

  private static final Pattern HEADER =
      Pattern.compile("---[ \t]+!u!([0-9]{1,10})[ \t]+&(-?[0-9]{1,19})[ \t]*(#.*)?");

  private SceneText() {}

  public static byte[] readBytes(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "this is a folder; name a file in it");
    }
    checkSize(Files.size(file), file.toString());
    return Files.readAllBytes(file);
  }

  public static byte[] readBytes(InputStream in, String name) throws IOException {
    checkSize(in.available(), name);
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    checkSize(bytes.length, name);
    return bytes;
  }

  private static void checkSize(long size, String name) throws SceneFormatException {
    if (size > MAX_BYTES) {
      throw GraphAccess.get()
          .malformed(name, new Refusal(1, "The file is larger than 512 MiB. Split the scene."));
    }
  }

  public static List<SceneDocument> split(byte[] bytes) {
    String text = decode(bytes).replace("\r\n", "\n").replace('\r', '\n');
    List<SceneDocument> documents = new ArrayList<>();
    Matcher header = HEADER.matcher(text);
    int headerLine = 0;
    int start = text.startsWith("\uFEFF") ? 1 : 0;
    for (int line = 1; start < text.length(); line++) {
      int end = text.indexOf('\n', start);
      end = end < 0 ? text.length() : end;
      if (text.startsWith("<<<<<<<", start)) {
        throw new Refusal(line, "This is a merge conflict marker. Resolve the conflict.");
      }
      if (text.startsWith("---", start)) {
        if (headerLine > 0) {
          documents.add(document(header, headerLine, text.substring(header.end() + 1, start)));
        }
        if (!header.region(start, end).matches()) {
          throw badHeader(line);
        }
        headerLine = line;
      } else if (headerLine == 0) {
        checkPreamble(text.substring(start, end).strip(), line);
      }
      start = end + 1;
    }
    if (headerLine > 0) {
      String body = text.substring(Math.min(header.end() + 1, text.length()));
      documents.add(document(header, headerLine, body));
    }
    return documents;
  }

  private static String decode(byte[] bytes) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    try {
      return UTF_8.newDecoder().decode(buffer).toString();
    } catch (CharacterCodingException e) {
      String valid = new String(bytes, 0, buffer.position(), UTF_8);
      throw new Refusal(
          1 + Strings.countLines(valid, valid.length()),
          "This is not UTF-8. Save the file as UTF-8.",
          e);
    }
  }

  private static void checkPreamble(String text, int line) {
    if (!text.isEmpty() && !text.startsWith("%") && !text.startsWith("#")) {
      throw new Refusal(
          line,
          text.startsWith("version https://git-lfs")
              ? "This is a Git LFS pointer, not the scene. Run git lfs pull."
              : "Found "
                  + Refusal.excerpt(text)
                  + " before the first document. A scene file is UTF-8 text that starts with"
                  + " %YAML 1.1, and a comment starts with #.");
    }
  }

  private static SceneDocument document(Matcher header, int line, String body) {
    try {
      long id = Long.parseLong(header.group(2));
      if (id == 0) {
        throw badHeader(line);
      }
      return new SceneDocument(Long.parseLong(header.group(1)), id, line, body);
    } catch (NumberFormatException e) {
      throw badHeader(line);
    }
  }

  private static Refusal badHeader(int line) {
    return new Refusal(
        line,
        "This is not a document's header. Write --- !u!<class> &<id>, where the id is a 64-bit"
            + " number other than 0.");
  }
}
