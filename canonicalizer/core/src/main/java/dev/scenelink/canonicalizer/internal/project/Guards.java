package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.files.Guids;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Says why a file cannot be renumbered on its own. One serves all threads of a run.
 *
 * <p>The project is read when the first prefab needs that. On Windows, a file cannot be replaced
 * while it is being read, so a run deals first with the files that {@link #readsProjectFor}.
 */
public final class Guards implements Guard {
  private final Path root;
  private final Collection<Path> selected;

  /** Why each prefab is left alone, by GUID. */
  private @Nullable Map<String, String> reasons;

  private @Nullable IOException failure;

  /** Guards the selected files of the project at a root. */
  public Guards(Path root, Collection<Path> selected) {
    this.root = root;
    this.selected = selected;
  }

  public Guards(Path root) {
    this(root, List.of());
  }

  /** Whether a file may be one whose objection takes a reading of the whole project. */
  public static boolean readsProjectFor(Path path) {
    try {
      return PrefabMeta.of(path).guid() != null;
    } catch (IOException e) {
      return false; // Asking for its objection meets the same failure, and reports it.
    }
  }

  @Override
  public String objection(Path path, ScannedFile file) throws IOException {
    PrefabMeta meta = PrefabMeta.of(path);
    String own = meta.fault() != null ? meta.fault() : Bake.objection(file.documents());
    if (own != null) {
      return own;
    }
    String guid = meta.guid();
    return guid == null ? "" : reasons().getOrDefault(guid, "");
  }

  private synchronized Map<String, String> reasons() throws IOException {
    if (failure != null) {
      throw failure;
    }
    if (reasons == null) {
      try {
        reasons = readProject();
      } catch (IOException e) {
        String cause = FileResults.failed(root, e).reason();
        failure = new IOException("cannot tell what refers to this prefab: " + cause, e);
        throw failure;
      }
    }
    return reasons;
  }

  private Map<String, String> readProject() throws IOException {
    ProjectFiles files = new ProjectFiles(root, selected);
    Map<String, String> found = new HashMap<>(files.kept);
    for (Path file : files.textAssets) {
      try {
        String reason =
            UnityProject.relativeName(root, file)
                + " refers to this prefab; use --update-references";
        Guids.mentionedIn(file).stream()
            .skip(FileKinds.hasExtension(file, ".meta") ? 1 : 0)
            .forEach(guid -> found.putIfAbsent(guid, reason));
      } catch (NoSuchFileException e) {
        // It has been deleted since it was listed, so it refers to nothing.
      }
    }
    return found;
  }
}
