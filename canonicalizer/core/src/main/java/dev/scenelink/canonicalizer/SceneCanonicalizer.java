package dev.scenelink.canonicalizer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.ids.CanonicalIds;
import dev.scenelink.canonicalizer.internal.match.EarlierIds;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import dev.scenelink.canonicalizer.internal.text.Utf8;
import dev.scenelink.io.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Gives a scene or prefab in Unity's text format its canonical form: IDs that follow from the
 * hierarchy, and documents in order of ID. Nothing else changes. Any thread may call any method.
 *
 * <p>These methods look at one file alone. Other files know a Unity prefab's objects by their IDs,
 * so use {@link ProjectCanonicalizer} for the files of a Unity project.
 */
public final class SceneCanonicalizer {
  private SceneCanonicalizer() {}

  /**
   * Returns the canonical form of UTF-8 text, in a new array.
   *
   * @throws MalformedSceneException if the text has none, or is larger than 512 MiB
   */
  public static byte[] canonicalize(byte[] text) {
    return CanonicalIds.canonicalBytes(BlockScanner.scan(text));
  }

  /**
   * Returns a regenerated text with the IDs and order of its earlier version, whose documents are
   * matched with its own by content and place. Nothing else changes, except that a {@code .scene}
   * file whose IDs are then not canonical says so in its version. A new document never gets an ID
   * that the earlier version has, or that a dangling reference names.
   *
   * @throws MalformedSceneException if either text is refused by {@link #canonicalize(byte[])}
   */
  public static byte[] canonicalizeLike(byte[] earlier, byte[] text) {
    return new EarlierIds(Snapshot.of("the earlier version", earlier), new Snapshot(text)).write();
  }

  /**
   * Reads a stream to its end and copies its canonical form to another, or only checks it. Neither
   * is closed, and a failure to read or understand the text writes nothing.
   *
   * @param out null to write nothing
   * @return the result, for a file named {@code -}
   */
  public static FileResult tryCanonicalizeStream(InputStream in, @Nullable OutputStream out) {
    Path name = Path.of("-");
    try {
      byte[] text = SizeLimit.read(in);
      if (text.length == 0) {
        throw new IOException("the input is empty; see whether the program before this one failed");
      }
      byte[] canonical = canonicalize(text);
      if (out != null) {
        out.write(canonical);
      }
      return FileResults.of(name, !Arrays.equals(text, canonical), out == null, "");
    } catch (IOException | MalformedSceneException | OutOfMemoryError e) {
      return FileResults.failed(name, e);
    }
  }

  /**
   * Rewrites a file in its canonical form, as {@link SafeFiles} does. A failure leaves it intact.
   *
   * @return false if it was canonical already, and so was not written
   * @throws MalformedSceneException if the file has no canonical form, or is larger than 512 MiB
   */
  public static boolean canonicalize(Path file) throws IOException {
    byte[] text = SizeLimit.read(file);
    return AtomicFiles.rewrite(file, text, canonicalize(text));
  }

  /** Returns the canonical text, or the input itself if it is null or has no canonical form. */
  public static @Nullable String canonicalizeYaml(@Nullable String text) {
    return text == null || text.isEmpty() ? text : tryCanonicalizeYaml(text).text();
  }

  /** Returns the canonical text, or else why there is none. */
  public static TextResult tryCanonicalizeYaml(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    if (!Utf8.isWhole(text, bytes)) {
      return new TextResult(text, "the text has half a surrogate pair, so it is not Unicode", 0);
    }
    try {
      return new TextResult(new String(canonicalize(bytes), UTF_8), "", 0);
    } catch (MalformedSceneException e) {
      return new TextResult(text, e.reason(), e.line());
    }
  }

  /** Does as {@link #canonicalize(Path)}, but returns a failure instead of throwing it. */
  public static FileResult tryCanonicalizeFile(Path file) {
    try {
      return FileResults.of(file, canonicalize(file), false, "");
    } catch (IOException | MalformedSceneException e) {
      return FileResults.failed(file, e);
    }
  }

  /** Does as {@link #canonicalize(Path)}, and returns true only if it rewrote the file. */
  public static boolean canonicalizeSceneFile(Path file) {
    return tryCanonicalizeFile(file).status() == FileResult.Status.REWRITTEN;
  }
}
