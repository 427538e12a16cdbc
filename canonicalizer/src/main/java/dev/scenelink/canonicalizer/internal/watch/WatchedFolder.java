package dev.scenelink.canonicalizer.internal.watch;

import dev.scenelink.canonicalizer.internal.files.FileTree;
import io.methvin.watcher.DirectoryChangeEvent;
import io.methvin.watcher.DirectoryWatcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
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
        noticeAll();
      } catch (IOException e) {
        // The folder is changing under us; the next tick tries again.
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
            .logger(NOPLogger.NOP_LOGGER)
            .listener(this::onEvent)
            .build();
    watching = watcher.watchAsync(work -> daemon(work).start());
  }

  private void onEvent(DirectoryChangeEvent event) {
    switch (event.eventType()) {
      case CREATE, MODIFY -> pending.notice(event.path());
      case OVERFLOW -> noticeAll();
      case DELETE -> {}
    }
  }

  private void noticeAll() {
    FileTree.walk(folder, false, new HashMap<>()).keySet().forEach(pending::notice);
  }
}
