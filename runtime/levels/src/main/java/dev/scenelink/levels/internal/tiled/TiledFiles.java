package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Limits;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.model.LevelException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The tilesets, templates and projects that maps share. Each is read once. Any thread may call. */
public final class TiledFiles {
  /** How far above the opened folder a project file is looked for. */
  private static final int FOLDERS_ABOVE = 4;

  final Source source;
  private final String root;
  private final @Nullable String namedProject;
  private final Map<String, Tileset> tilesets = new ConcurrentHashMap<>();
  private final Map<String, Template> templates = new ConcurrentHashMap<>();
  private final Map<String, Classes> projectsByFolder = new ConcurrentHashMap<>();

  /** With no {@code namedProject}, each map has the nearest project file. */
  public TiledFiles(Source source, String root, @Nullable String namedProject) {
    this.source = source;
    this.root = root;
    this.namedProject = namedProject;
  }

  /** Returns null if the file is missing. */
  @Nullable Tileset tileset(TiledNode user, String written) {
    String path = FilePaths.resolve(FilePaths.parent(user.file()), written);
    Tileset tiles = tilesets.get(path);
    TiledNode node = tiles != null ? null : read(written, path);
    if (node != null) {
      node.require("tileset");
      tiles = new Tileset(node);
      tilesets.put(path, tiles);
    }
    return tiles;
  }

  /**
   * An object with all that it takes from its template and its tile.
   *
   * @param chain the templates that led to this object
   */
  Inherited resolve(
      TiledNode object, Tilesets tiles, List<String> chain, Collection<LevelException> warnings) {
    String written = object.text("template");
    Inherited base = Inherited.NOTHING;
    if (written != null) {
      Template template = template(object, written, chain);
      warnings.addAll(template.warnings);
      base = template.object;
    }
    return base.overriddenBy(object, tiles);
  }

  private Template template(TiledNode user, String written, List<String> chain) {
    String path = FilePaths.resolve(FilePaths.parent(user.file()), written);
    Template known = templates.get(path);
    if (known != null) {
      return known;
    }
    List<String> longer = new ArrayList<>(chain);
    longer.add(path);
    if (chain.contains(path) || chain.size() >= Limits.DEPTH) {
      throw user.error(
          (chain.contains(path) ? "Templates form a cycle: " : "Templates are nested too deep: ")
              + Names.list(longer, name -> name)
              + ". Remove \"template\" from this object.");
    }
    TiledNode node = read(written, path);
    if (node == null) {
      throw user.error(
          "The template "
              + written
              + " of the object with the id "
              + user.text("id", "0")
              + " is missing. Restore it, or locate it in Tiled and save again.");
    }
    node.require("template");
    if (node.objects().isEmpty()) {
      throw node.error("This template has no object. Save it again in Tiled.");
    }
    List<LevelException> warnings = new ArrayList<>();
    Tilesets tiles = new Tilesets(node, this, warnings);
    Template template =
        new Template(resolve(node.objects().get(0), tiles, longer, warnings), warnings);
    templates.put(path, template);
    return template;
  }

  private @Nullable TiledNode read(String written, String path) {
    if (FilePaths.isRemote(written)) {
      return null;
    }
    TiledNode node = TiledNode.read(source, path);
    String respelt = node == null ? source.find(path) : null;
    return respelt == null ? node : TiledNode.read(source, respelt);
  }

  /** The classes for the maps of a folder. */
  Classes classesFor(String mapFolder) {
    if (namedProject != null) {
      return projectsByFolder.computeIfAbsent("", any -> Classes.read(source, namedProject));
    }
    String folder = mapFolder;
    for (int above = 0; above <= FOLDERS_ABOVE; folder = FilePaths.parent(folder)) {
      Classes classes = projectsByFolder.computeIfAbsent(folder, this::projectIn);
      boolean inside = above == 0 && contains(root, folder);
      if (classes != Classes.NONE
          && (inside || classes.folders.stream().anyMatch(shown -> contains(shown, mapFolder)))) {
        return classes;
      }
      above += inside && !folder.equals(root) ? 0 : 1;
    }
    return Classes.NONE;
  }

  private Classes projectIn(String folder) {
    for (String name : source.list(folder, ".tiled-project")) {
      if (!name.startsWith(".")) {
        return Classes.read(source, FilePaths.resolve(folder, name));
      }
    }
    return Classes.NONE;
  }

  private static boolean contains(String folder, String path) {
    String way = FilePaths.relativize(folder, path);
    // A folder such as ".." has a name that is not known here, and holds what is below it.
    boolean onlyUp = folder.equals("..") || folder.endsWith("/..");
    return onlyUp
        ? !path.startsWith(folder + "/..")
        : FilePaths.resolve(folder, way).equals(path) && !(way + "/").startsWith("../");
  }

  private static final class Template {
    final Inherited object;
    final List<LevelException> warnings;

    Template(Inherited object, List<LevelException> warnings) {
      this.object = object;
      this.warnings = warnings;
    }
  }
}
