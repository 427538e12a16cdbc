package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.FileResult;
import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import dev.scenelink.io.AtomicFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Canonicalizes files one by one, and touches no other file for their sake.
 *
 * @param form gives the bytes that a file should have
 * @param check whether to write nothing
 */
public record SingleFile(Form form, Guard guard, boolean check) {
  /** Returns a failure as a result. */
  public FileResult tryCanonicalize(Path path) {
    try {
      return canonicalize(path);
    } catch (IOException e) {
      return FileResults.failed(path, e);
    }
  }

  /** Throws only where a later attempt on the same bytes might succeed. */
  public FileResult canonicalize(Path path) throws IOException {
    try {
      byte[] text = SizeLimit.read(path);
      Snapshot file = new Snapshot(text);
      Form.Rewrite rewrite = form.of(path, file);
      boolean differs = !Arrays.equals(text, rewrite.bytes());
      String objection = differs ? guard.objection(path, file.file, rewrite) : "";
      boolean changes = differs && objection.isEmpty();
      if (changes && !check) {
        AtomicFiles.rewrite(path, text, rewrite.bytes());
      }
      return FileResults.of(path, changes, check, objection);
    } catch (MalformedSceneException | OutOfMemoryError e) {
      return FileResults.failed(path, e);
    }
  }
}
