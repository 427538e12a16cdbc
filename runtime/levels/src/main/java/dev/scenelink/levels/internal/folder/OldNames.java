package dev.scenelink.levels.internal.folder;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.internal.text.SettingsText;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.model.LevelException;
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The old names that {@code scenelink rename} has noted in settings files. Any thread may call.
 *
 * <pre>
 * formerly.crypt.tmx=dungeon.tmx, old/cellar.tmx
 * formerly.crypt.tmx#Portcullis=Gate
 * renaming=old/cellar.tmx
 * </pre>
 *
 * <p>A level keeps the id of its first path for good, so whatever was stored about it stays true.
 * The last line is there only while a rename is under way: the file may still be at that path.
 *
 * <p>Old names belong to the files, whichever folder a game opens and whatever settings it passes.
 * So each path is looked up in the settings files of all the folders above it.
 */
public final class OldNames {
  public static final String FORMERLY = "formerly.";
  public static final String RENAMING = "renaming";

  /** The end of a map's path, and the sign before the name of one of its objects. */
  public static final Pattern MAP_END =
      Pattern.compile("\\.(?:tmx|tmj|json)#", Pattern.CASE_INSENSITIVE);

  /** Each folder of a path is searched, and a link may name any number of them. */
  private static final int LONGEST_PATH = 1024;

  private static final String TOO_FAR =
      String.join("/", Collections.nCopies(SettingsText.FOLDERS_SEARCHED, ".."));

  private final Source source;
  private final String root;

  /** For each folder, the levels that are noted in or above it, by all their folded paths. */
  private final Map<String, Map<String, Renamed>> byFolder = new HashMap<>();

  private final Map<String, Boolean> existing = new HashMap<>();

  /** The {@code root} is the folder that was opened. */
  public OldNames(Source source, String root) {
    this.source = source;
    this.root = root;
  }

  /** Whether a setting with this key is about old names. */
  public static boolean isKey(String key) {
    return key.startsWith(FORMERLY) || key.equals(RENAMING);
  }

  /** The level that has or had this path, if anything is noted of it. */
  public @Nullable Renamed at(String path) {
    if (path.length() > LONGEST_PATH) {
      return null;
    }
    Map<String, Renamed> noted = around(FilePaths.parent(path));
    return noted.isEmpty() ? null : noted.get(Names.fold(path));
  }

  /** Where a level's file is at this moment. */
  public String fileOf(Renamed level) {
    return level.leaving != null && !exists(level.path) ? level.leaving : level.path;
  }

  /** Why the file at a path is refused, if it has taken the old name of a level, or else null. */
  public @Nullable String whyTaken(String path) {
    Renamed level = at(path);
    if (level == null || level.mayBeAt(path) || !exists(path)) {
      return null;
    }
    String folder = FilePaths.parent(path);
    String name = FilePaths.name(path);
    String now = FilePaths.relativize(folder, level.path);
    return name
        + " is an old name of "
        + now
        + ", which saves and links may still give, so no other file can have it. "
        + (exists(level.path)
            ? (FilePaths.isGltf(path)
                    ? "If it is a newer export of that level, export to " + now + " instead. "
                    : "")
                + "Give this file another name, or delete it if it is a stale copy."
            : "If this is that level, run \"scenelink rename "
                + now
                + " "
                + name
                + "\" in its folder. Otherwise give it another name.");
  }

  private synchronized boolean exists(String path) {
    return existing.computeIfAbsent(path, source::exists);
  }

  /** An outer file wins, since a level's lines move outwards when it leaves a folder. */
  private synchronized Map<String, Renamed> around(String folder) {
    Map<String, Renamed> noted = byFolder.get(folder);
    if (noted == null) {
      String above = FilePaths.parent(folder);
      Map<String, Renamed> outer =
          isInReach(above, folder) ? around(above) : Collections.emptyMap();
      noted = read(FilePaths.resolve(folder, SettingsText.FILE_NAME));
      if (noted.isEmpty()) {
        noted = outer;
      } else {
        noted.putAll(outer);
      }
      byFolder.put(folder, noted);
    }
    return noted;
  }

  private boolean isInReach(String above, String folder) {
    return !above.equals(folder) && !FilePaths.relativize(root, above).startsWith(TOO_FAR);
  }

  private Map<String, Renamed> read(String file) {
    Map<String, Renamed> byPath = new HashMap<>();
    try {
      Map<String, String> values = source.read(file, SettingsText::read);
      if (values != null) {
        levelsIn(file, values).forEach(level -> index(level, byPath));
        String leaving = values.get(RENAMING);
        Renamed moving = leaving == null ? null : byPath.get(Names.fold(pathIn(file, leaving)));
        if (leaving != null && moving != null) {
          moving.leaving = pathIn(file, leaving);
        }
      }
    } catch (IllegalArgumentException e) {
      throw new LevelException(file, 0, String.valueOf(e.getMessage()), e);
    }
    return byPath;
  }

  private Iterable<Renamed> levelsIn(String file, Map<String, String> values) {
    Map<String, Renamed> levels = new TreeMap<>();
    values.forEach(
        (key, value) -> {
          if (key.startsWith(FORMERLY)) {
            String name = key.substring(FORMERLY.length());
            Matcher end = MAP_END.matcher(name);
            boolean isObject = end.find();
            String path = pathIn(file, isObject ? name.substring(0, end.end() - 1) : name);
            Renamed level = levels.computeIfAbsent(path, any -> new Renamed(file, path));
            if (isObject) {
              level.objects.put(Content.key(name.substring(end.end())), split(value));
            } else {
              split(value).forEach(old -> level.oldPaths.add(pathIn(file, old)));
            }
          }
        });
    joinObjectsToMovedMaps(levels);
    return levels.values();
  }

  /** One branch may have renamed an object, and another its map. */
  private static void joinObjectsToMovedMaps(Map<String, Renamed> levels) {
    Map<String, Renamed> byOldPath = new HashMap<>();
    for (Renamed level : levels.values()) {
      level.oldPaths.forEach(old -> byOldPath.put(Names.fold(old), level));
    }
    for (Renamed level : new ArrayList<>(levels.values())) {
      Renamed moved = level.oldPaths.isEmpty() ? byOldPath.get(Names.fold(level.path)) : null;
      if (moved != null) {
        level.objects.forEach(moved::addOldNames);
        levels.remove(level.path);
      }
    }
  }

  /** A merge can leave two lines about one level, if both sides renamed it. */
  private static void index(Renamed level, Map<String, Renamed> byPath) {
    for (String path : level.allPaths()) {
      Renamed other = byPath.put(Names.fold(path), level);
      if (other != null && !other.equals(level)) {
        String folder = FilePaths.parent(level.notedIn);
        throw new IllegalArgumentException(
            FilePaths.relativize(folder, path)
                + " is a name of both "
                + FilePaths.relativize(folder, other.path)
                + " and "
                + FilePaths.relativize(folder, level.path)
                + ". If they are one level, put its present path in every key, and list all its"
                + " old paths on one line, the oldest first.");
      }
    }
  }

  /** A file above the working folder names that folder, which the project's own paths do not. */
  private String pathIn(String file, String written) {
    String path = FilePaths.resolve(FilePaths.parent(file), written);
    if (!path.startsWith("../")) {
      return path;
    }
    String here = FilePaths.normalize(new File("").getAbsolutePath());
    return FilePaths.resolve(
        root, FilePaths.relativize(FilePaths.resolve(here, root), FilePaths.resolve(here, path)));
  }

  private static List<String> split(String value) {
    List<String> names = new ArrayList<>();
    for (String name : value.split(",", -1)) {
      if (!name.trim().isEmpty()) {
        names.add(name.trim().replace("%2C", ",").replace("%25", "%"));
      }
    }
    return names;
  }

  /** The value of a line that lists these names. */
  public static String join(List<String> names) {
    List<String> escaped = new ArrayList<>();
    names.forEach(name -> escaped.add(name.replaceAll("%(?=2[5C])", "%25").replace(",", "%2C")));
    return String.join(", ", escaped);
  }
}
