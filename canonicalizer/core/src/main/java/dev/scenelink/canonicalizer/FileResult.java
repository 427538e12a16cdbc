package dev.scenelink.canonicalizer;

import java.nio.file.Path;
import java.util.Locale;

/**
 * What became of one file.
 *
 * <p>Only SceneLink makes these. Later releases may add components, so the constructor and record
 * patterns are not API.
 *
 * @param file the file, spelled from the path that the caller gave
 * @param status whether it was written
 * @param reason why the file is not as it should be now, or empty if it is
 * @param line the line at fault, counted from 1, or 0 if there is none
 */
public record FileResult(Path file, Status status, String reason, int line) {
  /** Whether a file was written. Later releases may add statuses. */
  public enum Status {
    /** It was written. With a reason, only part of it was renumbered, or only its references. */
    REWRITTEN,
    /** It would have been written, had this not been a check. */
    WOULD_REWRITE,
    /** It had the right IDs already. */
    UNCHANGED,
    /** It should have other IDs, but changing them could break something. */
    LEFT_ALONE,
    /** It could not be read, understood or written, and is as it was. */
    FAILED;

    String words() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** Returns one line for people, such as {@code hub.unity:12: failed: merge conflict marker}. */
  @Override
  public String toString() {
    String place = line == 0 ? file.toString() : file + ":" + line;
    return place + ": " + status.words() + (reason.isEmpty() ? "" : ": " + reason);
  }
}
