package dev.scenelink.check.internal.rename;

import static dev.scenelink.scenes.internal.survey.Wording.slashed;
import static java.util.Objects.requireNonNull;

import dev.scenelink.check.internal.levels.LevelReader;
import dev.scenelink.check.internal.levels.MapFolders;
import dev.scenelink.check.internal.search.Candidate;
import dev.scenelink.check.internal.search.FileSearch;
import dev.scenelink.check.internal.search.FolderSettings;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.LevelSettings;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.SettingsText;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.scenes.internal.survey.Projects;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The levels and worlds of the game that a file belongs to, as {@code check} would find them. */
final class Scope {
  private static final Set<String> LEVELS = Set.of("tmx", "tmj", "glb", "gltf");

  private record Group(String root, List<String> files, LevelSettings settings) {}

  final Path folder;
  final List<String> worlds = new ArrayList<>();

  private final List<Group> groups = new ArrayList<>();
  private final Path common;
  private final String subject;

  /**
   * The game around a level that is at {@code subject} now, and has been or will be at each of its
   * {@code paths}.
   *
   * @param here a folder that the user has shown to be of this game, if it holds them
   */
  Scope(String subject, List<String> paths, Path here, UnaryOperator<LevelSettings> options)
      throws IOException {
    this.subject = subject;
    Path shared = parentOf(Path.of(subject));
    for (String path : paths) {
      while (!Path.of(path).startsWith(shared) && shared.getParent() != null) {
        shared = shared.getParent();
      }
    }
    this.common = shared;
    this.folder = gameAround(shared, here);
    MapFolders folders = new MapFolders();
    for (Candidate found : FileSearch.run(List.of(folder), false)) {
      if (found.extension().equals("world") && LevelReader.mayBeWorld(found.file())) {
        worlds.add(slashed(found.file()));
      } else if (LEVELS.contains(found.extension())
          || (found.extension().equals("json") && LevelReader.isMap(found))) {
        folders.add(found.file(), found);
      }
    }
    folders.add(Path.of(subject), new Candidate(Path.of(subject), folder));
    for (MapFolders.Folder each : folders.all()) {
      List<String> files = each.files.stream().map(file -> slashed(file)).toList();
      groups.add(
          new Group(slashed(each.root), files, options.apply(FolderSettings.find(each.root))));
    }
  }

  private static Path parentOf(Path file) {
    return requireNonNull(file.getParent());
  }

  /**
   * With no sign of where a game starts, it reaches as far up as each folder has editors' files.
   */
  private static Path gameAround(Path start, Path here) {
    Path game = new Projects().rootOf(start.resolve("any"));
    if (!holdsAnything(game)) {
      return game;
    }
    game = start.startsWith(here) && !holdsAnything(here) ? here : start;
    while (game.getParent() != null
        && !holdsAnything(game.getParent())
        && hasEditorsFiles(game.getParent())) {
      game = game.getParent();
    }
    return game;
  }

  /** Whether a folder is the root, or the user's home or temporary folder, or above one. */
  private static boolean holdsAnything(Path folder) {
    return folder.getParent() == null
        || Stream.of("user.home", "java.io.tmpdir")
            .anyMatch(key -> Path.of(System.getProperty(key)).startsWith(folder));
  }

  private static boolean hasEditorsFiles(Path folder) {
    String[] names = new File(folder.toString()).list();
    return names != null
        && Stream.of(names)
            .map(FilePaths::extension)
            .anyMatch(
                it -> LEVELS.contains(it) || it.equals("world") || it.equals("tiled-project"));
  }

  /**
   * The settings file for the old names: the nearest above all of the level's paths. A new one must
   * be shipped with the levels, and so goes no higher than they and the {@code users} of the level
   * reach.
   */
  String settingsFile(Collection<String> users) {
    Path at = common;
    for (int i = 0; at != null && i < SettingsText.FOLDERS_SEARCHED; i++, at = at.getParent()) {
      if (Files.isRegularFile(at.resolve(SettingsText.FILE_NAME))) {
        return slashed(at.resolve(SettingsText.FILE_NAME));
      }
    }
    Path home = common;
    while (!home.equals(folder) && home.startsWith(folder) && reachesAbove(home, users)) {
      home = parentOf(home);
    }
    return slashed(home.resolve(SettingsText.FILE_NAME));
  }

  /** The top of a repository holds other levels too, such as those of its tests. */
  private boolean reachesAbove(Path home, Collection<String> users) {
    Path above = parentOf(home);
    return users.stream().anyMatch(user -> !Path.of(user).startsWith(home))
        || Stream.concat(worlds.stream(), groups.stream().flatMap(it -> it.files.stream()))
            .map(Path::of)
            .filter(file -> !file.startsWith(home))
            .anyMatch(
                file ->
                    above.equals(folder) ? above.equals(file.getParent()) : file.startsWith(above));
  }

  /** The links of the levels that are {@code wanted}, with the subject at the path {@code at}. */
  List<Mention> links(Drafts files, String at, Predicate<String> wanted) {
    List<Mention> links = new ArrayList<>();
    for (Group group : groups) {
      LevelProject project = open(group, files, at);
      for (LevelInfo level : project.levels()) {
        if (wanted.test(level.file())) {
          links.addAll(Mention.allIn(project, project.read(level)));
        }
      }
    }
    return links;
  }

  /** Reads the subject alone, at the path {@code at}. */
  LevelContent read(Drafts files, String at) {
    Group group = subjectsGroup();
    return open(group, files, at).read(FilePaths.relativize(group.root, at));
  }

  /** The other maps of the subject's project. */
  List<String> otherMaps(String... ownPaths) {
    return subjectsGroup().files.stream()
        .filter(it -> !FilePaths.isGltf(it) && !List.of(ownPaths).contains(it))
        .toList();
  }

  private Group subjectsGroup() {
    return groups.stream().filter(it -> it.files.contains(subject)).findAny().orElseThrow();
  }

  private LevelProject open(Group group, Drafts files, String at) {
    List<String> paths = group.files.stream().map(it -> it.equals(subject) ? at : it).toList();
    return LevelProject.open(files, group.root, paths, group.settings);
  }
}
