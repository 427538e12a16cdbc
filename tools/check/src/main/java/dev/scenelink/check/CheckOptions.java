package dev.scenelink.check;

import dev.scenelink.levels.LevelSettings;
import java.nio.file.Path;
import java.util.List;

/** What a {@link Check} does beyond what the project's {@code scenelink.properties} asks for. */
public final class CheckOptions {
  final boolean unity;
  final List<Path> classPath;
  private final List<String> tiledLinks;
  private final List<String> tiledPatterns;
  private final boolean tiledPixels;

  private CheckOptions(
      boolean unity,
      List<String> tiledLinks,
      List<String> tiledPatterns,
      boolean tiledPixels,
      List<Path> classPath) {
    this.classPath = List.copyOf(classPath);
    this.unity = unity;
    this.tiledLinks = List.copyOf(tiledLinks);
    this.tiledPatterns = List.copyOf(tiledPatterns);
    this.tiledPixels = tiledPixels;
  }

  /** Nothing beyond the project's settings. */
  public static CheckOptions defaults() {
    return new CheckOptions(false, List.of(), List.of(), false, List.of());
  }

  /** Whether Unity's scenes and prefabs are checked in folders too, and not only when named. */
  public CheckOptions withUnity(boolean unity) {
    return new CheckOptions(unity, tiledLinks, tiledPatterns, tiledPixels, classPath);
  }

  /** The Tiled properties that make links, each as {@link LevelSettings#withTiledLink} takes it. */
  public CheckOptions withTiledLinks(List<String> properties) {
    return new CheckOptions(unity, properties, tiledPatterns, tiledPixels, classPath);
  }

  /** The patterns of warps in scripts, each as {@link LevelSettings#withTiledPattern} takes it. */
  public CheckOptions withTiledPatterns(List<String> patterns) {
    return new CheckOptions(unity, tiledLinks, patterns, tiledPixels, classPath);
  }

  /** Whether warps count in pixels even if the project's settings do not say so. */
  public CheckOptions withTiledPixels(boolean pixels) {
    return new CheckOptions(unity, tiledLinks, tiledPatterns, pixels, classPath);
  }

  /** The game's folders of classes and jars, to whose {@code @LevelType}s the levels are held. */
  public CheckOptions withClasses(List<Path> classPath) {
    return new CheckOptions(unity, tiledLinks, tiledPatterns, tiledPixels, classPath);
  }

  LevelSettings addTo(LevelSettings project) {
    LevelSettings settings = tiledPixels ? project.withTiledPixels(true) : project;
    for (String properties : tiledLinks) {
      settings = settings.withTiledLink(properties);
    }
    for (String pattern : tiledPatterns) {
      settings = settings.withTiledPattern(pattern);
    }
    return settings;
  }
}
