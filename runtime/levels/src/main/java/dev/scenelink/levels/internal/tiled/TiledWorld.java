package dev.scenelink.levels.internal.tiled;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.internal.text.JsonReader;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a world file, which gives maps their places. */
public final class TiledWorld {
  private static final JsonReader READER =
      new JsonReader(
          "type maps fileName x y width height patterns regexp multiplierX multiplierY offsetX"
              + " offsetY mapWidth mapHeight",
          "");

  /** A world's own words, or what Git leaves of one, or nothing but a brace and a word. */
  private static final Pattern SIGN_OF_TILED =
      Pattern.compile("\"(?:maps|patterns)\"|^version https://git-lfs|\\A\\W*+\\w*+\\z");

  private final Source source;
  private final String file;
  private final UnaryOperator<String> follow;
  private final Function<String, @Nullable Info> levelAt;
  private final Set<Info> levels = new LinkedHashSet<>();
  private final List<LevelException> warnings = new ArrayList<>();

  private TiledWorld(
      Source source,
      String file,
      UnaryOperator<String> follow,
      Function<String, @Nullable Info> levelAt) {
    this.follow = follow;
    this.source = source;
    this.file = file;
    this.levelAt = levelAt;
  }

  /** Whether a {@code .world} file is Tiled's, whole or damaged. Other programs use that ending. */
  public static boolean isWorld(Source source, String path) {
    String start = source.read(path, TiledWorld::startOf);
    return start != null && SIGN_OF_TILED.matcher(start).find();
  }

  private static String startOf(InputStream in) throws IOException {
    byte[] bytes = new byte[1 << 16];
    int count = 0;
    for (int read = 0; read >= 0 && count < bytes.length; count += Math.max(read, 0)) {
      read = in.read(bytes, count, bytes.length - count);
    }
    return new String(bytes, 0, count, ISO_8859_1).replace("\0", ""); // It may be UTF-16.
  }

  /**
   * Places the world's maps, which {@code levelAt} finds or makes from their paths.
   *
   * @param follow gives the present path of a map that was renamed
   * @return a warning for each map that is missing, and is passed over as in Tiled
   */
  public static List<LevelException> read(
      Source source,
      String file,
      UnaryOperator<String> follow,
      Function<String, @Nullable Info> levelAt) {
    Json json = Source.required(file, source.json(file, READER));
    if (json.get("maps") == null && json.get("patterns") == null && json.get("type") == null) {
      throw json.error("It has no \"maps\" or \"patterns\". Save it again as a world in Tiled.");
    }
    TiledWorld world = new TiledWorld(source, file, follow, levelAt);
    json.objects("maps").forEach(world::addMap);
    json.objects("patterns").forEach(world::addMatches);
    List<Info> all = new ArrayList<>(world.levels);
    all.forEach(level -> level.findNeighboursAmong(all));
    return world.warnings;
  }

  private void addMap(Json map) {
    String written = map.requiredText("fileName");
    String path = FilePaths.resolve(FilePaths.parent(file), written);
    path = FilePaths.isRemote(written) ? null : source.find(follow.apply(path));
    if (path == null) {
      warnings.add(
          map.error(
              "The map "
                  + written
                  + " is missing. Restore it, or remove it from the world. If it was renamed, run scenelink rename."));
    } else {
      place(
          path,
          map.number("x", 0),
          map.number("y", 0),
          map.number("width", 0),
          map.number("height", 0));
    }
  }

  private void addMatches(Json pattern) {
    WorldPattern regexp = new WorldPattern(pattern);
    double stepX = pattern.number("multiplierX", 1);
    double stepY = pattern.number("multiplierY", 1);
    String folder = FilePaths.parent(file);
    List<String> names = source.list(folder);
    if (names.isEmpty()) {
      throw pattern.error(
          "A pattern needs a folder that can be listed, and this one cannot. List the maps under \"maps\".");
    }
    for (String name : names) {
      String extension = FilePaths.extension(name);
      String path = FilePaths.resolve(folder, name);
      boolean mayBeMap = FilePaths.mayBeMap(name) && !name.startsWith(".");
      int[] cell = mayBeMap ? regexp.cellOf(name) : null;
      if (cell != null && (!extension.equals("json") || TiledMap.isMap(source, path))) {
        place(
            path,
            cell[0] * stepX + pattern.number("offsetX", 0),
            cell[1] * stepY + pattern.number("offsetY", 0),
            pattern.number("mapWidth", Math.abs(stepX)),
            pattern.number("mapHeight", Math.abs(stepY)));
      }
    }
  }

  /** Tiled leaves the world's size as it was when a map is resized, so the map's own counts. */
  private void place(String path, double x, double y, double width, double height) {
    Info level = levelAt.apply(path);
    if (level != null && !level.isPlaced()) {
      level.place(FilePaths.withoutExtension(FilePaths.name(file)), x, y, width, height, 0);
      LevelBounds extent = TiledMap.extentOf(source, path);
      if (extent != null) {
        level.setExtent(extent);
      }
      levels.add(level);
    }
  }
}
