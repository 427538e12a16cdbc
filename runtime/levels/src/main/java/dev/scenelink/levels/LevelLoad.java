package dev.scenelink.levels;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.internal.play.LevelRecords;
import dev.scenelink.levels.internal.play.Spawned;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One level on its way in. It is read, spawned, given its records and linked. Reading and the
 * records need no particular thread, so a background load leaves them to its executor.
 */
final class LevelLoad {
  final LevelId id;

  /** The result for whoever asked for it in the background. */
  @Nullable CompletableFuture<Level> future;

  /** Whether somebody asked for it at once, so that cancelling the future no longer stops it. */
  boolean isWantedNow;

  /** What stopped it when it was asked for at once. */
  @Nullable Throwable failure;

  private final Levels levels;
  private final LevelProject project;
  private final @Nullable Level replaced;
  private final List<Spawned> spawned = new ArrayList<>();
  private @Nullable LevelContent content;
  private @Nullable Level level;
  private @Nullable LevelRecords records;
  private boolean advancing;
  private boolean linking;
  private boolean over;

  /** With no {@code content}, it is read from the project. */
  LevelLoad(
      Levels levels,
      LevelProject project,
      LevelId id,
      @Nullable LevelContent content,
      @Nullable Level replaced) {
    this.levels = levels;
    this.project = project;
    this.id = id;
    this.content = content;
    this.replaced = replaced;
  }

  /** Reads the level unless that is done. Any thread may call. */
  synchronized Level read() {
    if (level == null) {
      content = content != null ? content : project.read(id.info);
      Mover mover = new Mover(levels);
      level = new Level(levels.manager, id, content, levels.engine.create(content, mover::fetch));
      mover.into = level;
    }
    return level;
  }

  /** The number of objects, after {@link #read}. */
  int size() {
    return requireNonNull(content).objects().size();
  }

  boolean isOver() {
    return over;
  }

  /**
   * Does as much as fits, after {@link #read} and within a batch.
   *
   * @return whether nothing is left to do, or with {@code onlySpawn} nothing to spawn
   */
  boolean advance(FrameBudget budget, boolean onlySpawn) {
    if (over || advancing) { // A spawner may ask for the very level that it is making.
      return over;
    }
    advancing = true;
    try {
      return spawn(budget) && (onlySpawn || link(budget));
    } finally {
      advancing = false;
    }
  }

  /** Takes the level out again, as far as it has got. It returns whether nothing is left to do. */
  boolean abandon(FrameBudget budget) {
    Level made;
    synchronized (this) {
      over = true;
      made = level;
    }
    levels.inPlay.forget(this);
    return made == null || levels.inPlay.remove(made, budget);
  }

  private boolean spawn(FrameBudget budget) {
    LevelContent drawn = requireNonNull(content);
    Level into = requireNonNull(level);
    if (spawned.isEmpty()) {
      levels.inPlay.finishUnloading(id.text);
      spawned.add(levels.spawners.spawn(drawn, drawn.root(), into.scene));
    }
    List<LevelObject> objects = drawn.objects();
    while (spawned.size() <= objects.size()) {
      if (budget.isSpent()) {
        return false;
      }
      spawned.add(levels.spawners.spawn(drawn, objects.get(spawned.size() - 1), into.scene));
    }
    return true;
  }

  /** Makes the records unless that is done, once all is spawned. Any thread may call. */
  synchronized @Nullable LevelRecords record() {
    if (records == null && !over) {
      LevelRecords made =
          new LevelRecords(
              levels.manager, requireNonNull(content), project.settings.pairs, spawned);
      if (replaced == null) {
        requireNonNull(level).scene.prepare(made.records, id.instance);
      }
      records = made;
    }
    return records;
  }

  private boolean link(FrameBudget budget) {
    LevelRecords made = record();
    if (made == null) {
      return true; // A spawner has closed the levels.
    }
    Level arriving = requireNonNull(level);
    if (!linking) {
      linking = true;
      arriving.guide = made.guide;
      levels.inPlay.names.add(arriving);
      made.warnings.forEach(it -> levels.manager.warn(String.valueOf(it.getMessage())));
    }
    if (replaced != null) {
      arriving.scene.replace(replaced.scene, made.records);
      levels.inPlay.remove(replaced, FrameBudget.UNLIMITED);
    } else if (!arriving.scene.load(budget)) {
      return false;
    }
    over = true;
    levels.inPlay.arrived(this, arriving);
    return true;
  }

  /** Makes the objects that play has moved into a level. The scene keeps it, and so it is small. */
  private static final class Mover {
    final Levels levels;
    @Nullable Level into;

    Mover(Levels levels) {
      this.levels = levels;
    }

    List<LinkRecord> fetch(String fromLevel, Set<LinkId> ids) {
      LevelProject project = levels.project();
      LevelInfo from = project.withId(fromLevel);
      if (from == null) {
        return new ArrayList<>();
      }
      LevelContent drawn = project.read(from);
      List<LevelObject> objects = new ArrayList<>(drawn.objects());
      objects.add(drawn.root());
      List<Spawned> moved = new ArrayList<>();
      for (LevelObject object : objects) {
        if (ids.contains(object.address().id())) {
          moved.add(levels.spawners.spawn(drawn, object, requireNonNull(into).scene));
        }
      }
      return new LevelRecords(levels.manager, drawn, project.settings.pairs, moved).records;
    }
  }
}
