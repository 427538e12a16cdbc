package dev.scenelink.cli;

import dev.scenelink.check.CheckOptions;
import dev.scenelink.levels.LevelSettings;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** How a game writes its links in Tiled, beyond what its settings file says. */
final class TiledOptions {
  @Option(
      names = "--tiled-link",
      paramLabel = "PROPERTIES",
      description =
          "The Tiled properties that make a link: MAP:OBJECT, MAP alone, or MAP:X:Y. @name is the"
              + " object's own name. It may be repeated, or kept in scenelink.properties.")
  private List<String> tiledLinks = new ArrayList<>();

  @Option(
      names = "--tiled-pattern",
      paramLabel = "TEXT",
      description =
          "How a script in a Tiled property warps, as in 'warp {map},{x},{y}'. There are also"
              + " {object} and {any}. It may be repeated, or kept in scenelink.properties.")
  private List<String> tiledPatterns = new ArrayList<>();

  @Option(names = "--tiled-pixels", description = "Warps count x and y in pixels, not in tiles.")
  private boolean tiledPixels;

  CheckOptions checkOptions() {
    return CheckOptions.defaults()
        .withTiledLinks(tiledLinks)
        .withTiledPatterns(tiledPatterns)
        .withTiledPixels(tiledPixels);
  }

  /** A rename moves no cell, so their unit does not matter to it. */
  LevelSettings addTo(LevelSettings project) {
    LevelSettings settings = project;
    for (String properties : tiledLinks) {
      settings = settings.withTiledLink(properties);
    }
    for (String pattern : tiledPatterns) {
      settings = settings.withTiledPattern(pattern);
    }
    return settings;
  }
}
