package dev.scenelink.levels;

import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Project;
import dev.scenelink.levels.internal.folder.FolderProject;
import dev.scenelink.levels.internal.ldtk.LdtkProject;
import dev.scenelink.levels.internal.play.WatchedFiles;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelFiles;
import dev.scenelink.levels.model.LevelInfo;
import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The levels of an LDtk project, a Tiled world, or a folder of Tiled maps and glTF files. It only
 * reads, needs none of the game's classes, and may be used on any thread. What cannot be read is
 * refused with a {@link LevelException}.
 */
public final class LevelProject {
  final LevelSettings settings;
  final WatchedFiles files;
  private final String path;
  private final Function<LevelSettings, Project> opener;
  private final Project project;
  private final List<LevelInfo> levels;

  /** The levels by each of their other names, in lower case. */
  private final Map<String, List<LevelInfo>> byName = new HashMap<>();

  private LevelProject(
      WatchedFiles files,
      String path,
      LevelSettings settings,
      Function<LevelSettings, Project> opener) {
    this.files = files;
    this.path = path;
    this.settings = settings;
    this.opener = opener;
    this.project = opener.apply(settings);
    this.levels = Collections.unmodifiableList(project.levels());
    for (LevelInfo level : levels) {
      Set<String> names = new HashSet<>();
      names.add(Names.fold(level.name()));
      names.add(Names.fold(level.world() + "/" + level.name()));
      names.add(Names.fold(FilePaths.withoutExtension(((Info) level).path())));
      names.forEach(name -> byName.computeIfAbsent(name, any -> new ArrayList<>(1)).add(level));
    }
  }

  /**
   * Opens an {@code .ldtk} project, a {@code .world}, one map or glTF file, or a folder, with the
   * nearest {@linkplain LevelSettings settings file}. A folder's levels are all the Tiled maps and
   * glTF files beneath it.
   */
  public static LevelProject open(File fileOrFolder) {
    return open(fileOrFolder, LevelSettings.find(fileOrFolder));
  }

  /** Like {@link #open(File)}, with these settings in place of the file's. */
  public static LevelProject open(File fileOrFolder, LevelSettings settings) {
    if (!fileOrFolder.exists()) {
      throw new LevelException(
          fileOrFolder.getPath(),
          0,
          "There is no such file or folder"
              + (fileOrFolder.isAbsolute() ? "" : " in " + new File("").getAbsolutePath())
              + ". Correct the path.");
    }
    return open(LevelFiles.disk(), fileOrFolder.getPath(), settings);
  }

  /** Like {@link #open(File)}, in a jar or an engine's assets. */
  public static LevelProject open(LevelFiles files, String path) {
    return open(files, path, LevelSettings.find(files, path));
  }

  /** Like {@link #open(LevelFiles, String)}, with these settings in place of the file's. */
  public static LevelProject open(LevelFiles files, String path, LevelSettings settings) {
    String normal = FilePaths.normalize(path);
    WatchedFiles watched = new WatchedFiles(files);
    return new LevelProject(
        watched, normal, settings, given -> openAny(new Source(watched), normal, given));
  }

  /**
   * Opens a folder whose levels the caller has chosen, as where folders cannot be listed.
   *
   * @param paths those of maps, glTF files and world files, from the folder
   */
  public static LevelProject open(
      LevelFiles files, String folder, Collection<String> paths, LevelSettings settings) {
    String root = FilePaths.normalize(folder);
    List<String> whole = new ArrayList<>();
    paths.forEach(path -> whole.add(FilePaths.resolve(root, path)));
    WatchedFiles watched = new WatchedFiles(files);
    return new LevelProject(
        watched, root, settings, given -> openFolder(new Source(watched), root, whole, given));
  }

  private static Project openAny(Source source, String path, LevelSettings settings) {
    if (isLdtk(path)) {
      return new LdtkProject(source, path);
    } else if (FolderProject.isFile(path)) {
      Source.required(path, source.exists(path) ? path : null);
      return openFolder(source, folderOf(path), Collections.singletonList(path), settings);
    }
    List<String> paths = FolderProject.scan(source, path);
    if (paths.isEmpty()) {
      refuseIfMistaken(source, path);
    }
    return openFolder(source, path, paths, settings);
  }

  /** A folder that seems empty may be one that cannot be listed, so that alone is no mistake. */
  private static void refuseIfMistaken(Source source, String path) {
    List<String> names = source.list(path);
    for (String name : names) {
      if (isLdtk(name)) {
        throw new LevelException(
            path,
            0,
            "An LDtk project is opened by its file. Open " + FilePaths.resolve(path, name) + ".");
      }
    }
    if (names.isEmpty() && !FilePaths.extension(path).isEmpty() && source.exists(path)) {
      throw new LevelException(
          path,
          0,
          "This kind of file has no levels. Open an .ldtk, .world, .tmx, .tmj, .json, .glb or .gltf"
              + " file, or a folder.");
    }
  }

  private static Project openFolder(
      Source source, String root, List<String> paths, LevelSettings settings) {
    return new FolderProject(
        source, root, paths, settings.pairs, settings.warps, settings.tiledProject);
  }

  private static boolean isLdtk(String path) {
    return FilePaths.extension(path).equals("ldtk");
  }

  /** The folder that a path is, or that it is in if it names a level or a project. */
  static String folderOf(String path) {
    return isLdtk(path) || FolderProject.isFile(path) ? FilePaths.parent(path) : path;
  }

  /** The same project as its files are now. */
  LevelProject reopen(LevelSettings newSettings) {
    return new LevelProject(files, path, newSettings, opener);
  }

  /** The levels, in the order of the project, the world or the paths. */
  public List<LevelInfo> levels() {
    return levels;
  }

  /** What was amiss and did not stop the opening, such as a world that lists a deleted map. */
  public List<LevelException> warnings() {
    return project.warnings();
  }

  /**
   * The level with this id, or else with this name, ignoring case. Where names repeat, put the LDtk
   * world or the folder first, as in {@code Cellar/Hub}. A file that is not among the {@link
   * #levels} is found by its id, if it exists. A renamed level is found by any of its paths and
   * names. Failing all that, it is the map or glTF level that has this {@link LevelInfo#file}.
   *
   * @return null if there is no such level
   * @throws LevelException if several levels have the name
   */
  public @Nullable LevelInfo find(String idOrName) {
    LevelInfo level = project.withId(idOrName);
    if (level != null) {
      return level;
    }
    List<? extends LevelInfo> named = byName.get(Names.fold(idOrName));
    named = named != null ? named : project.formerlyCalled(idOrName);
    if (named.size() > 1) {
      throw new LevelException(
          path,
          0,
          "Several levels are called \""
              + idOrName
              + "\": "
              + Names.list(
                  named,
                  it -> it.id() + (it.world().isEmpty() ? "" : " in the world " + it.world()))
              + ". Give one of those ids.");
    }
    return named.isEmpty() ? inFile(idOrName) : named.get(0);
  }

  /** A game knows its maps by the paths that its engine loads, which begin with the folder. */
  private @Nullable LevelInfo inFile(String file) {
    String folder = folderOf(path) + "/";
    return file.startsWith(folder) ? project.withId(file.substring(folder.length())) : null;
  }

  /** Like {@link #find}, for a level that has to exist. */
  LevelInfo require(String idOrName) {
    LevelInfo level = find(idOrName);
    if (level == null) {
      List<String> names = new ArrayList<>();
      levels.forEach(other -> names.add(other.name()));
      throw new LevelException(
          path,
          0,
          "There is no level \""
              + idOrName
              + "\"."
              + (names.isEmpty()
                  ? adviceWhereNoneIsListed(idOrName)
                  : Names.hint(idOrName, names) + " Give a level's name or id."));
    }
    return level;
  }

  private static String adviceWhereNoneIsListed(String asked) {
    return FolderProject.isFile(asked)
        ? " No such file was found. Correct its path, or put its folder among the game's assets."
        : " None is listed here, so give the path of its file, with an extension such as .tmx or .glb.";
  }

  /** The level with exactly this id, or null. */
  @Nullable LevelInfo withId(String id) {
    LevelInfo level = project.withId(id);
    return level != null && level.id().equals(id) ? level : null;
  }

  /** Reads the objects of one of this project's levels. */
  public LevelContent read(LevelInfo level) {
    return read(level.id());
  }

  /** Reads the objects of the level that {@link #find} gives, which has to exist. */
  public LevelContent read(String idOrName) {
    return project.read((Info) require(idOrName));
  }

  @Override
  public String toString() {
    return "the project \"" + path + "\"";
  }
}
