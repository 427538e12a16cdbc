package dev.scenelink.scenes;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A scene file is malformed. The message reads {@code file:line: what is wrong and the fix}. */
public final class SceneFormatException extends IOException {
  private static final long serialVersionUID = 1L;

  private final int line;
  private final String reason;

  SceneFormatException(String file, int line, String reason, @Nullable Throwable cause) {
    super(file + ":" + line + ": " + reason, cause);
    this.line = line;
    this.reason = reason;
  }

  /** The line at fault, counted from 1. A fault of the whole file is on line 1. */
  public int line() {
    return line;
  }

  /** The message without the file and line. */
  public String reason() {
    return reason;
  }
}
