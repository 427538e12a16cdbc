package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.FileResult;
import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import dev.scenelink.io.AtomicFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;

/**
 * Canonicalizes files one by one, and touches no other file for their sake.
 *
 * @param form gives the bytes that a file should have
 * @param check whether to write nothing
 */
public record SingleFile(Function<ScannedFile, byte[]> form, Guard guard, boolean check) {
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
      ScannedFile file = BlockScanner.scan(text);
      byte[] canonical = form.apply(file);
      boolean differs = !Arrays.equals(text, canonical);
      String objection = differs ? guard.objection(path, file) : "";
      boolean changes = differs && objection.isEmpty();
      if (changes && !check) {
        AtomicFiles.rewrite(path, text, canonical);
      }
      return FileResults.of(path, changes, check, objection);
    } catch (MalformedSceneException | OutOfMemoryError e) {
      return FileResults.failed(path, e);
    }
  }
}
