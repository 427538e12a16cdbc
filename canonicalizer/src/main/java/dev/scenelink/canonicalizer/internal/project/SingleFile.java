package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.FileResult;
import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.ids.CanonicalIds;
import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import dev.scenelink.io.AtomicFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Canonicalizes one file of a project, and touches no other. */
public final class SingleFile {
  private SingleFile() {}

  public static FileResult canonicalize(Path path, @Nullable Guards guards, boolean check) {
    try {
      byte[] text = SizeLimit.read(path);
      ScannedFile file = BlockScanner.scan(text);
      byte[] canonical = CanonicalIds.canonicalBytes(file);
      boolean differs = !Arrays.equals(text, canonical);
      String objection = differs && guards != null ? guards.objection(path, file) : "";
      boolean changes = differs && objection.isEmpty();
      if (changes && !check) {
        AtomicFiles.rewrite(path, text, canonical);
      }
      return FileResults.of(path, changes, check, objection);
    } catch (IOException | MalformedSceneException | OutOfMemoryError e) {
      return FileResults.failed(path, e);
    }
  }
}
