package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.internal.project.Form.Rewrite;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.io.IOException;
import java.nio.file.Path;

/** Decides whether a file may be rewritten. */
public interface Guard {
  Guard NONE = (path, file, rewrite) -> "";

  /** Returns the reason to leave a file alone, or else an empty string. */
  String objection(Path path, ScannedFile file, Rewrite rewrite) throws IOException;

  /** Returns a guard that asks another if this one has no objection. */
  default Guard then(Guard next) {
    return (path, file, rewrite) -> {
      String objection = objection(path, file, rewrite);
      return objection.isEmpty() ? next.objection(path, file, rewrite) : objection;
    };
  }
}
