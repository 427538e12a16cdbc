package dev.scenelink.levels;

import dev.scenelink.levels.engine.LevelEngine;
import dev.scenelink.levels.internal.content.Spot;
import dev.scenelink.levels.internal.play.LevelGuide;
import dev.scenelink.levels.internal.play.LevelSource;
import dev.scenelink.levels.internal.play.PlayedObject;
import dev.scenelink.levels.internal.play.Spawners;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.Landmark;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Loading;
import dev.scenelink.runtime.adapter.SceneFinder;
import dev.scenelink.runtime.adapter.SceneSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The levels that are loading or loaded. It reads them for the runtime, which does all the rest.
 */
final class LevelsInPlay implements SceneFinder {
  final LinkedScenes scenes;
  final LevelEngine engine;
  final Spawners spawners;
  volatile LevelProject project;

  /** The newest level of each id. One that has since unloaded is dropped when it is next met. */
  private final Map<String, Level> byId = new LinkedHashMap<>();

  /** The same, for walking without allocating. */
  final List<Level> inOrder = new ArrayList<>();

  /** The world that the game last asked for a placed level of. */
  @Nullable String world;

  /** The scenes that have had objects spawned. One that is no longer listed may still have some. */
  private final Set<LiveScene> spawned = Collections.newSetFromMap(new WeakHashMap<>());

  private boolean hasWarned;

  LevelsInPlay(LevelProject project, LinkedScenes scenes, LevelEngine engine) {
    this.project = project;
    this.scenes = scenes;
    this.engine = engine;
    this.spawners = new Spawners(scenes);
    scenes.addFinder(this);
  }

  /** The level with an id if it is loading or loaded, and not on its way out. */
  @Nullable Level current(String id) {
    Level level = byId.get(id);
    if (level != null && level.isOver()) {
      forget(level);
      return null;
    }
    return level == null || level.isLeaving ? null : level;
  }

  /** The level of a scene, even while that unloads. */
  @Nullable Level of(LiveScene scene) {
    SceneInstance instance = scene.instance();
    return scene.isVisit()
        ? null
        : byId.get(instance == null ? scene.id() : instance.sceneId(scene.id()));
  }

  /** The level with an id, even on its way out, unless it has unloaded. */
  @Nullable Level listed(String id) {
    Level level = byId.get(id);
    return level == null || level.isOver() ? null : level;
  }

  /** The level with an id, if that is on its way out. */
  List<Level> leaving(String id) {
    Level level = byId.get(id);
    return level == null ? Collections.emptyList() : Collections.singletonList(level);
  }

  List<Level> loaded() {
    List<Level> loaded = new ArrayList<>(inOrder);
    loaded.removeIf(level -> current(level.id()) == null || !level.isLoaded());
    return loaded;
  }

  private void list(Level level) {
    Level before = byId.put(level.id(), level);
    inOrder.remove(before);
    inOrder.add(level);
  }

  void forget(Level level) {
    if (byId.remove(level.id(), level)) {
      inOrder.remove(level);
    }
  }

  /** Loads a level at once, or finishes its load. With no {@code content}, that is read now. */
  Level load(LevelId id, @Nullable LevelContent content) {
    Level level = current(id.text);
    world = id.info.world().isEmpty() && !id.info.isPlaced() ? world : id.info.world();
    if (level != null && level.loading != null) {
      level.isWantedNow = true;
      level.loading.finish();
    } else if (level == null) {
      level = begin(id);
      LiveScene scene = read(level, project, content);
      list(level);
      scenes.load(Collections.singletonList(scene));
    }
    return level;
  }

  /** Starts to load a level in the background, unless it is loading or loaded. */
  Level start(LevelId id, Executor executor) {
    Level present = current(id.text);
    if (present != null) {
      return present;
    }
    Level level = begin(id);
    LevelProject from = project;
    list(level);
    try {
      Loading loading = scenes.start(() -> read(level, from, null), executor, new Arrival(level));
      level.loading = level.isOver() ? null : loading;
    } catch (RuntimeException refused) {
      forget(level);
      throw refused;
    }
    return level;
  }

  /** Gives up a level's background load, unless the game has asked for it at once too. */
  void cancel(Level level) {
    if (level.loading != null && !level.isWantedNow) {
      level.isLeaving = true;
      level.loading.cancel();
    }
  }

  private Level begin(LevelId id) {
    new ArrayList<>(inOrder).forEach(level -> current(level.id()));
    if (id.instance != null && id.instance.name() != null) {
      scenes.play().addInstance(id.instance);
    }
    if (!hasWarned) {
      hasWarned = true;
      project.warnings().forEach(warning -> scenes.warn(String.valueOf(warning.getMessage())));
    }
    for (String unknown : scenes.play().takeUnknownScenes()) {
      if (LevelId.looksLikeOne(unknown)) {
        scenes.warn(
            "The progress is about a level \""
                + unknown
                + "\", which "
                + project
                + " does not have. It is kept, and does not apply."
                + " If the level was renamed or moved, run scenelink rename. If another folder was opened, undo that.");
      }
    }
    return new Level(this, id);
  }

  /** Any thread may call. */
  private LiveScene read(Level level, LevelProject from, @Nullable LevelContent given) {
    LevelContent content = given != null ? given : from.read(level.info());
    LiveScene scene = scenes.newScene(level.info().id(), level.id.instance);
    LevelSource source =
        new LevelSource(
            content,
            from.settings.pairs,
            spawners,
            engine,
            scene,
            started -> {
              spawned.add(scene);
              level.take(scene, content, started.guide, true);
            });
    scene.keepProgress();
    scene.setHooks(spawners);
    scene.setSource(source);
    level.take(scene, content, source.guide, false);
    return scene;
  }

  /** Swaps a level as a project has it in for a loaded one, with its progress or without. */
  Level replace(Level old, LevelProject edited, boolean afresh) {
    LevelInfo info = edited.withId(old.info().id());
    if (info == null) {
      throw new LevelException(
          old.info().file(), 0, "The " + old + " is no longer there. Restore it, or unload it.");
    }
    Level fresh = new Level(this, new LevelId(info, old.id.instance));
    LiveScene scene = read(fresh, edited, null);
    scenes
        .manager()
        .batch(
            () -> {
              LevelProject before = project;
              project = edited;
              list(fresh);
              scenes.play().forgetFiles();
              try {
                if (afresh) {
                  scenes.play().restart(old.scene(), scene);
                } else {
                  scenes.reload(old.scene(), scene);
                }
              } finally {
                if (old.isLoaded()) {
                  project = before;
                  list(old);
                }
              }
            });
    return fresh;
  }

  /** See {@link Levels#reloadChanged}. */
  List<Level> reloadChanged(Runnable ifAny) {
    Set<String> ownFiles = new HashSet<>();
    project.levels().forEach(level -> ownFiles.add(level.file()));
    List<Level> loaded = loaded();
    loaded.forEach(level -> ownFiles.add(level.info().file()));
    Set<String> changed = project.files.takeChanged();
    List<Level> fresh = new ArrayList<>();
    if (changed.isEmpty()) {
      return fresh;
    }
    scenes.play().forgetFiles();
    ifAny.run();
    try {
      project = project.reopen(project.settings);
    } catch (LevelException e) {
      scenes.warn("Nothing was reloaded. " + e.getMessage());
      return fresh;
    }
    for (Level level : loaded) {
      try {
        if (level.isLoaded()
            && (changed.contains(level.info().file()) || !ownFiles.containsAll(changed))) {
          fresh.add(replace(level, project, false));
        }
      } catch (LevelException | LinkException e) {
        scenes.warn("The " + level + " was not reloaded. " + e.getMessage());
      }
    }
    return fresh;
  }

  /** Unloads levels as one batch, and gives up those that are loading. */
  void unload(List<Level> levels) {
    List<LiveScene> open = new ArrayList<>();
    for (Level level : levels) {
      level.isWantedNow = false;
      cancel(level);
      level.isLeaving = true;
      level.abort();
      if (level.hasStarted()) {
        open.add(level.scene());
      }
    }
    scenes
        .manager()
        .batch(
            () -> {
              scenes.unload(open);
              levels.forEach(this::forget);
            });
  }

  /** Unloads every level, and finishes the unloads that are under way. */
  void unloadAll() {
    List<LiveScene> all = new ArrayList<>(spawned);
    spawned.clear();
    if (!inOrder.isEmpty()) {
      unload(new ArrayList<>(inOrder));
    }
    if (!all.isEmpty()) {
      scenes.manager().batch(() -> scenes.unload(all));
    }
  }

  @Override
  public @Nullable SceneSource read(String id) {
    LevelProject from = project;
    LevelInfo level = from.withId(id);
    return level == null
        ? null
        : new LevelSource(
            from.read(level), from.settings.pairs, spawners, engine, null, started -> {});
  }

  @Override
  public @Nullable SceneSource remake(String scene, LinkId id, String recipe) {
    LevelInfo level = project.withId(scene);
    return level == null ? null : PlayedObject.of(level, id, recipe, spawners, engine);
  }

  @Override
  public @Nullable Landmark landmark(LinkAddress address) {
    return Landmarks.at(address, this);
  }

  @Override
  public @Nullable String describe(String id) {
    LevelInfo level = project.withId(id);
    return level == null ? null : level.toString();
  }

  @Override
  public @Nullable String targetName(LinkAddress address) {
    Spot spot = Spot.of(address.id());
    if (spot != null) {
      return spot.isPoint() ? spot.toString() : "the whole level";
    }
    for (Level level : inOrder) {
      String typed =
          level.hasStarted() && !level.isOver() ? level.guide().typedTarget(address) : null;
      if (typed != null) {
        return typed;
      }
    }
    return null;
  }

  @Override
  public @Nullable String whyMissing(LinkAddress address) {
    LevelGuide home = null;
    for (Level level : inOrder) {
      if (level.hasStarted() && !level.isOver()) {
        home = level.info().id().equals(address.scene()) ? level.guide() : home;
      }
    }
    String why = home == null ? null : home.whyMissing(address.id());
    return why != null || home == null ? why : home.noSuchObject(address.id(), targetName(address));
  }

  /** Hears how a background load ends. */
  private final class Arrival implements Loading.Outcome {
    private final Level level;

    Arrival(Level level) {
      this.level = level;
    }

    @Override
    public boolean done(LiveScene scene) {
      level.loading = null;
      if (!level.isLeaving) {
        list(level);
      }
      boolean isAwaited = level.future == null || level.future.done(scene);
      return !level.isLeaving && (isAwaited || level.isWantedNow);
    }

    @Override
    public void failed(@Nullable Throwable failure) {
      level.loading = null;
      level.hasFailed = failure != null;
      level.isLeaving = true;
      forget(level);
      if (level.future != null) {
        level.future.failed(failure);
      }
    }
  }
}
