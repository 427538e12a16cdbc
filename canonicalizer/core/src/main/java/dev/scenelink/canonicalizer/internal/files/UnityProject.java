package dev.scenelink.canonicalizer.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How Unity lays out a project. */
public final class UnityProject {
  private static final Set<String> OWN_FOLDERS = Set.of("Assets", "Packages", "ProjectSettings");
  private static final Pattern LOCAL_PACKAGE = Pattern.compile("\"file:([^\"]+)\"");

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

  /**
   * Whether a folder lies in the root of a project but is no part of it, as {@code Library}, {@code
   * Logs} and {@code Builds} are not. Other programs keep files open there.
   */
  static boolean isForeignFolder(Path folder) {
    Path absolute = folder.toAbsolutePath();
    Path root = absolute.getParent();
    String name = String.valueOf(absolute.getFileName());
    if (root == null || OWN_FOLDERS.contains(name) || !hasAssets(root)) {
      return false;
    }
    boolean foreign =
        isRoot(root) ? !holdsLocalPackage(root, absolute) : name.matches("Library|Temp");
    return foreign && !Files.exists(root.resolve(name + ".meta"));
  }

  /** Whether a folder has both the assets and the settings of a project. */
  public static boolean isRoot(Path folder) {
    return Files.isDirectory(folder.resolve("ProjectSettings")) && hasAssets(folder);
  }

  /** A project's manifest can take a package from any folder. */
  private static boolean holdsLocalPackage(Path root, Path folder) {
    Path packages = root.resolve("Packages");
    try {
      String manifest = new String(Files.readAllBytes(packages.resolve("manifest.json")), UTF_8);
      return LOCAL_PACKAGE
          .matcher(manifest)
          .results()
          .map(match -> packages.resolve(match.group(1).replace('\\', '/')).normalize())
          .anyMatch(local -> local.startsWith(folder.normalize()));
    } catch (NoSuchFileException e) {
      return false;
    } catch (IOException | InvalidPathException e) {
      return !folder.endsWith("Library") && !folder.endsWith("Temp");
    }
  }

  /** Whether a file is in a project that a Unity editor has open. */
  public static boolean isOpenInEditor(Path file) {
    Path root = around(RealPaths.of(file));
    // Unity shares its lock with nobody, and on Windows some JDKs must open a file to follow links.
    return root != null
        && !Files.notExists(root.resolve("Temp/UnityLockfile"), LinkOption.NOFOLLOW_LINKS);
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

  /** Does as {@link #guidOf} for a scene of Unity's, and returns null for any other file. */
  public static @Nullable String guidOfScene(Path file) throws IOException {
    return FileKinds.hasExtension(file, ".unity") ? guidOf(file) : null;
  }

  /** Goes through a URI, which keeps a name that the platform's charset cannot spell. */
  public static Path metaOf(Path file) {
    return file.getFileSystem().provider().getPath(URI.create(file.toUri() + ".meta"));
  }

  /** Spells a file from a folder as Unity does, with slashes on every platform. */
  public static String relativeName(Path root, Path file) {
    Path relative = file.startsWith(root) ? root.relativize(file) : file;
    return relative.toString().replace(file.getFileSystem().getSeparator(), "/");
  }

  /** On Windows and macOS, a game's {@code assets} folder also answers to this name. */
  private static boolean hasAssets(Path folder) {
    Path assets = folder.resolve("Assets");
    return Files.isDirectory(assets)
        && (Files.isSymbolicLink(assets) || RealPaths.of(assets).endsWith("Assets"));
  }
}
