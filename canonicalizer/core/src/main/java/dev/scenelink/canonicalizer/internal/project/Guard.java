package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.io.IOException;
import java.nio.file.Path;

/** Decides whether a file that is not canonical may be rewritten. */
public interface Guard {
  Guard NONE = (path, file) -> "";

  /** Returns the reason to leave a file alone, or else an empty string. */
  String objection(Path path, ScannedFile file) throws IOException;
}
