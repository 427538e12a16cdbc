package dev.scenelink.scenes;

import java.nio.file.Path;

/**
 * A fault that {@link SceneCheck} found. It prints as {@code file:line: message}.
 *
 * @param line counted from 1, and 1 in a format that has no lines
 * @param cause a lasting name for what is wrong, such as {@code missing_target}
 * @param message what is wrong and the fix, on one line
 */
public record Finding(Path file, int line, String cause, String message) {
  @Override
  public String toString() {
    return file + ":" + line + ": " + message;
  }
}
