package dev.scenelink.canonicalizer.internal.files;

import dev.scenelink.canonicalizer.FileResult;
import dev.scenelink.canonicalizer.FileResult.Status;
import dev.scenelink.canonicalizer.MalformedSceneException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** Makes the result for a file, and words its failures. */
public final class FileResults {
  private FileResults() {}

  public static FileResult of(Path file, boolean changes, boolean check, String reason) {
    Status changed = check ? Status.WOULD_REWRITE : Status.REWRITTEN;
    Status same = reason.isEmpty() ? Status.UNCHANGED : Status.LEFT_ALONE;
    return new FileResult(file, changes ? changed : same, reason, 0);
  }

  public static FileResult failed(Path file, Throwable cause) {
    return cause instanceof MalformedSceneException malformed
        ? new FileResult(file, Status.FAILED, malformed.reason(), malformed.line())
        : new FileResult(file, Status.FAILED, explain(file, cause), 0);
  }

  public static IOException changedMeanwhile(Path file) {
    return new FileSystemException(
        file.toString(), null, "another program changed the file meanwhile; run again");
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
}
