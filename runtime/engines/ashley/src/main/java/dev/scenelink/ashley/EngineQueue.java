package dev.scenelink.ashley;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sees what it can of the queue in which Ashley keeps additions and removals during an update.
 * Ashley neither says whether it is queueing, nor when it has worked the queue off. So this asks it
 * to remove a marker that it does not have. That has no effect, but the marker is flagged if the
 * request is queued, and is asked for its hash code when its turn comes.
 */
final class EngineQueue {
  final Engine engine;

  private final List<Marker> queued = new ArrayList<>();
  private Marker spare = new Marker();

  EngineQueue(Engine engine) {
    this.engine = engine;
  }

  /** Whether Ashley may have put off something that the game has done. */
  boolean isBehind() {
    return !queued.isEmpty() || mark() != null;
  }

  /** Runs an action once Ashley has done all that has been asked of it so far. */
  void whenWorkedOff(Runnable action) {
    Marker marker = mark();
    if (marker == null) {
      action.run();
    } else {
      marker.action = action;
    }
  }

  /** Call it in each update. It serves an engine that drops a marker without looking for it. */
  void startFrame() {
    while (!queued.isEmpty() && queued.get(0).isOverdue) {
      queued.get(0).arrive();
    }
    for (int i = 0; i < queued.size(); i++) {
      queued.get(i).isOverdue = true;
    }
  }

  private @Nullable Marker mark() {
    Marker marker = spare;
    engine.removeEntity(marker);
    if (!marker.isScheduledForRemoval()) {
      return null;
    }
    spare = new Marker();
    queued.add(marker);
    return marker;
  }

  private final class Marker extends Entity {
    @Nullable Runnable action;
    boolean isOverdue;

    void arrive() {
      if (queued.remove(this) && action != null) {
        action.run();
      }
    }

    @Override
    public int hashCode() {
      arrive();
      return 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return this == other;
    }
  }
}
