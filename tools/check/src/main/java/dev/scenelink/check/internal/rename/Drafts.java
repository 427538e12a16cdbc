package dev.scenelink.check.internal.rename;

import dev.scenelink.check.internal.levels.MapFolders;
import dev.scenelink.levels.internal.folder.OldNames;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.model.LevelFiles;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListSet;

/** The disk as it would be after a rename. Its paths are absolute, with forward slashes. */
final class Drafts implements LevelFiles {
  /** The files that were read through this. */
  final Set<String> opened = new ConcurrentSkipListSet<>();

  /** The new bytes of files, by the paths that they will have. */
  final Map<String, byte[]> changed = new TreeMap<>();

  /** What each file that was asked for held on the disk, by its path there. */
  private final Map<String, byte[]> originals = new HashMap<>();

  private String from = "";
  private String to = "";

  /** Shows one file of the disk at another path. */
  Drafts moving(String from, String to) {
    this.from = from;
    this.to = to;
    return this;
  }

  Drafts without(String path) {
    return moving(path, "");
  }

  private String onDisk(String path) {
    return path.equals(to) ? from : path;
  }

  /** The bytes on the disk, which are the same at every call. */
  byte[] original(String path) throws IOException {
    byte[] bytes = originals.get(onDisk(path));
    if (bytes == null) {
      bytes = Files.readAllBytes(Path.of(onDisk(path)));
      originals.put(onDisk(path), bytes);
    }
    return bytes;
  }

  byte[] bytes(String path) throws IOException {
    byte[] bytes = changed.get(path);
    return bytes != null ? bytes : original(path);
  }

  /** Whether anything is at a path, a folder too. */
  boolean has(String path) {
    return changed.containsKey(path) || (!path.equals(from) && new File(onDisk(path)).exists());
  }

  OldNames oldNames(String root) {
    return new OldNames(new Source(this), root);
  }

  @Override
  public InputStream open(String path) throws IOException {
    byte[] bytes = changed.get(path);
    if (bytes == null && path.equals(from)) {
      throw new FileNotFoundException(path);
    }
    InputStream in =
        bytes != null ? new ByteArrayInputStream(bytes) : MapFolders.ORIGINALS.open(onDisk(path));
    opened.add(path);
    return in;
  }

  @Override
  public List<String> list(String folder) throws IOException {
    Set<String> names = new TreeSet<>(MapFolders.ORIGINALS.list(folder));
    if (FilePaths.parent(from).equals(folder)) {
      names.remove(FilePaths.name(from));
    }
    String prefix = folder.endsWith("/") ? folder : folder + "/";
    if (to.startsWith(prefix)) {
      names.add(to.substring(prefix.length()).replaceFirst("/.*", "/"));
    }
    return new ArrayList<>(names);
  }
}
