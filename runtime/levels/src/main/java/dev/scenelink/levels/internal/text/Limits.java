package dev.scenelink.levels.internal.text;

import dev.scenelink.levels.model.LevelException;

/** What a level's files may hold. The manual states these figures. */
public final class Limits {
  /** The size of one text file, or of the JSON in a GLB file. */
  public static final int BYTES = 256 << 20;

  /** The nesting of JSON, XML, Tiled's classes and folders. */
  public static final int DEPTH = 64;

  /** The attributes of one XML element. */
  static final int ATTRIBUTES = 256;

  /** The property values of one Tiled map, counting each time that an object inherits one. */
  public static final int VALUES = 5_000_000;

  /** The cells of one LDtk layer, or of all the layers that draw one level. */
  public static final int CELLS = 1 << 24;

  private Limits() {}

  static LevelException tooDeep(String file, int line) {
    return new LevelException(
        file, line, "This is nested more than " + DEPTH + " deep. Flatten its groups or values.");
  }

  /** The refusal of a file that has more than {@link #BYTES}. */
  public static LevelException tooLarge(String file) {
    return new LevelException(
        file,
        0,
        "It has more than "
            + (BYTES >> 20)
            + " MiB of text. Split it: save LDtk levels to separate files, or export glTF as .glb.");
  }
}
