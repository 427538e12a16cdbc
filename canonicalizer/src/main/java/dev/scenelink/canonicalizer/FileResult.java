package dev.scenelink.canonicalizer;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;

/**
 * What became of one file.
 *
 * <p>Only SceneLink makes these. Later releases may add components, so the constructor and record
 * patterns are not API.
 *
 * @param file the file, spelled from the path that the caller gave
 * @param status whether it was written
 * @param reason why the file is not canonical now, or empty if it is
 * @param line the line at fault, counted from 1, or 0 if there is none
 */
public record FileResult(Path file, Status status, String reason, int line) {
  /** Whether a file was written. Later releases may add statuses. */
  public enum Status {
    /** It was written. With a reason, only part of it was renumbered, or only its references. */
    REWRITTEN,
    /** It would have been written, had this not been a check. */
    WOULD_REWRITE,
    /** It was canonical already. */
    UNCHANGED,
    /** It is not canonical, but renumbering it could break something. */
    LEFT_ALONE,
    /** It could not be read, understood or written, and is as it was. */
    FAILED;

    String words() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  static FileResult of(Path file, boolean changes, boolean check, String reason) {
    Status changed = check ? Status.WOULD_REWRITE : Status.REWRITTEN;
    Status same = reason.isEmpty() ? Status.UNCHANGED : Status.LEFT_ALONE;
    return new FileResult(file, changes ? changed : same, reason, 0);
  }

  static FileResult failed(Path file, Throwable cause) {
    return cause instanceof MalformedSceneException malformed
        ? new FileResult(file, Status.FAILED, malformed.reason(), malformed.line())
        : new FileResult(file, Status.FAILED, explain(file, cause), 0);
  }

  private static String explain(Path file, Throwable cause) {
    if (cause instanceof OutOfMemoryError) {
      return "too large for Java's heap; give it four times the file's size, as in -Xmx2g";
    }
    if (!(cause instanceof FileSystemException failure)) {
      return Objects.requireNonNullElse(cause.getMessage(), cause.toString());
    }
    String where = file.toString().equals(failure.getFile()) ? "" : failure.getFile() + ": ";
    if (failure instanceof NoSuchFileException) {
      return where + "no such file or folder";
    }
    return failure instanceof AccessDeniedException
        ? where + "permission denied"
        : where + Objects.requireNonNullElse(failure.getReason(), failure.toString());
  }

  /** Returns one line for people, such as {@code hub.unity:12: failed: merge conflict marker}. */
  @Override
  public String toString() {
    String place = line == 0 ? file.toString() : file + ":" + line;
    return place + ": " + status.words() + (reason.isEmpty() ? "" : ": " + reason);
  }
}
