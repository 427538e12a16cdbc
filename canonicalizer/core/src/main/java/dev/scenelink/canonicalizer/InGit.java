package dev.scenelink.canonicalizer;

import dev.scenelink.canonicalizer.internal.git.Repositories;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The files of a Git revision. A run knows this class, and asks one Git process for all. */
record InGit(String revision) implements EarlierVersions {
  @Override
  public byte @Nullable [] of(Path file) throws IOException {
    try (Repositories git = new Repositories()) {
      return git.read(revision, file);
    }
  }
}
