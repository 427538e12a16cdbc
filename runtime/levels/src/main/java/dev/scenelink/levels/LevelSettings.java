package dev.scenelink.levels;

import dev.scenelink.levels.internal.folder.OldNames;
import dev.scenelink.levels.internal.folder.PropertyPair;
import dev.scenelink.levels.internal.folder.WarpForms;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.internal.text.SettingsText;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The options that a project always needs. They are kept in a file called {@value #FILE_NAME},
 * which both the game and {@code scenelink check} read. It is immutable.
 */
public final class LevelSettings {
  /** The file's name. It is a Java properties file in UTF-8. */
  public static final String FILE_NAME = SettingsText.FILE_NAME;

  private static final String CHECK_PREFIX = "check.";
  private static final List<String> KEYS =
      Arrays.asList("version", "tiled-link", SettingsText.PATTERN, "tiled-pixels", "tiled-project");

  final List<PropertyPair> pairs = new ArrayList<>();
  WarpForms warps = WarpForms.NONE;
  @Nullable String tiledProject;
  private final Map<String, String> checkOptions = new TreeMap<>();
  private final @Nullable String file;

  private LevelSettings(@Nullable String file) {
    this.file = file;
  }

  /** The settings of a project that has no such file. */
  public static LevelSettings none() {
    return new LevelSettings(null);
  }

  /**
   * Reads the nearest settings file: in this folder or this file's, or up to seven folders above.
   *
   * @return {@link #none} if there is no such file
   * @throws LevelException if the file is damaged, or has a newer version
   */
  public static LevelSettings find(File fileOrFolder) {
    return find(LevelFiles.disk(), fileOrFolder.getPath());
  }

  /** Like {@link #find(File)}, in a jar or an engine's assets. */
  public static LevelSettings find(LevelFiles files, String path) {
    Source source = new Source(files);
    String folder = LevelProject.folderOf(FilePaths.normalize(path));
    for (int i = 0; i < SettingsText.FOLDERS_SEARCHED; i++, folder = FilePaths.parent(folder)) {
      String file = FilePaths.resolve(folder, FILE_NAME);
      LevelSettings settings = source.read(file, in -> read(file, in));
      if (settings != null) {
        return settings;
      }
    }
    return none();
  }

  private static LevelSettings read(String file, InputStream in) throws IOException {
    LevelSettings settings = new LevelSettings(file);
    try {
      SettingsText.read(in).forEach((key, value) -> settings.set(file, key, value));
    } catch (IllegalArgumentException e) {
      throw new LevelException(file, 0, String.valueOf(e.getMessage()), e);
    }
    return settings;
  }

  private void set(String file, String key, String value) {
    if (key.equals("tiled-link")) {
      for (String pair : value.split(",", -1)) {
        if (!pair.trim().isEmpty()) {
          addLink(pair.trim());
        }
      }
    } else if (key.equals(SettingsText.PATTERN)) {
      for (String pattern : value.split("\n", -1)) {
        warps = pattern.trim().isEmpty() ? warps : warps.withPattern(pattern);
      }
    } else if (key.equals("tiled-pixels")) {
      if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
        throw new IllegalArgumentException(key + " is \"" + value + "\". Write true or false.");
      }
      warps = warps.inPixels(Boolean.parseBoolean(value));
    } else if (key.equals("tiled-project")) {
      if (FilePaths.isRemote(value)) {
        throw new IllegalArgumentException(value + " is never fetched. Give a relative path.");
      }
      tiledProject = value.isEmpty() ? null : FilePaths.resolve(FilePaths.parent(file), value);
    } else if (key.startsWith(CHECK_PREFIX)) {
      checkOptions.put(key.substring(CHECK_PREFIX.length()), value);
    } else if (!OldNames.isKey(key)) {
      throw new IllegalArgumentException(
          "There is no setting \""
              + key
              + "\"."
              + Names.hint(key, KEYS)
              + " Correct or remove it.");
    }
  }

  private void addLink(String text) {
    if (text.split(":", -1).length != 2) {
      warps = warps.withProperties(text);
      return;
    }
    PropertyPair pair = PropertyPair.parse(text);
    if (!pairs.contains(pair)) {
      pairs.add(pair);
    }
  }

  /**
   * These settings, with more Tiled properties that make a link.
   *
   * @param properties their names, as {@code MAP:OBJECT}, {@code MAP} or {@code MAP:X:Y}, where
   *     {@code @name} stands for the object's name
   * @throws IllegalArgumentException if the text has another form
   */
  public LevelSettings withTiledLink(String properties) {
    LevelSettings copy = copy();
    copy.addLink(properties);
    return copy;
  }

  /**
   * These settings, with one more pattern that finds warps in the text of Tiled properties.
   *
   * @param pattern plain text with placeholders, as in {@code warp {map},{x},{y}}. The others are
   *     {@code {object}} and {@code {any}}
   * @throws IllegalArgumentException if it is no such pattern
   */
  public LevelSettings withTiledPattern(String pattern) {
    LevelSettings copy = copy();
    copy.warps = warps.withPattern(pattern);
    return copy;
  }

  /** These settings, with the x and y of warps counted in pixels, or else in tiles. */
  public LevelSettings withTiledPixels(boolean pixels) {
    LevelSettings copy = copy();
    copy.warps = warps.inPixels(pixels);
    return copy;
  }

  private LevelSettings copy() {
    LevelSettings copy = new LevelSettings(file);
    copy.warps = warps;
    copy.pairs.addAll(pairs);
    copy.tiledProject = tiledProject;
    copy.checkOptions.putAll(checkOptions);
    return copy;
  }

  /**
   * The settings whose keys start with {@code check.}, without that. A game has no use for them.
   */
  public Map<String, String> checkOptions() {
    return Collections.unmodifiableMap(checkOptions);
  }

  /** The path of the file that these were read from, or null if there was none. */
  public @Nullable String file() {
    return file;
  }

  /** The Tiled project that the settings name, or null. */
  public @Nullable String tiledProject() {
    return tiledProject;
  }
}
