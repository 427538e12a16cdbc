package dev.scenelink.scenes.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.text.Frame;
import dev.scenelink.canonicalizer.internal.text.Framing;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import dev.scenelink.scenes.SceneFormatException;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.yaml.Refusal;
import dev.scenelink.scenes.internal.yaml.YamlWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Reads the bytes of a file, and cuts them into documents with the canonicalizer's reader of
 * Unity's framing.
 */
public final class SceneText {
  private static final int MAX_BYTES = SizeLimit.MOST_BYTES;
  private static final Pattern FIX = Pattern.compile("; ([a-z])");
  private static final String BAD_HEADER =
      "This is not a document's header. Write --- !u!<class> &<id>, where the id is a 64-bit"
          + " number other than 0.";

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

  /** Whether a file starts as a save does, and so has no byte order mark and no CRLF. */
  static boolean startsAsSaved(byte[] bytes) {
    String start = YamlWriter.PREAMBLE + "---";
    return start.equals(new String(bytes, 0, Math.min(bytes.length, start.length()), UTF_8));
  }

  private static void checkSize(long size, String name) throws SceneFormatException {
    if (size > MAX_BYTES) {
      throw GraphAccess.get()
          .malformed(name, new Refusal(1, "The file is larger than 512 MiB. Split the scene."));
    }
  }

  public static List<SceneDocument> split(byte[] bytes) {
    List<Frame> frames;
    try {
      frames = Framing.split(bytes);
    } catch (MalformedSceneException e) {
      throw new Refusal(Math.max(e.line(), 1), inOurWords(e.reason()), e);
    }
    List<SceneDocument> documents = new ArrayList<>(frames.size());
    for (Frame frame : frames) {
      if (frame.stripped()) {
        throw new Refusal(frame.line(), BAD_HEADER);
      }
      documents.add(new SceneDocument(frame.classId(), frame.id(), frame.line(), frame.body()));
    }
    return documents;
  }

  /** The shared reader gives "cause; fix", and some of its fixes are meant for Unity's users. */
  private static String inOurWords(String reason) {
    if (reason.startsWith("malformed header") || reason.startsWith("the ID is")) {
      return BAD_HEADER;
    }
    if (reason.contains("binary")) {
      return "This is binary data, or text in another encoding. Save the file as UTF-8.";
    }
    String sentences =
        FIX.matcher(reason).replaceFirst(fix -> ". " + fix.group(1).toUpperCase(Locale.ROOT));
    return "The file cannot be read: " + sentences + ".";
  }
}
