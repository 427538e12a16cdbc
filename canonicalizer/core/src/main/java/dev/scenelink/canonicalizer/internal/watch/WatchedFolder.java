package dev.scenelink.canonicalizer.internal.watch;

import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.files.FileTree;
import io.methvin.watcher.DirectoryChangeEvent;
import io.methvin.watcher.DirectoryChangeListener;
import io.methvin.watcher.DirectoryWatcher;
import io.methvin.watcher.visitor.DefaultFileTreeVisitor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.concurrent.CompletableFuture;
import org.slf4j.helpers.NOPLogger;

/** Passes the changes below one folder on to {@link PendingFiles}. */
public final class WatchedFolder {
  private final Path folder;
  private final PendingFiles pending;
  private DirectoryWatcher watcher;
  private CompletableFuture<Void> watching;
  private boolean closed;
  private boolean failing;

  public WatchedFolder(Path folder, PendingFiles pending) throws IOException {
    this.folder = folder;
    this.pending = pending;
    start();
  }

  public static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "scenelink-watcher");
    thread.setDaemon(true);
    return thread;
  }

  /** Generators often delete their folder and make it again, which ends the system's watch. */
  public synchronized void resumeIfRecreated() {
    if (!closed && watching.isDone() && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      try {
        watcher.close();
        start();
        failing = false;
        noticeAll();
      } catch (IOException e) {
        // The next tick tries again. A folder that is only changing under us is no news.
        if (!failing && !(e.getCause() instanceof NoSuchFileException)) {
          failing = true;
          pending.reportFailure(folder, e);
        }
      }
    }
  }

  public synchronized void close() {
    closed = true;
    try {
      watcher.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void start() throws IOException {
    watcher =
        DirectoryWatcher.builder()
            .path(folder)
            .fileHashing(false)
            .fileTreeVisitor(new StrictVisitor())
            .logger(NOPLogger.NOP_LOGGER)
            .listener(new Events())
            .build();
    watching = watcher.watchAsync(work -> daemon(work).start());
    if (watching.isCompletedExceptionally()) {
      watcher.close();
      throw cannotWatch(watching.handle((unused, failure) -> failure).join());
    }
  }

  private IOException cannotWatch(Throwable cause) {
    return new IOException(
        "cannot watch all of "
            + folder
            + ": "
            + FileResults.failed(folder, cause).reason()
            + "; choose fewer folders, or on Linux raise fs.inotify.max_user_watches",
        cause);
  }

  /**
   * The library's own visitor passes over a folder that it cannot read, and so never watches it.
   */
  private static final class StrictVisitor extends DefaultFileTreeVisitor {
    @Override
    protected void onFailure(Path path, IOException failure) throws IOException {
      if (!(failure instanceof NoSuchFileException || FileTree.isSkipped(path))) {
        throw failure;
      }
    }
  }

  private final class Events implements DirectoryChangeListener {
    @Override
    public void onEvent(DirectoryChangeEvent event) {
      switch (event.eventType()) {
        case CREATE, MODIFY -> pending.notice(event.path());
        case OVERFLOW -> noticeAll();
        case DELETE -> {}
      }
    }

    /** A new folder could not be added to the watch. */
    @Override
    public void onException(Exception e) {
      if (!(e instanceof NoSuchFileException || e instanceof ClosedWatchServiceException)) {
        pending.reportFailure(folder, cannotWatch(e));
      }
    }
  }

  private void noticeAll() {
    FileTree.walk(folder, false, new HashMap<>()).keySet().forEach(pending::notice);
  }
}
