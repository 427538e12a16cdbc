package dev.scenelink.io;

import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** Waits briefly for an editor, an indexer or a virus scanner to let go of a file. */
final class Retry {
  /** The pauses double up to this one, and so add up to about a second. */
  private static final int LONGEST_PAUSE_MILLIS = 512;

  interface Attempt<T> {
    T run() throws IOException;
  }

  private Retry() {}

  static <T> T whileInUse(Path file, Attempt<T> attempt) throws IOException {
    for (int pause = 1; ; pause *= 2) {
      try {
        return attempt.run();
      } catch (ClosedByInterruptException e) {
        throw AtomicFiles.interrupted(file, e);
      } catch (FileSystemException e) {
        if (!mayBeInUse(e)) {
          throw e;
        }
        if (pause > LONGEST_PAUSE_MILLIS) {
          throw AtomicFiles.causedBy(new FileSystemException(file.toString(), null, advice(e)), e);
        }
      }
      try {
        Thread.sleep(pause);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw AtomicFiles.interrupted(file, e);
      }
    }
  }

  /** Windows reports a file in use as denied access, or with no subclass of its own. */
  private static boolean mayBeInUse(FileSystemException e) {
    return e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
  }

  private static String advice(FileSystemException e) {
    String reason = e.getReason() == null ? "access is denied" : e.getReason().trim();
    return "the file cannot be replaced ("
        + reason
        + "); if another program has it open, close that and try again";
  }
}
