package dev.scenelink.check;

import java.nio.file.Path;
import java.util.List;

/** What a {@link Check} does beyond what the project's {@code scenelink.properties} asks for. */
public final class CheckOptions {
  final boolean unity;
  final List<String> tiledLinks;
  final List<Path> classPath;

  private CheckOptions(boolean unity, List<String> tiledLinks, List<Path> classPath) {
    this.classPath = classPath;
    this.unity = unity;
    this.tiledLinks = tiledLinks;
  }

  /** Nothing beyond the project's settings. */
  public static CheckOptions defaults() {
    return new CheckOptions(false, List.of(), List.of());
  }

  /** Whether Unity's scenes and prefabs are checked in folders too, and not only when named. */
  public CheckOptions withUnity(boolean unity) {
    return new CheckOptions(unity, tiledLinks, classPath);
  }

  /** The pairs of Tiled properties that make a link, each written as {@code MAP:OBJECT}. */
  public CheckOptions withTiledLinks(List<String> pairs) {
    return new CheckOptions(unity, List.copyOf(pairs), classPath);
  }

  /** The game's folders of classes and jars, to whose {@code @LevelType}s the levels are held. */
  public CheckOptions withClasses(List<Path> classPath) {
    return new CheckOptions(unity, tiledLinks, List.copyOf(classPath));
  }
}
