package dev.scenelink.levels.model;

import org.jspecify.annotations.Nullable;

/** Something is wrong with a level's files. The message names the file, the place and the fix. */
public final class LevelException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String file;
  private final int line;
  private final String reason;

  /** The {@code line} counts from 1, and is 0 where there is none. */
  public LevelException(String file, int line, String reason) {
    this(file, line, reason, null);
  }

  /** The {@code line} counts from 1, and is 0 where there is none. */
  public LevelException(String file, int line, String reason, @Nullable Throwable cause) {
    super(file.isEmpty() ? reason : file + (line > 0 ? ":" + line : "") + ": " + reason, cause);
    this.file = file;
    this.line = Math.max(line, 0);
    this.reason = reason;
  }

  /** The path of the file at fault. */
  public String file() {
    return file;
  }

  /** The line, from 1, or 0 if there is none. */
  public int line() {
    return line;
  }

  /** The message without the file and the line. */
  public String reason() {
    return reason;
  }
}
