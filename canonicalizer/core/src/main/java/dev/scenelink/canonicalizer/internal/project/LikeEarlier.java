package dev.scenelink.canonicalizer.internal.project;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.FileResult;
import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import dev.scenelink.canonicalizer.internal.match.EarlierIds;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import dev.scenelink.canonicalizer.internal.text.ExternalReference;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import dev.scenelink.io.AtomicFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives files the IDs and order of their earlier versions, and touches no other file. */
public final class LikeEarlier {
  /** Gives the bytes of a file's earlier version, or null if it has none. */
  public interface Source {
    byte @Nullable [] of(Path file) throws IOException;
  }

  private final Source versions;
  private final Path root;
  private final Collection<Path> selected;
  private final boolean guarded;
  private final boolean check;

  /** Deals with a file that has no earlier version. */
  private final SingleFile plain;

  /** For each prefab's GUID, the IDs that other files refer to, and one such file for each. */
  private @Nullable Map<String, Map<Long, Path>> users;

  public LikeEarlier(Source versions, Path root, Collection<Path> selected, SingleFile plain) {
    this.versions = versions;
    this.root = root;
    this.selected = selected;
    this.plain = plain;
    guarded = plain.guard() != Guard.NONE;
    check = plain.check();
  }

  public FileResult tryRewrite(Path path) {
    try {
      byte[] earlier = versions.of(path);
      return earlier == null
          ? plain.canonicalize(path)
          : rewrite(path, Snapshot.of("the earlier version", earlier));
    } catch (IOException | MalformedSceneException | OutOfMemoryError e) {
      return FileResults.failed(path, e);
    }
  }

  private FileResult rewrite(Path path, Snapshot earlier) throws IOException {
    byte[] text = SizeLimit.read(path);
    Snapshot file = new Snapshot(text);
    EarlierIds ids = new EarlierIds(earlier, file);
    byte[] result = ids.write();
    boolean differs = !Arrays.equals(text, result);
    String objection = differs && guarded ? objection(path, earlier, file, ids.id) : "";
    boolean changes = differs && objection.isEmpty();
    if (changes && !check) {
      AtomicFiles.rewrite(path, text, result);
    }
    return FileResults.of(path, changes, check, objection);
  }

  /** References to the earlier IDs are mended by this. Only those to the new IDs would break. */
  private String objection(Path path, Snapshot earlier, Snapshot file, long[] ids)
      throws IOException {
    PrefabMeta meta = PrefabMeta.of(path);
    String own = meta.fault() != null ? meta.fault() : Bake.objection(file.documents);
    String guid = meta.guid();
    if (own != null || guid == null) {
      return own == null ? "" : own;
    }
    for (Map.Entry<Long, Path> use : users().getOrDefault(guid, Map.of()).entrySet()) {
      long id = use.getKey();
      if (earlier.find(id) == NONE && file.find(id) != NONE && ids[file.find(id)] != id) {
        return UnityProject.relativeName(root, use.getValue())
            + " refers to this prefab's new IDs; use --like before generating the files that use it";
      }
    }
    return "";
  }

  private synchronized Map<String, Map<Long, Path>> users() throws IOException {
    if (users == null) {
      Map<String, Map<Long, Path>> found = new HashMap<>();
      for (Path asset : new ProjectFiles(root, selected).textAssets) {
        try {
          byte[] text = SizeLimit.read(asset);
          for (ExternalReference reference : BlockScanner.externalReferences(text)) {
            found
                .computeIfAbsent(reference.guid(text), unused -> new HashMap<>())
                .putIfAbsent(reference.fileId(), asset);
          }
        } catch (MalformedSceneException e) {
          // A file that cannot be read was not generated just now, so it has the earlier IDs.
        }
      }
      users = found;
    }
    return users;
  }
}
