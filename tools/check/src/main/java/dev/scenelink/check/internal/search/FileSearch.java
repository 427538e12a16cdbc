package dev.scenelink.check.internal.search;

import dev.scenelink.canonicalizer.internal.files.FileTree;
import dev.scenelink.levels.internal.text.FilePaths;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** Lists the files that may hold scenes, among and below some paths. */
public final class FileSearch {
  private static final Set<String> UNITY = Set.of("unity", "prefab");
  private static final Set<String> OTHERS =
      Set.of("j3o", "json", "ldtk", "tmx", "tmj", "world", "glb", "gltf");

  /** By real path, so that a file with two names is read once. */
  private final Map<Path, Candidate> found = new LinkedHashMap<>();

  private final List<Candidate> copiedScenes = new ArrayList<>();
  private final List<Path> tiledProjects = new ArrayList<>();
  private final Queue<LinkedFolder> linked = new ArrayDeque<>();
  private final boolean unity;

  private record LinkedFolder(Path path, Path start, FolderSettings settings, boolean hidden) {}

  private FileSearch(boolean unity) {
    this.unity = unity;
  }

  /**
   * Returns each file once, in order of path. A path that is given is never skipped.
   *
   * @param unity whether Unity's files are wanted even where the settings do not ask for them
   * @throws IOException if a path is missing or unreadable, or is a file of no known kind
   */
  public static List<Candidate> run(Collection<Path> paths, boolean unity) throws IOException {
    FileSearch search = new FileSearch(unity);
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        search.walk(path, path, FolderSettings.around(path), false);
      } else {
        search.add(requireKnown(Candidate.named(path)));
      }
    }
    search.followLinks(paths);
    if (search.found.values().stream().noneMatch(each -> each.extension().equals("scene"))) {
      // With no originals, these were generated into the build output, and are no copies.
      for (Candidate scene : search.copiedScenes) {
        search.add(scene);
      }
    }
    return search.found.values().stream().sorted(Comparator.comparing(Candidate::file)).toList();
  }

  /** The Tiled and LDtk projects among and below some paths. */
  public static List<Path> projects(Collection<Path> paths) throws IOException {
    FileSearch search = new FileSearch(false);
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        search.walk(path, path, FolderSettings.around(path), false);
      } else {
        search.add(Candidate.named(path));
      }
    }
    List<Path> projects = new ArrayList<>(search.tiledProjects);
    search.found.values().stream()
        .filter(each -> each.extension().equals("ldtk") || isTiledProject(each.file()))
        .forEach(each -> projects.add(each.file()));
    return projects;
  }

  private static boolean isTiledProject(Path file) {
    return file.toString().endsWith(".tiled-project");
  }

  /** Whether a file's name is that of a format other than {@code .scene}. */
  public static boolean isOfOtherFormat(Candidate candidate) {
    return OTHERS.contains(candidate.extension()) || isUnity(candidate);
  }

  public static boolean isUnity(Candidate candidate) {
    return UNITY.contains(candidate.extension());
  }

  private static Candidate requireKnown(Candidate named) throws IOException {
    String file = named.file().toString();
    if (!Files.exists(named.file())) {
      throw new NoSuchFileException(file, null, "no such file or folder");
    }
    if (!Files.isRegularFile(named.file())) {
      throw new FileSystemException(file, null, "not a file");
    }
    if (named.extension().equals("ldtkl")) {
      throw new FileSystemException(
          file, null, "one level of an LDtk project; name the .ldtk file");
    }
    if (!isOfOtherFormat(named) && !named.extension().equals("scene")) {
      throw new FileSystemException(
          file, null, "not a .scene, .j3o, artemis, LDtk, Tiled, glTF or Unity file");
    }
    return named;
  }

  private void walk(Path folder, Path start, FolderSettings settings, boolean hidden)
      throws IOException {
    for (Path path : list(folder)) {
      boolean isHidden = hidden || String.valueOf(path.getFileName()).startsWith(".");
      if (settings.excludes(path)) {
        continue;
      }
      if (!Files.isDirectory(path)) {
        Candidate candidate = new Candidate(path, start);
        if (isWanted(candidate, settings, isHidden) && Files.isRegularFile(path)) {
          add(candidate);
        } else if (isTiledProject(path) && !isHidden && Files.isRegularFile(path)) {
          tiledProjects.add(path);
        }
      } else if (Copies.areIn(path)) {
        noteCopiedScenes(path, start);
      } else if (!FileTree.isSkipped(path)) {
        if (Files.isSymbolicLink(path)) {
          linked.add(new LinkedFolder(path, start, settings, isHidden));
        } else {
          walk(path, start, settings.within(path), isHidden);
        }
      }
    }
  }

  /**
   * A game opens the folders behind symbolic links too. They come last, so that a folder with two
   * names goes by its own. One that lies in or around a searched folder is not searched again.
   */
  private void followLinks(Collection<Path> paths) throws IOException {
    List<Path> searched = new ArrayList<>();
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        searched.add(path.toRealPath());
      }
    }
    while (!linked.isEmpty()) {
      LinkedFolder link = linked.remove();
      Path real = link.path().toRealPath();
      if (!Copies.areIn(real)
          && searched.stream().noneMatch(real::startsWith)
          && !link.start().toRealPath().startsWith(real)) {
        searched.add(real);
        walk(link.path(), link.start(), link.settings().within(link.path()), link.hidden());
      }
    }
  }

  /** Editors keep their history and caches under hidden names, but no {@code .scene} files. */
  private boolean isWanted(Candidate candidate, FolderSettings settings, boolean hidden) {
    if (candidate.extension().equals("scene")) {
      return true;
    }
    boolean known =
        isUnity(candidate) ? unity || settings.unity() : OTHERS.contains(candidate.extension());
    return known && !hidden && !FilePaths.isBackup(String.valueOf(candidate.file().getFileName()));
  }

  private void noteCopiedScenes(Path folder, Path start) {
    for (Path file : FileTree.walk(folder, false, new LinkedHashMap<>()).keySet()) {
      Candidate candidate = new Candidate(file, start);
      if (candidate.extension().equals("scene")) {
        copiedScenes.add(candidate);
      }
    }
  }

  private static List<Path> list(Path folder) throws IOException {
    List<Path> paths = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      entries.forEach(paths::add);
    }
    Collections.sort(paths);
    return paths;
  }

  private void add(Candidate candidate) throws IOException {
    found.merge(
        candidate.file().toRealPath(), candidate, (first, next) -> next.isNamed() ? next : first);
  }
}
