package dev.scenelink.check.internal.search;

import dev.scenelink.levels.LevelSettings;
import dev.scenelink.levels.model.LevelException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** What the nearest {@code scenelink.properties} says about checking a folder. */
public final class FolderSettings {
  private final Path home;
  private final List<PathMatcher> excluded = new ArrayList<>();
  private List<String> madeScenes = List.of();
  private boolean unity;

  private FolderSettings(Path home) {
    this.home = home;
  }

  /** The settings as a game reads them, from this folder or one above it. */
  public static LevelSettings find(Path folder) throws IOException {
    try {
      return LevelSettings.find(folder.toAbsolutePath().normalize().toFile());
    } catch (LevelException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  public static FolderSettings around(Path folder) throws IOException {
    LevelSettings found = find(folder);
    String file = found.file();
    FolderSettings settings =
        new FolderSettings(file == null ? folder : Path.of(file).resolveSibling(""));
    for (Map.Entry<String, String> option : found.checkOptions().entrySet()) {
      try {
        settings.set(option.getKey(), option.getValue());
      } catch (IllegalArgumentException e) {
        throw new IOException(file + ": check." + option.getKey() + " " + e.getMessage(), e);
      }
    }
    return settings;
  }

  /** The settings of a folder within this one, which may have a file of its own. */
  FolderSettings within(Path folder) throws IOException {
    return Files.exists(folder.resolve(LevelSettings.FILE_NAME)) ? around(folder) : this;
  }

  private void set(String key, String value) {
    List<String> values =
        Stream.of(value.split(",")).map(String::strip).filter(each -> !each.isEmpty()).toList();
    switch (key) {
      case "unity" -> unity = parseFlag(value);
      case "exclude" -> values.forEach(pattern -> excluded.add(glob(pattern)));
      case "made-scenes" -> madeScenes = values;
      default ->
          throw new IllegalArgumentException(
              "is no setting. There are check.exclude, check.made-scenes and check.unity.");
    }
  }

  private static boolean parseFlag(String value) {
    if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
      throw new IllegalArgumentException("is \"" + value + "\". Write true or false.");
    }
    return Boolean.parseBoolean(value);
  }

  private PathMatcher glob(String pattern) {
    try {
      return home.getFileSystem().getPathMatcher("glob:" + pattern.replaceAll("^\\./|/$", ""));
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(
          "has the pattern " + pattern + ". " + e.getDescription() + ". Correct it.", e);
    }
  }

  boolean unity() {
    return unity;
  }

  /** The ids of the scenes that the game makes itself, and that have no file. */
  public List<String> madeScenes() {
    return madeScenes;
  }

  boolean excludes(Path path) {
    return excluded.stream()
        .anyMatch(glob -> glob.matches(home.relativize(path.toAbsolutePath().normalize())));
  }
}
