package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.internal.text.JsonReader;
import dev.scenelink.levels.internal.text.Source;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads a world file, which gives maps their places. */
public final class TiledWorld {
  private static final JsonReader READER =
      new JsonReader(
          "type maps fileName x y width height patterns regexp multiplierX multiplierY offsetX"
              + " offsetY mapWidth mapHeight",
          "");

  private final Source source;
  private final String file;
  private final Function<String, Info> levelAt;
  private final Set<Info> levels = new LinkedHashSet<>();

  private TiledWorld(Source source, String file, Function<String, Info> levelAt) {
    this.source = source;
    this.file = file;
    this.levelAt = levelAt;
  }

  /** Places the world's maps, which {@code levelAt} finds or makes from their paths. */
  public static void read(Source source, String file, Function<String, Info> levelAt) {
    Json json = Source.required(file, source.json(file, READER));
    if (json.get("maps") == null && json.get("patterns") == null && json.get("type") == null) {
      throw json.error("It has no \"maps\" or \"patterns\". Save it again as a world in Tiled.");
    }
    TiledWorld world = new TiledWorld(source, file, levelAt);
    json.objects("maps").forEach(world::addMap);
    json.objects("patterns").forEach(world::addMatches);
    List<Info> all = new ArrayList<>(world.levels);
    all.forEach(level -> level.findNeighboursAmong(all));
  }

  private void addMap(Json map) {
    String written = map.requiredText("fileName");
    String path = FilePaths.resolve(FilePaths.parent(file), written);
    if (FilePaths.isRemote(written) || !source.exists(path)) {
      throw map.error(
          "The map " + written + " is missing. Restore it, or remove it from the world.");
    }
    double width = map.number("width", 0);
    double height = map.number("height", 0);
    if (width <= 0 || height <= 0) { // A world that was typed by hand need not give sizes.
      TiledNode node = Source.required(path, TiledNode.read(source, path));
      width = node.number("width", 0) * node.number("tilewidth", 0);
      height = node.number("height", 0) * node.number("tileheight", 0);
    }
    place(path, map.number("x", 0), map.number("y", 0), width, height);
  }

  private void addMatches(Json pattern) {
    Pattern regexp = compile(pattern);
    double stepX = pattern.number("multiplierX", 1);
    double stepY = pattern.number("multiplierY", 1);
    String folder = FilePaths.parent(file);
    List<String> names = source.list(folder);
    if (names.isEmpty()) {
      throw pattern.error(
          "A pattern needs a folder that can be listed, and this one cannot. List the maps under \"maps\".");
    }
    for (String name : names) {
      Matcher match = regexp.matcher(new Rationed(name, pattern));
      if (FilePaths.extension(name).matches("tmx|tmj|json") && match.find()) {
        place(
            FilePaths.resolve(folder, name),
            captured(match, 1, pattern) * stepX + pattern.number("offsetX", 0),
            captured(match, 2, pattern) * stepY + pattern.number("offsetY", 0),
            pattern.number("mapWidth", Math.abs(stepX)),
            pattern.number("mapHeight", Math.abs(stepY)));
      }
    }
  }

  private static Pattern compile(Json pattern) {
    try {
      Pattern regexp = Pattern.compile(pattern.requiredText("regexp"));
      if (regexp.matcher("").groupCount() == 2) {
        return regexp;
      }
      throw pattern.error("The regexp should capture two numbers, x and y. Correct it.");
    } catch (PatternSyntaxException e) {
      throw pattern.error("The regexp is malformed (" + e.getDescription() + "). Correct it.");
    }
  }

  private static int captured(Matcher match, int group, Json pattern) {
    try {
      return Integer.parseInt(match.group(group));
    } catch (NumberFormatException e) {
      throw pattern.error(
          "The regexp captures no number for x or y in " + match.group() + ". Correct it.");
    }
  }

  private void place(String path, double x, double y, double width, double height) {
    Info level = levelAt.apply(path);
    if (!level.isPlaced()) {
      level.place(FilePaths.withoutExtension(FilePaths.name(file)), x, y, width, height, 0);
      levels.add(level);
    }
  }

  /** A file's name that may be looked at only so often, since a regexp can backtrack for years. */
  private static final class Rationed implements CharSequence {
    private final String name;
    private final Json pattern;
    private int looks;

    Rationed(String name, Json pattern) {
      this.name = name;
      this.pattern = pattern;
    }

    @Override
    public char charAt(int index) {
      if (++looks > 1_000_000) {
        throw pattern.error("The regexp takes too long on " + name + ". Simplify it.");
      }
      return name.charAt(index);
    }

    @Override
    public int length() {
      return name.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return name.subSequence(start, end);
    }

    @Override
    public String toString() {
      return name;
    }
  }
}
