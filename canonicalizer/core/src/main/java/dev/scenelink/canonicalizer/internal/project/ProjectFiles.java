package dev.scenelink.canonicalizer.internal.project;

import static java.nio.charset.StandardCharsets.UTF_16;

import dev.scenelink.canonicalizer.internal.files.AssetKind;
import dev.scenelink.canonicalizer.internal.files.BinaryAssets;
import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.FileStamp;
import dev.scenelink.canonicalizer.internal.files.FileTree;
import dev.scenelink.canonicalizer.internal.files.Guids;
import dev.scenelink.canonicalizer.internal.files.RealPaths;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The files of a project, sorted into the text assets whose references can be rewritten and the
 * others. A prefab that one of those others may refer to keeps its IDs in every mode with guards.
 */
final class ProjectFiles {
  private static final String REFERS = " refers to it, or to a prefab that nests it, ";

  /** The stamp of every file, from before any was read. */
  final Map<Path, FileStamp> stamps;

  /** The text assets, and every scene and prefab whatever its state. */
  final List<Path> textAssets = new ArrayList<>();

  /** The {@code .meta} of each prefab that has one, by the prefab's real path. */
  final Map<Path, PrefabMeta> metas = new HashMap<>();

  /** Why a prefab keeps its IDs, by GUID. */
  final Map<String, String> kept = new TreeMap<>();

  /** Every file in which a {@code GlobalObjectId} can be found. */
  private final List<Path> texts = new ArrayList<>();

  private final Path root;
  private final Set<String> guids = new HashSet<>();

  /** Reads the project at a root, and the folders of any selected files that are no part of it. */
  ProjectFiles(Path root, Collection<Path> selected) throws IOException {
    this.root = root;
    stamps = list(root);
    Set<Path> files = new TreeSet<>(stamps.keySet());
    for (Path file : selected) {
      Path spelling =
          RealPaths.of(file.toAbsolutePath().resolveSibling(".")).resolve(file.getFileName());
      if (!files.contains(spelling) && spelling.startsWith(root)) {
        files.addAll(list(root.resolve(root.relativize(spelling).getName(0))).keySet());
      }
      files.add(spelling);
    }
    for (Path file : files) {
      readMeta(file);
    }
    BinaryAssets binary = new BinaryAssets(guids);
    for (Path file : files) {
      try {
        sort(file, binary);
      } catch (NoSuchFileException e) {
        // It has been deleted since it was listed, so it refers to nothing.
      }
    }
  }

  /** Lists every file. A folder that cannot be read may refer to anything, so that is a failure. */
  static Map<Path, FileStamp> list(Path root) throws IOException {
    Map<Path, IOException> failures = new TreeMap<>();
    Map<Path, FileStamp> files = FileTree.walk(root, true, failures);
    if (!failures.isEmpty()) {
      throw failures.values().iterator().next();
    }
    if (UnityProject.isRoot(root)) {
      // Beside its folders, a project has only the files of other programs.
      files.keySet().removeIf(file -> root.equals(file.getParent()) && !mayBeOurs(file));
    }
    return files;
  }

  GlobalIds readGlobalIds() throws IOException {
    return new GlobalIds(root, texts);
  }

  private static boolean mayBeOurs(Path file) {
    return FileKinds.isSceneOrPrefab(file) || FileKinds.isWorkFile(file);
  }

  private void readMeta(Path file) throws IOException {
    PrefabMeta meta = PrefabMeta.of(file);
    if (!meta.equals(PrefabMeta.NONE)) {
      metas.put(RealPaths.of(file), meta);
      guids.addAll(meta.guids());
    }
    if (meta.fault() != null) {
      keep(meta.guids(), meta.fault());
    }
  }

  private void sort(Path file, BinaryAssets binary) throws IOException {
    AssetKind kind = AssetKind.of(file);
    if (kind == AssetKind.YAML || FileKinds.isSceneOrPrefab(file)) {
      textAssets.add(file);
    }
    if (kind == AssetKind.YAML || kind == AssetKind.UTF_16 || kind == AssetKind.OTHER_TEXT) {
      texts.add(file);
    }
    switch (kind) {
      case BINARY ->
          keep(
              binary.mentionedIn(file),
              name(file) + REFERS + "in binary data that cannot be updated");
      case UTF_16 ->
          keep(
              Guids.mentionedIn(file),
              name(file) + " may refer to it but is UTF-16; save that file as UTF-8");
      case OTHER_TEXT -> keep(Guids.withAnObjectIn(file), notRewritable(name(file)));
      case NOT_FETCHED ->
          keep(guids, name(file) + " may refer to it but is a Git LFS pointer; run 'git lfs pull'");
      case YAML, NO_REFERENCES -> {}
    }
  }

  static String notRewritable(String name) {
    return name + REFERS + "in text that cannot be updated";
  }

  private void keep(Collection<String> prefabs, String reason) {
    prefabs.forEach(guid -> kept.putIfAbsent(guid, reason));
  }

  private String name(Path file) {
    return UnityProject.relativeName(root, file);
  }
}
