package dev.scenelink.canonicalizer.internal.project;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.files.RealPaths;
import dev.scenelink.canonicalizer.internal.git.Repositories;
import dev.scenelink.canonicalizer.internal.git.Repository;
import dev.scenelink.canonicalizer.internal.ids.CanonicalIds;
import dev.scenelink.canonicalizer.internal.match.EarlierIds;
import dev.scenelink.canonicalizer.internal.match.Regeneration;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.FormatVersion;
import dev.scenelink.canonicalizer.internal.text.LineEndings;
import dev.scenelink.canonicalizer.internal.text.Preamble;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Has a file keep the IDs of its committed version. An edited file is as it should be, a
 * regenerated one gets those IDs back, and only a new one gets canonical IDs.
 */
public final class LikeCommitted implements Form {
  /** A file that comes with a merge which is not yet committed is no new file either. */
  private static final List<String> REVISIONS =
      List.of("HEAD", "MERGE_HEAD", "CHERRY_PICK_HEAD", "REBASE_HEAD", "REVERT_HEAD^");

  private final Repositories git;
  private final Map<Repository, MovedFiles> moved = new ConcurrentHashMap<>();

  public LikeCommitted(Repositories git) {
    this.git = git;
  }

  @Override
  public Rewrite of(Path path, Snapshot file) throws IOException {
    Path real = RealPaths.of(path);
    Repository repository = git.around(real);
    if (repository == null || file.format() >= FormatVersion.KEPT_IDS) {
      return Rewrite.to(CanonicalIds.canonicalBytes(file.file));
    }
    try {
      return inRepository(repository, repository.nameOf(real), file);
    } catch (IOException e) {
      if (file.isCanonical()) {
        return Rewrite.none(file); // A machine without Git can still pass generated files.
      }
      throw e;
    }
  }

  private Rewrite inRepository(Repository repository, String name, Snapshot file)
      throws IOException {
    String earlier = null;
    byte[] stored = null;
    for (String revision : REVISIONS) {
      String hash = repository.hashOf(revision, name);
      if (hash != null) {
        byte[] bytes = repository.stored(hash);
        if (isUntouched(bytes, file.file.saved())) {
          return Rewrite.none(file);
        }
        if (earlier == null) {
          earlier = hash;
          stored = bytes;
        }
      }
    }
    if (earlier != null && stored != null) {
      return like(repository.textOf(stored, earlier, name), file);
    }
    byte[] canonical = CanonicalIds.canonicalBytes(file.file);
    return Arrays.equals(canonical, file.file.saved())
            || moved.computeIfAbsent(repository, MovedFiles::new).include(file)
        ? Rewrite.none(file)
        : Rewrite.to(canonical);
  }

  private static boolean isUntouched(byte[] stored, byte[] text) {
    return Preamble.isLfsPointer(stored)
        ? new String(stored, US_ASCII).contains("sha256:" + TextAsset.digest(text))
        : LineEndings.areAllThatDiffers(stored, text);
  }

  private static Rewrite like(byte[] text, Snapshot file) {
    Snapshot committed;
    try {
      committed = new Snapshot(text);
    } catch (MalformedSceneException e) {
      return Rewrite.none(file); // Someone is mending a bad commit, such as one with a conflict.
    }
    EarlierIds ids = Regeneration.idsFor(committed, file);
    return ids == null ? Rewrite.none(file) : Rewrite.like(committed, file, ids);
  }
}
