package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.files.Guids;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import dev.scenelink.canonicalizer.internal.project.Form.Rewrite;
import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import dev.scenelink.canonicalizer.internal.text.ExternalReference;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Says why a file cannot be renumbered on its own. One serves all threads of a run.
 *
 * <p>The project is read when the first file needs that. On Windows, a file cannot be replaced
 * while it is being read, so a run deals first with the files that {@link #readsProjectFor}.
 */
public final class Guards implements Guard {
  private final Path root;
  private final Collection<Path> selected;

  private final Once<ProjectFiles> files = new Once<>(this::list);
  private final Once<GlobalIds> globalIds = new Once<>(() -> files.get().readGlobalIds());

  /** Why each prefab cannot be renumbered, by GUID. */
  private final Once<Map<String, String>> reasons = new Once<>(this::readMentions);

  /** For each prefab's GUID, the IDs that other files refer to, and one such file for each. */
  private final Once<Map<String, Map<Long, Path>>> users = new Once<>(this::readReferences);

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
      return PrefabMeta.of(path).guid() != null || UnityProject.guidOfScene(path) != null;
    } catch (IOException e) {
      return false; // Asking for its objection meets the same failure, and reports it.
    }
  }

  @Override
  public String objection(Path path, ScannedFile file, Rewrite rewrite) throws IOException {
    PrefabMeta meta = PrefabMeta.of(path);
    String own = meta.fault() != null ? meta.fault() : Bake.objection(file.documents());
    if (own != null) {
      return own;
    }
    String prefab = meta.guid();
    String guid = prefab != null ? prefab : UnityProject.guidOfScene(path);
    if (guid == null) {
      return "";
    }
    try {
      return objection(guid, prefab != null, rewrite.lost());
    } catch (IOException e) {
      String cause = FileResults.failed(root, e).reason();
      String kind = prefab != null ? "prefab" : "scene";
      throw new IOException("cannot tell what refers to this " + kind + ": " + cause, e);
    }
  }

  /** Earlier IDs mend the references to them, and break only those to the IDs that are lost. */
  private String objection(String guid, boolean prefab, @Nullable LongPredicate lost)
      throws IOException {
    if (prefab && lost == null) {
      return reasons.get().getOrDefault(guid, "");
    }
    if (prefab && lost != null) {
      for (Map.Entry<Long, Path> use : users.get().getOrDefault(guid, Map.of()).entrySet()) {
        if (lost.test(use.getKey())) {
          return UnityProject.relativeName(root, use.getValue())
              + " refers to this prefab's new IDs; canonicalize it before generating the files"
              + " that use it";
        }
      }
    }
    String named = globalIds.get().objection(guid, lost == null ? id -> true : lost);
    return named == null ? "" : named;
  }

  private ProjectFiles list() throws IOException {
    return new ProjectFiles(root, selected);
  }

  private Map<String, Map<Long, Path>> readReferences() throws IOException {
    Map<String, Map<Long, Path>> found = new HashMap<>();
    for (Path asset : files.get().textAssets) {
      try {
        byte[] text = SizeLimit.read(asset);
        for (ExternalReference reference : BlockScanner.externalReferences(text)) {
          found
              .computeIfAbsent(reference.guid(text), unused -> new HashMap<>())
              .putIfAbsent(reference.fileId(), asset);
        }
      } catch (MalformedSceneException | NoSuchFileException e) {
        // A file that cannot be read was not generated just now, so it has the earlier IDs.
      }
    }
    return found;
  }

  private Map<String, String> readMentions() throws IOException {
    Map<String, String> found = new HashMap<>(files.get().kept);
    for (Path file : files.get().textAssets) {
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

  private interface Reading<T> {
    T read() throws IOException;
  }

  /** What the first thread to need it has read, or has failed to. */
  private static final class Once<T> {
    private final Reading<T> reading;
    private @Nullable T value;
    private @Nullable IOException failure;

    Once(Reading<T> reading) {
      this.reading = reading;
    }

    synchronized T get() throws IOException {
      if (failure != null) {
        throw failure;
      }
      try {
        value = value == null ? reading.read() : value;
        return value;
      } catch (IOException e) {
        failure = e;
        throw e;
      }
    }
  }
}
