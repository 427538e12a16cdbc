package dev.scenelink.canonicalizer.internal.watch;

import dev.scenelink.canonicalizer.FileResult;
import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.files.FileStamp;
import dev.scenelink.canonicalizer.internal.files.FileTree;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import dev.scenelink.canonicalizer.internal.git.Repositories;
import dev.scenelink.canonicalizer.internal.project.Guard;
import dev.scenelink.canonicalizer.internal.project.Guards;
import dev.scenelink.canonicalizer.internal.project.Journal;
import dev.scenelink.canonicalizer.internal.project.LikeCommitted;
import dev.scenelink.canonicalizer.internal.project.SingleFile;
import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import dev.scenelink.canonicalizer.internal.text.LocalReferences;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The files that a watcher has seen change, until each is ready to be canonicalized. */
public final class PendingFiles {
  /** How many times longer a file must lie still if it looks cut off. */
  private static final int PATIENCE = 20;

  /** The pause before a failed file is tried again doubles at most this many times. */
  private static final int MOST_DOUBLINGS = 7;

  private final Path project;
  private final long quietNanos;
  private final Consumer<FileResult> listener;
  private final Map<Path, Sighting> files = new ConcurrentHashMap<>();
  private final Queue<FileResult> failedFolders = new ConcurrentLinkedQueue<>();
  private volatile Set<Path> folders = Set.of();

  /**
   * What is known of a file that waits.
   *
   * @param stamp null until the file is first looked at
   * @param due the time to wait for
   * @param failures how often it could not be read or replaced
   */
  private record Sighting(
      @Nullable FileStamp stamp, long due, boolean waitedLonger, int failures) {}

  public PendingFiles(Path project, Duration quiet, Consumer<FileResult> listener) {
    this.project = project;
    this.quietNanos = quiet.toNanos();
    this.listener = listener;
  }

  public void limitTo(Set<Path> chosen) {
    folders = chosen;
  }

  public void notice(Path file) {
    if (FileKinds.isSceneOrPrefab(file)) {
      files.put(file, new Sighting(null, 0, false, 0));
    }
  }

  /** Notes a folder that cannot be watched. The listener hears of it with the next files. */
  void reportFailure(Path folder, Exception cause) {
    failedFolders.add(FileResults.failed(folder, cause));
  }

  /** Our own writes come back as events too, and end here unreported, being as they should be. */
  public void takeUpSettled(long nanoTime) {
    while (!failedFolders.isEmpty()) {
      report(failedFolders.remove());
    }
    try (Repositories git = new Repositories()) {
      SingleFile single = null;
      for (Path file : new TreeSet<>(files.keySet())) {
        Sighting last = Objects.requireNonNull(files.get(file));
        if (isReady(file, last, nanoTime)) {
          single = single == null ? newRound(git) : single;
          takeUp(single, file, last, nanoTime);
        }
      }
    }
  }

  /** The guards and Git's answers are remembered, so each round of files has its own. */
  private SingleFile newRound(Repositories git) {
    Guard guard = new GitCheckouts().then(new Guards(UnityProject.scopeOf(project)));
    return new SingleFile(new LikeCommitted(git), guard, false);
  }

  private void takeUp(SingleFile single, Path file, Sighting last, long now) {
    try {
      report(single.canonicalize(file));
    } catch (IOException e) {
      tryAgainLater(file, last, now);
      if (last.failures() == 0) {
        report(FileResults.failed(file, e));
      }
    }
  }

  /** No event comes when another program lets go of a file. */
  private void tryAgainLater(Path file, Sighting last, long now) {
    long pause = quietNanos << Math.min(last.failures() + 1, MOST_DOUBLINGS);
    files.putIfAbsent(file, new Sighting(last.stamp(), now + pause, true, last.failures() + 1));
  }

  private void report(FileResult result) {
    if (result.status() != FileResult.Status.UNCHANGED) {
      listener.accept(result);
    }
  }

  /** Removes a file that is ready or of no concern. An event that comes meanwhile keeps it here. */
  private boolean isReady(Path file, Sighting last, long now) {

    try {
      if (isChosen(file.toRealPath()) && Files.isRegularFile(file)) {
        FileStamp stamp = FileStamp.of(file);
        if (!stamp.equals(last.stamp())) {
          files.replace(file, last, new Sighting(stamp, now + quietNanos, false, 0));
          return false;
        }
        if (now - last.due() < 0 || isHeld(file)) {
          return false;
        }
        if (!last.waitedLonger() && looksCutOff(file)) {
          files.replace(file, last, new Sighting(stamp, now + PATIENCE * quietNanos, true, 0));
          return false;
        }
        return files.remove(file, last);
      }
    } catch (NoSuchFileException e) {
      // Deleted or moved away.
    } catch (IOException | OutOfMemoryError e) {
      // Canonicalizing it reports the failure.
      return (last.failures() == 0 || now - last.due() >= 0) && files.remove(file, last);
    }
    files.remove(file, last);
    return false;
  }

  private boolean isChosen(Path file) {
    Path above = file.getParent();
    for (; above != null && !FileTree.isSkipped(above); above = above.getParent()) {
      if (folders.contains(above)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isHeld(Path file) throws IOException {
    return GitCheckouts.isUnderWay(file)
        || OpenFiles.isOpen(file)
        || (!FileKinds.hasExtension(file, ".scene") && UnityProject.isOpenInEditor(file))
        || !Journal.foldersAround(List.of(file)).isEmpty();
  }

  /** The first part of a scene nearly always ends within a line, or refers to the rest. */
  private static boolean looksCutOff(Path file) throws IOException {
    try {
      byte[] text = SizeLimit.read(file);
      return (text.length > 0 && text[text.length - 1] != '\n')
          || Arrays.stream(BlockScanner.scan(text).references().target)
              .anyMatch(target -> target == LocalReferences.DANGLING);
    } catch (MalformedSceneException e) {
      return true;
    }
  }
}
