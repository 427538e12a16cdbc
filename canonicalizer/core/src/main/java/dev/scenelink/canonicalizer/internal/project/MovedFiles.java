package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.git.Repository;
import dev.scenelink.canonicalizer.internal.match.Regeneration;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Knows a file that was renamed or moved since the last commit by the IDs that it has taken along.
 * Git will merge other branches' edits into it, so it is no new file.
 */
final class MovedFiles {
  private final Repository repository;

  /** The IDs of the objects in committed files that are no longer where they were. */
  private @Nullable Set<Long> ids;

  MovedFiles(Repository repository) {
    this.repository = repository;
  }

  boolean include(Snapshot file) throws IOException {
    Set<Long> moved = ids();
    return IntStream.of(Regeneration.objectsOf(file)).anyMatch(d -> moved.contains(file.id(d)));
  }

  private synchronized Set<Long> ids() throws IOException {
    if (ids == null) {
      Set<Long> found = new HashSet<>();
      for (Map.Entry<String, String> file : repository.filesOf("HEAD").entrySet()) {
        if (FileKinds.isSceneOrPrefab(file.getKey()) && isGone(file.getKey())) {
          addIds(file.getKey(), file.getValue(), found);
        }
      }
      ids = found;
    }
    return ids;
  }

  private void addIds(String name, String hash, Set<Long> found) throws IOException {
    try {
      Snapshot old = new Snapshot(repository.textOf(repository.stored(hash), hash, name));
      IntStream.of(Regeneration.objectsOf(old)).forEach(d -> found.add(old.id(d)));
    } catch (MalformedSceneException e) {
      // It has no IDs that another file could have taken along.
    }
  }

  /** Where letter case does not tell files apart, a file may have changed only that. */
  private boolean isGone(String name) throws IOException {
    try {
      String escaped = new URI(null, null, "./" + name, null).toASCIIString().substring(2);
      Path place = Path.of(URI.create(repository.workTree.toUri() + escaped));
      Path real = place.toRealPath();
      return real.startsWith(repository.workTree) && !repository.nameOf(real).equals(name);
    } catch (NoSuchFileException | URISyntaxException | IllegalArgumentException e) {
      return true;
    }
  }
}
