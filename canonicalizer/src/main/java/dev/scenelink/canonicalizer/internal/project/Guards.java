package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.Guids;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says why a file cannot be renumbered on its own. One serves all threads of a run. */
public final class Guards {
  private final Path root;

  /** For each GUID, the first file that refers to it. Read only once a prefab needs it. */
  private @Nullable Map<String, Path> referrers;

  public Guards(Path root) {
    this.root = root;
  }

  /** Returns the reason to leave a file alone, or else an empty string. */
  String objection(Path path, ScannedFile file) throws IOException {
    String bake = Bake.objection(file.documents());
    if (bake != null) {
      return bake;
    }
    String guid = FileKinds.isPrefab(path) ? UnityProject.guidOf(path) : null;
    if (guid == null && FileKinds.isPrefab(path)) {
      guid = UnityProject.guidOf(path.toRealPath());
    }
    Path referrer = guid == null ? null : referrers().get(guid);
    return referrer == null
        ? ""
        : root.relativize(referrer) + " refers to this prefab; use --update-references";
  }

  private synchronized Map<String, Path> referrers() throws IOException {
    if (referrers == null) {
      Map<String, Path> found = new HashMap<>();
      for (Path file : ProjectIndex.listFiles(root).keySet()) {
        try {
          addMentions(file, found);
        } catch (NoSuchFileException e) {
          // Deleted since it was listed, so it refers to nothing.
        }
      }
      referrers = found;
    }
    return referrers;
  }

  private static void addMentions(Path file, Map<String, Path> found) throws IOException {
    if (UnityProject.isTextAsset(file)) {
      boolean ownGuid = FileKinds.hasExtension(file, ".meta");
      for (String guid : Guids.mentionedIn(file)) {
        if (!ownGuid) {
          found.putIfAbsent(guid, file);
        }
        ownGuid = false;
      }
    }
  }
}
