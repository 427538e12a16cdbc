package dev.scenelink.canonicalizer;

import dev.scenelink.canonicalizer.internal.files.RealPaths;
import dev.scenelink.canonicalizer.internal.watch.FolderSelection;
import dev.scenelink.canonicalizer.internal.watch.PendingFiles;
import dev.scenelink.canonicalizer.internal.watch.WatchedFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Canonicalizes scenes and prefabs as they are written in chosen folders of a project, as {@link
 * ProjectCanonicalizer.Mode#GUARDED} does: a file that Git has keeps its committed IDs. It watches
 * nothing until folders are chosen, and leaves the files that are already there until they change.
 * Any thread may call any method.
 *
 * <p>A file waits until its writer has finished, while it is marked as an {@link OpenScene}, and,
 * if it is a scene or prefab of Unity's, while a Unity editor has the project open. It also waits
 * while Git is at work, and is left alone if it is as Git checked it out, which takes {@code git}
 * on the path. A file that cannot be read or replaced is reported once, and tried again from time
 * to time.
 *
 * <p>This class alone needs {@code io.methvin:directory-watcher}, an optional dependency.
 */
public final class SceneWatcher implements AutoCloseable {
  private final Path project;
  private final Duration quiet;
  private final PendingFiles pending;
  private final ScheduledExecutorService timer;

  private List<String> selection = List.of();
  private List<WatchedFolder> folders = List.of();
  private @Nullable Future<?> ticks;

  /**
   * Makes a watcher that is turned off.
   *
   * @param project the folder to which the chosen folders are relative
   * @param listener hears of each file that is rewritten, left alone or failed, and of a new folder
   *     that cannot be watched, on a daemon thread
   */
  public SceneWatcher(Path project, Consumer<FileResult> listener) {
    this(project, listener, Duration.ofMillis(500));
  }

  SceneWatcher(Path project, Consumer<FileResult> listener, Duration quiet) {
    this.project = RealPaths.of(project);
    this.quiet = quiet;
    pending = new PendingFiles(this.project, quiet, listener);
    timer = Executors.newSingleThreadScheduledExecutor(WatchedFolder::daemon);
  }

  /**
   * Watches these folders, with all below them, instead of the ones before. Null or empty turns the
   * watcher off. If this throws, nothing has changed.
   *
   * @param relativeFolders existing folders in the project; in a Unity project, under {@code
   *     Assets}
   * @throws IllegalArgumentException naming the first folder that is not such a one
   * @throws IOException if the system cannot watch them
   */
  public synchronized void setAutomaticFolders(@Nullable Collection<String> relativeFolders)
      throws IOException {
    if (timer.isShutdown()) {
      throw new IllegalStateException("the watcher is closed");
    }
    Map<Path, String> chosen =
        FolderSelection.resolve(project, relativeFolders == null ? List.of() : relativeFolders);
    List<WatchedFolder> started = new ArrayList<>();
    try {
      for (Path folder : chosen.keySet()) {
        started.add(new WatchedFolder(folder, pending));
      }
    } catch (IOException e) {
      started.forEach(WatchedFolder::close);
      throw e;
    }
    stop();
    folders = started;
    selection = List.copyOf(chosen.values());
    pending.limitTo(Set.copyOf(chosen.keySet()));
    if (!started.isEmpty()) {
      long period = quiet.toNanos() / 4;
      ticks =
          timer.scheduleWithFixedDelay(() -> tick(started), period, period, TimeUnit.NANOSECONDS);
    }
  }

  /** Does as {@link #setAutomaticFolders}, but returns false where that refuses the folders. */
  public boolean trySetAutomaticFolders(@Nullable Collection<String> relativeFolders) {
    try {
      setAutomaticFolders(relativeFolders);
      return true;
    } catch (IllegalArgumentException | IOException e) {
      return false;
    }
  }

  /** Returns a copy of the chosen folders, relative to the project and separated by {@code /}. */
  public synchronized List<String> getAutomaticFolders() {
    return new ArrayList<>(selection);
  }

  /** Stops for good. A file that is being rewritten is finished, and those that wait are not. */
  @Override
  public synchronized void close() {
    stop();
    selection = List.of();
    pending.limitTo(Set.of());
    timer.shutdown();
  }

  private void stop() {
    folders.forEach(WatchedFolder::close);
    if (ticks != null) {
      ticks.cancel(false);
    }
  }

  private void tick(List<WatchedFolder> watched) {
    try {
      watched.forEach(WatchedFolder::resumeIfRecreated);
      pending.takeUpSettled(System.nanoTime());
    } catch (RuntimeException | Error e) {
      // If this were thrown on, it would silently end all later ticks.
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
    }
  }
}
