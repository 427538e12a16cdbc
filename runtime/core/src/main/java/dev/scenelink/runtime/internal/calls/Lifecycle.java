package dev.scenelink.runtime.internal.calls;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.internal.link.Batch;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.PostedWork;
import dev.scenelink.runtime.internal.link.Registrar;
import dev.scenelink.runtime.internal.progress.ProgressText;
import dev.scenelink.runtime.internal.progress.SceneProgress;
import dev.scenelink.runtime.internal.scene.Loader;
import dev.scenelink.runtime.internal.scene.PlainScenes;
import dev.scenelink.runtime.internal.scene.ProgressKeeper;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs the calls that start, resume and end a game: registering by hand, the progress, and closing.
 * The manager documents them.
 */
public final class Lifecycle {
  private final Batch batch;
  private final PostedWork posted;
  private final Events events;
  private final Messages messages;
  private final Registrar registrar;
  private final Loader loader;
  private final PlainScenes plainScenes;
  private final ProgressKeeper progress;
  private final List<Runnable> closeListeners = new ArrayList<>();

  Lifecycle(
      Batch batch,
      PostedWork posted,
      Events events,
      Messages messages,
      Registrar registrar,
      Loader loader,
      PlainScenes plainScenes,
      ProgressKeeper progress) {
    this.batch = batch;
    this.posted = posted;
    this.events = events;
    this.messages = messages;
    this.registrar = registrar;
    this.loader = loader;
    this.plainScenes = plainScenes;
    this.progress = progress;
  }

  public void register(TargetTable locator) {
    batch.change(
        () ->
            registrar.register(
                Collections.singletonList(locator), Collections.<LinkTable>emptyList()));
  }

  public void register(LinkTable resolver) {
    batch.change(
        () ->
            registrar.register(
                Collections.<TargetTable>emptyList(), Collections.singletonList(resolver)));
  }

  public void unregister(TargetTable locator) {
    if (!isClosed()) {
      batch.change(() -> registrar.unregister(locator));
    }
  }

  public void unregister(LinkTable resolver) {
    if (!isClosed()) {
      batch.change(() -> registrar.unregister(resolver));
    }
  }

  public String saveProgress() {
    batch.beginStep("saveProgress");
    try {
      return progress.save();
    } finally {
      batch.endStep();
    }
  }

  public void loadProgress(String text) {
    Map<String, SceneProgress> read = ProgressText.read(text);
    batch.change(() -> progress.replace(read));
  }

  public void clearProgress() {
    batch.change(() -> progress.replace(new HashMap<>()));
  }

  public void addCloseListener(Runnable listener) {
    synchronized (closeListeners) {
      if (!isClosed()) {
        closeListeners.add(requireNonNull(listener, "listener"));
        return;
      }
    }
    listener.run();
  }

  public void removeCloseListener(Runnable listener) {
    synchronized (closeListeners) {
      closeListeners.remove(listener);
    }
  }

  public boolean isClosed() {
    return registrar.isClosed();
  }

  public void close() {
    if (!isClosed()) {
      batch.group(this::closeNow);
    }
  }

  public void reset() {
    batch.checkThread();
    if (batch.isOpen()) {
      throw new LinkException("reset was called during a batch. Call it between frames.");
    }
    try {
      close();
    } finally {
      progress.reset();
      posted.setBudget(0);
      registrar.setClosed(false);
      batch.releaseThread();
    }
  }

  private void closeNow() {
    List<Runnable> listeners;
    synchronized (closeListeners) {
      registrar.setClosed(true);
      listeners = new ArrayList<>(closeListeners);
      closeListeners.clear();
    }
    try {
      for (Runnable listener : listeners) {
        listener.run();
      }
      posted.cancelAll();
    } finally {
      batch.change(
          () -> {
            loader.unloadAll();
            plainScenes.clear();
            batch.group(
                () -> {
                  events.clear();
                  messages.clear();
                });
          });
    }
  }
}
