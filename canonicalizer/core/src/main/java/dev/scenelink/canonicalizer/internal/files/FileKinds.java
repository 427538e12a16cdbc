package dev.scenelink.canonicalizer.internal.files;

import dev.scenelink.io.AtomicFiles;
import java.nio.file.Path;

/** Tells the kinds of file apart by their names. */
public final class FileKinds {
  public static final String JOURNAL = ".scenelink-journal";
  public static final String JOURNAL_STAGED = ".scenelink.new";

  private FileKinds() {}

  public static boolean isSceneOrPrefab(Path file) {
    return isSceneOrPrefab(file.toString());
  }

  public static boolean isSceneOrPrefab(String name) {
    return endsWith(name, ".unity") || endsWith(name, ".prefab") || endsWith(name, ".scene");
  }

  public static boolean isPrefab(Path file) {
    return hasExtension(file, ".prefab");
  }

  public static boolean hasExtension(Path file, String extension) {
    return endsWith(file.toString(), extension);
  }

  private static boolean endsWith(String name, String extension) {
    int length = extension.length();
    return name.regionMatches(true, name.length() - length, extension, 0, length);
  }

  /** Whether a file is ours. Opening the journal a second time would release its lock. */
  public static boolean isWorkFile(Path file) {
    return file.endsWith(JOURNAL)
        || FileKinds.hasExtension(file, JOURNAL_STAGED)
        || FileKinds.hasExtension(file, AtomicFiles.STAGED_SUFFIX);
  }
}
