package dev.scenelink.canonicalizer.internal.git;

import dev.scenelink.canonicalizer.internal.files.RealPaths;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The repositories that one run has met. A submodule is one of its own. */
public final class Repositories implements AutoCloseable {
  private final Map<Path, Optional<Path>> workTreeByFolder = new ConcurrentHashMap<>();
  private final Map<Path, Repository> byWorkTree = new ConcurrentHashMap<>();

  /** Returns the repository around the real path of a file, if there is one. */
  public @Nullable Repository around(Path file) {
    return workTreeByFolder
        .computeIfAbsent(
            file.getParent(), folder -> Optional.ofNullable(Repository.workTreeOf(folder)))
        .map(workTree -> byWorkTree.computeIfAbsent(workTree, Repository::new))
        .orElse(null);
  }

  /** Returns a file as a revision has it, or null if that revision lacks it. */
  public byte @Nullable [] read(String revision, Path file) throws IOException {
    Path real = RealPaths.of(file);
    Repository repository = around(real);
    if (repository == null || !repository.hasRevision(revision)) {
      throw new IOException("'" + revision + "' is no file, no folder, and no Git revision there");
    }
    String name = repository.nameOf(real);
    String hash = repository.hashOf(revision, name);
    return hash == null ? null : repository.textOf(repository.stored(hash), hash, name);
  }

  @Override
  public void close() {
    byWorkTree.values().forEach(Repository::close);
  }
}
