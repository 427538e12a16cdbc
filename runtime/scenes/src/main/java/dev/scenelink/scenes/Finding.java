package dev.scenelink.scenes;

import java.nio.file.Path;

/**
 * A fault that {@link SceneCheck} found. It prints as {@code file:line: message}.
 *
 * <p>Only SceneLink makes these. Later releases may add components, so the constructor and record
 * patterns are not API.
 *
 * @param line counted from 1, and 1 in a format that has no lines
 * @param message what is wrong and the fix, on one line
 */
public record Finding(Path file, int line, Kind kind, String message) {
  /** What is wrong. Later releases may add kinds. */
  public enum Kind {
    /** The file cannot be loaded. Its scene counts as missing. */
    MALFORMED,
    /** A link leads into a scene that none of the files has. */
    MISSING_SCENE,
    /** A link leads to an ID that none of the files has. */
    MISSING_TARGET,
    /** A link's target is in another scene than the one that the link names. */
    MOVED_TARGET,
    /** Another file has the same scene id. */
    DUPLICATE_SCENE,
    /** Another object has the same link ID. */
    DUPLICATE_ID
  }

  @Override
  public String toString() {
    return file + ":" + line + ": " + message;
  }
}
