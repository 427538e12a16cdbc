package dev.scenelink.levels;

import dev.scenelink.levels.internal.play.NearbyLevels;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Loading;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Keeps loaded the levels of one world that are near a point. */
final class Streaming {
  private final LevelsInPlay inPlay;
  private final List<LevelInfo> near = new ArrayList<>();

  /** The loads that this has started, until they succeed or their levels are far away again. */
  private final List<Level> started = new ArrayList<>();

  private @Nullable NearbyLevels grid;
  private @Nullable LevelProject project;
  private String world = "";

  Streaming(LevelsInPlay inPlay) {
    this.inPlay = inPlay;
  }

  /** It allocates nothing unless a level starts to load or to unload. */
  void follow(float x, float y, float loadWithin, float unloadBeyond, Executor executor) {
    near.clear();
    grid().findNear(x, y, loadWithin, near);
    for (int i = started.size() - 1; i >= 0; i--) {
      Level level = started.get(i);
      if (level.info().distanceTo(x, y) > unloadBeyond
          || (level.loading == null && !level.hasFailed)) {
        inPlay.cancel(started.remove(i));
      }
    }
    for (int i = inPlay.inOrder.size() - 1; i >= 0; i--) {
      Level level = inPlay.inOrder.get(i);
      LevelInfo info = level.info();
      boolean isOurs = level.id.instance == null && info.isPlaced() && info.world().equals(world);
      if (isOurs && level.isLoaded() && !level.isLeaving && info.distanceTo(x, y) > unloadBeyond) {
        level.isLeaving = true;
        inPlay.scenes.startUnloading(level.scene(), new Departure(level));
      }
    }
    for (LevelInfo next = nearestMissing(x, y); next != null; next = nearestMissing(x, y)) {
      near.removeAll(Collections.singleton(next));
      started.add(inPlay.start(new LevelId(next, null), executor));
    }
  }

  private @Nullable LevelInfo nearestMissing(float x, float y) {
    LevelInfo best = null;
    for (int i = 0; i < near.size(); i++) {
      LevelInfo level = near.get(i);
      if (inPlay.current(level.id()) == null
          && !hasFailed(level)
          && (best == null || level.distanceTo(x, y) < best.distanceTo(x, y))) {
        best = level;
      }
    }
    return best;
  }

  private boolean hasFailed(LevelInfo info) {
    for (int i = 0; i < started.size(); i++) {
      if (started.get(i).hasFailed && started.get(i).id().equals(info.id())) {
        return true;
      }
    }
    return false;
  }

  /** Has the levels that have failed be tried again. */
  void retry() {
    started.removeIf(level -> level.hasFailed);
  }

  @SuppressWarnings("ReferenceEquality") // Opening a project again gives another.
  private NearbyLevels grid() {
    if (grid == null
        || project != inPlay.project
        || (inPlay.world != null && !inPlay.world.equals(world))) {
      project = inPlay.project;
      List<LevelInfo> placed = new ArrayList<>(project.levels());
      if (placed.isEmpty()) {
        throw new LinkException(
            "No level is listed, so none is near. Open a LevelProject of a .world or .ldtk file, or of a folder of glTF files, and make the Levels from that.");
      }
      placed.removeIf(level -> !level.isPlaced());
      if (placed.isEmpty()) {
        throw new LinkException(
            "No level of "
                + project
                + " has a place, so none is near. Open a .world or .ldtk file, or a folder of glTF files.");
      }
      world = inPlay.world != null ? inPlay.world : placed.get(0).world();
      placed.removeIf(level -> !level.world().equals(world));
      grid = new NearbyLevels(placed);
    }
    return grid;
  }

  private final class Departure implements Loading.Outcome {
    private final Level level;

    Departure(Level level) {
      this.level = level;
    }

    @Override
    public boolean done(LiveScene scene) {
      inPlay.forget(level);
      return true;
    }

    @Override
    public void failed(@Nullable Throwable failure) {
      inPlay.scenes.warn("Unloading " + level + " threw " + failure);
    }
  }
}
