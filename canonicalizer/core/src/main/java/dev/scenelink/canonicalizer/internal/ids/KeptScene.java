package dev.scenelink.canonicalizer.internal.ids;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import dev.scenelink.canonicalizer.internal.text.FormatVersion;
import dev.scenelink.canonicalizer.internal.text.LocalReferences;
import dev.scenelink.canonicalizer.internal.text.Refusals;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.util.BitSet;
import java.util.regex.Pattern;

/** Gives a built-in scene that keeps its file IDs the canonical ones again. */
public final class KeptScene {
  private static final Pattern NOTES = Pattern.compile("m_Moved[\"']?\\s*:(?!\\s*\\[\\s*])");
  private static final Pattern LOCATOR =
      Pattern.compile("m_Script[\"']?\\s*:\\s*[\"']?scenelink/locator(?![\\w./-])");

  private KeptScene() {}

  /**
   * Returns the canonical form of any file, whatever its version says. A built-in scene goes back
   * to version 1, unless it holds something that version 1 cannot.
   */
  public static byte[] renumber(ScannedFile file) {
    FormatVersion version = FormatVersion.of(file.documents());
    if (version.number() > FormatVersion.KEPT_IDS) {
      throw Refusals.at(
          file.text(), version.start(), "this scene is from a newer SceneLink; use that version");
    }
    if (!version.keepsIds() || needsVersionTwo(file)) {
      return CanonicalIds.choose(file, new BitSet()).write(file);
    }
    byte[] text = file.saved().clone();
    text[version.end() - 1] = '1';
    return CanonicalIds.canonicalBytes(BlockScanner.scan(text));
  }

  /** Version 1 has no forwarding notes, and gives an object one link ID at most. */
  public static boolean needsVersionTwo(ScannedFile file) {
    ScannedDocuments documents = file.documents();
    LocalReferences references = file.references();
    BitSet located = new BitSet();
    for (int d = 0; d < documents.count; d++) {
      int start = documents.start[d];
      String text = new String(file.text(), start, documents.start[d + 1] - start, UTF_8);
      if (documents.classId[d] == ScannedDocuments.SCENE_ROOTS && NOTES.matcher(text).find()) {
        return true;
      }
      int end = LOCATOR.matcher(text).find() ? documents.firstReference[d + 1] : 0;
      for (int r = documents.firstReference[d]; r < end; r++) {
        int object = references.target[r];
        if (object >= 0 && references.role[r] == LocalReferences.PLAIN) {
          if (located.get(object)) {
            return true;
          }
          located.set(object);
        }
      }
    }
    return false;
  }
}
