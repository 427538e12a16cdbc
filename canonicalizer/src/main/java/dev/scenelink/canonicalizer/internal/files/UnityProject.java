package dev.scenelink.canonicalizer.internal.files;

import dev.scenelink.canonicalizer.internal.text.Bytes;
import dev.scenelink.canonicalizer.internal.text.Preamble;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How Unity lays out a project. */
public final class UnityProject {
  private static final byte[] YAML = Bytes.ascii("%YAML");

  private UnityProject() {}

  /** Returns the root of the Unity project that holds a real path, if one does. */
  public static @Nullable Path around(Path path) {
    Path outermost = null;
    Path below = null;
    for (Path folder = path; folder != null; below = folder, folder = folder.getParent()) {
      if (hasAssets(folder)) {
        if (Files.isDirectory(folder.resolve("ProjectSettings"))) {
          return folder;
        }
        // With no settings to go by, an inner "Assets" may be any folder of that name.
        if (below == null || below.endsWith("Assets") || below.endsWith("Packages")) {
          outermost = folder;
        }
      }
    }
    return outermost;
  }

  /**
   * Returns the folder that holds every file that may refer to what is at a path: its Unity
   * project, or else (for a package that stands alone) its Git work tree, or else the folder named.
   */
  public static Path scopeOf(Path path) {
    Path absolute = path.toAbsolutePath();
    Path start = RealPaths.of(Files.isDirectory(path) ? absolute : absolute.resolveSibling("."));
    Path project = around(start);
    for (Path folder = start; project == null && folder != null; folder = folder.getParent()) {
      project = Files.exists(folder.resolve(".git")) ? folder : null;
    }
    return project == null ? start : project;
  }

  /** Whether a folder is the project's own {@code Library} or {@code Temp}, and not an asset. */
  static boolean isScratchFolder(Path folder) {
    return (folder.endsWith("Library") || folder.endsWith("Temp"))
        && hasAssets(folder.toAbsolutePath().resolveSibling("."))
        && !Files.exists(folder.resolveSibling(folder.getFileName() + ".meta"));
  }

  /** Whether a file is in a project that a Unity editor has open. */
  public static boolean isOpenInEditor(Path file) {
    Path root = around(RealPaths.of(file));
    return root != null && Files.exists(root.resolve("Temp").resolve("UnityLockfile"));
  }

  /** Returns the GUID in a file's {@code .meta}. Without one, no file can refer to it. */
  public static @Nullable String guidOf(Path file) throws IOException {
    Path meta = metaOf(file);
    if (!Files.isRegularFile(meta)) {
      return null;
    }
    Set<String> guids = Guids.mentionedIn(meta);
    return guids.isEmpty() ? null : guids.iterator().next();
  }

  /** Goes through a URI, which keeps a name that the platform's charset cannot spell. */
  static Path metaOf(Path file) {
    return file.getFileSystem().provider().getPath(URI.create(file.toUri() + ".meta"));
  }

  /** Whether a file is of a kind that holds references as text. */
  public static boolean isTextAsset(Path file) throws IOException {
    if (FileKinds.isSceneOrPrefab(file) || FileKinds.hasExtension(file, ".meta")) {
      return true;
    }
    if (FileKinds.isWorkFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] head = in.readNBytes(8);
      return Bytes.startsWith(head, Preamble.bomLength(head), YAML);
    }
  }

  /** On Windows and macOS, a game's {@code assets} folder also answers to this name. */
  private static boolean hasAssets(Path folder) {
    Path assets = folder.resolve("Assets");
    return Files.isDirectory(assets)
        && (Files.isSymbolicLink(assets) || RealPaths.of(assets).endsWith("Assets"));
  }
}
