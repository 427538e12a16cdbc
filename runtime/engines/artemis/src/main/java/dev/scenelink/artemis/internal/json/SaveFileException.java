package dev.scenelink.artemis.internal.json;

import org.jspecify.annotations.Nullable;

/** Says why a text is not a scene's file, and where. */
public final class SaveFileException extends Exception {
  private static final long serialVersionUID = 1;

  private final int line;
  private final String reason;

  SaveFileException(int line, String reason, @Nullable Throwable cause) {
    super(line == 0 ? reason : "line " + line + ": " + reason, cause);
    this.line = line;
    this.reason = reason;
  }

  /** The line, counted from 1, or 0 if the reason gives it or concerns the whole file. */
  public int line() {
    return line;
  }

  /** What is wrong, and how to mend it. */
  public String reason() {
    return reason;
  }
}
