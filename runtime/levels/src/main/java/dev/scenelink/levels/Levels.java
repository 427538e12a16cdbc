package dev.scenelink.levels;

import static java.util.Objects.requireNonNull;

import dev.scenelink.io.BackgroundLoader;
import dev.scenelink.levels.engine.LevelEngine;
import dev.scenelink.levels.internal.plain.PlainLevels;
import dev.scenelink.levels.internal.play.Spawners;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelFiles;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.Spawner;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SceneInstance;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Loads the levels that a designer has drawn: has the game make their objects, and links them.
 *
 * <p>A link field takes the editor's reference of the same name, ignoring case, or of a {@code
 * formerly} name. Levels are never written; what play changes about their links is kept in the
 * manager's progress.
 *
 * <p>It may be opened on any thread, and then belongs to its manager's. A file that cannot be read,
 * or a spawner that throws, gives a {@link LevelException} and leaves nothing of that level loaded.
 */
public final class Levels implements AutoCloseable {
  final CrossSceneReferenceManager manager;
  final LevelEngine engine;
  final Spawners spawners = new Spawners();
  final LevelsInPlay inPlay = new LevelsInPlay(new DesignerNames(id -> project().withId(id)));
  private final BackgroundLoader background;
  private final Runnable closer = this::close;
  private final Map<String, SceneInstance> namedInstances = new HashMap<>();
  private volatile LevelProject project;
  private boolean inUse;

  /** Levels of plain objects. */
  public Levels(LevelProject project, CrossSceneReferenceManager manager) {
    this(project, manager, new PlainLevels(manager));
  }

  /** For adapters: levels whose objects live in an engine's scenes. */
  public Levels(LevelProject project, CrossSceneReferenceManager manager, LevelEngine engine) {
    this.project = requireNonNull(project, "project");
    this.manager = requireNonNull(manager, "manager");
    this.engine = requireNonNull(engine, "engine");
    this.background = new BackgroundLoader(manager);
  }

  /**
   * Opens an {@code .ldtk} project, a Tiled {@code .world}, one map or glTF file, or a folder of
   * those two, with the shared manager. No level is loaded yet.
   */
  public static Levels open(File fileOrFolder) {
    return open(fileOrFolder, CrossSceneReferenceManager.getInstance());
  }

  /** Like {@link #open(File)}, with the game's own manager. */
  public static Levels open(File fileOrFolder, CrossSceneReferenceManager manager) {
    return new Levels(LevelProject.open(fileOrFolder), manager);
  }

  /** Like {@link #open(File)}, in a jar or an engine's assets. */
  public static Levels open(LevelFiles files, String path) {
    return new Levels(LevelProject.open(files, path), CrossSceneReferenceManager.getInstance());
  }

  /** The project as it was when it was opened or last reloaded, with all its levels' places. */
  public LevelProject project() {
    return project;
  }

  /**
   * Has two Tiled properties make a link, in the levels that are loaded from now on. The field is
   * named after the object's property. Either may be {@code @name}, the object's own name.
   */
  public Levels tiledLink(String mapProperty, String objectProperty) {
    project = project.reopen(project.settings.withTiledLink(mapProperty + ":" + objectProperty));
    return this;
  }

  /** Sets the spawner for the editor's objects of one type, ignoring case. */
  public Levels spawn(String type, Spawner spawner) {
    spawners.byType.put(type, requireNonNull(spawner, "spawner"));
    return this;
  }

  /** Sets the spawner for the objects whose type has none. Without it they are left out. */
  public Levels spawnOthers(Spawner spawner) {
    spawners.others = requireNonNull(spawner, "spawner");
    return this;
  }

  /** Sets the spawner for each {@linkplain LevelContent#root level itself}, which runs first. */
  public Levels spawnLevel(Spawner spawner) {
    spawners.level = requireNonNull(spawner, "spawner");
    return this;
  }

  /**
   * Sets what disposes of a plain object or part once it has left play: it was destroyed, its level
   * was unloaded, replaced or refused, or the progress says that it is dead.
   */
  public Levels onDespawn(Consumer<Object> disposer) {
    plain("onDespawn").disposer = requireNonNull(disposer, "disposer");
    return this;
  }

  /**
   * Loads a level at once, or returns it if it is loaded. If a link listener asks, the level is
   * read at once, and spawned after the current batch.
   *
   * @param idOrName as {@link LevelProject#find} takes it, or as an address has it
   */
  public Level load(String idOrName) {
    return load(require(idOrName), null);
  }

  /** Like {@link #load(String)}, for a level that the game has read from the {@link #project}. */
  public Level load(LevelContent content) {
    return load(new LevelId(content.info(), null), content);
  }

  /** Loads a level as part of an instance, which must list the level's id. */
  public Level load(String idOrName, SceneInstance instance) {
    LevelInfo level = project.require(idOrName);
    if (!instance.contains(level.id())) {
      throw new LinkException(
          "The "
              + instance
              + " does not have "
              + level
              + ". Name it in the call to Levels.instance.");
    }
    return load(new LevelId(level, instance), null);
  }

  /**
   * Makes a named instance of some levels, and loads none of them. Its IDs follow from the name, so
   * links into it and its progress can be saved.
   */
  public SceneInstance instance(String name, String... idsOrNames) {
    List<String> ids = new ArrayList<>();
    for (String level : idsOrNames) {
      ids.add(project.require(level).id());
    }
    SceneInstance known = namedInstances.get(name);
    if (known == null || !ids.stream().allMatch(known::contains)) {
      known = new SceneInstance(name, ids);
      namedInstances.put(name, known);
    }
    return known;
  }

  /**
   * Reads a level on the executor, and loads it in later calls of the manager's {@code drain},
   * within its frame budget. The future completes there, so the manager's thread must not wait for
   * it. Cancelling it stops the load. Asking again meanwhile, as in every frame, gives the same
   * future.
   *
   * @param idOrName that of a named instance's level is written as in {@code dungeon@red}
   */
  public CompletableFuture<Level> loadInBackground(String idOrName, Executor executor) {
    LevelId id = require(idOrName);
    Level present = inPlay.get(id.text);
    if (present != null) {
      return CompletableFuture.completedFuture(present);
    }
    LevelLoad load = arriving(id, null);
    if (load.future == null) {
      try {
        load.future = BackgroundLoad.start(background, load, executor);
      } catch (RuntimeException refused) {
        inPlay.forget(load);
        throw refused;
      }
    }
    return load.future;
  }

  /**
   * Reads a loaded level again and swaps it in as one batch, with new objects. The project, its
   * templates and its tilesets are read again too. If they cannot be, or a spawner throws, the old
   * level stands.
   *
   * @return the level that takes the place of the old one
   */
  public Level reload(Level level) {
    if (!level.equals(inPlay.get(level.id()))) {
      throw new LinkException(
          "The " + level + " is not loaded, so it cannot be reloaded. Load it.");
    }
    LevelProject edited = project.reopen(project.settings);
    LevelInfo info = edited.withId(level.info().id());
    if (info == null) {
      throw new LevelException(
          level.info().file(),
          0,
          "The " + level + " is no longer there. Restore it, or unload it.");
    }
    LevelLoad load = new LevelLoad(this, edited, new LevelId(info, level.id.instance), null, level);
    Level fresh = load.read();
    manager.batch(
        () -> {
          finish(load);
          project = edited;
        });
    return fresh;
  }

  /**
   * Clears the links to and from a level, and lets go of it. It does nothing if it is not loaded.
   */
  public void unload(Level level) {
    if (!manager.isClosed()) {
      manager.batch(() -> inPlay.remove(level, FrameBudget.UNLIMITED));
    }
  }

  /**
   * Unloads a level in later calls of the manager's {@code drain}, within its frame budget. It is
   * no longer listed from now on, and may be loaded again at any time.
   */
  public CompletableFuture<Void> unloadInBackground(Level level) {
    inPlay.startLeaving(level);
    return background.unload(budget -> inPlay.remove(level, budget));
  }

  /** The loaded level with this id or name, or null if there is none. */
  public @Nullable Level get(String idOrName) {
    Level level = inPlay.get(idOrName);
    LevelId id = level != null ? null : find(idOrName);
    return id != null ? inPlay.get(id.text) : level;
  }

  /** A snapshot of the loaded levels, in the order of their loading. */
  public List<Level> loaded() {
    return inPlay.loaded();
  }

  /**
   * Takes a plain object and its parts, or one part, out of play. Its links end, links to it are
   * cleared, and the progress keeps it dead. It does nothing if the object is in no loaded level.
   */
  public void destroy(Object object) {
    plain("destroy").destroy(object);
  }

  /** Moves a plain object and its parts to another loaded level. The progress keeps it there. */
  public void move(Object object, Level to) {
    if (!to.equals(inPlay.get(to.id()))) {
      throw new LinkException("The " + to + " is not loaded, so nothing can move there. Load it.");
    }
    plain("move").move(object, to.scene);
  }

  /**
   * Makes the links to a plain object and its parts wait, or lets them resolve again. The object
   * keeps its address and its own links.
   */
  public void setEnabled(Object object, boolean enabled) {
    plain("setEnabled").setEnabled(object, enabled);
  }

  /**
   * Cancels the background loads, and unloads every level. Closing the manager does so too. Levels
   * may be loaded again afterwards, as after a save game has been read.
   */
  @Override
  public void close() {
    if (inUse) {
      inUse = false;
      manager.removeCloseListener(closer);
      background.cancelAll();
      manager.batch(
          () -> {
            new ArrayList<>(inPlay.arriving.values())
                .forEach(it -> it.abandon(FrameBudget.UNLIMITED));
            loaded().forEach(level -> inPlay.remove(level, FrameBudget.UNLIMITED));
            manager.removeNames(inPlay.names);
          });
    }
  }

  private PlainLevels plain(String method) {
    if (!(engine instanceof PlainLevels)) {
      throw notPlain(method);
    }
    return (PlainLevels) engine;
  }

  static IllegalStateException notPlain(String method) {
    return new IllegalStateException(
        method
            + " is for plain objects. These levels are an engine's, so use the engine's own calls.");
  }

  private Level load(LevelId id, @Nullable LevelContent content) {
    Level present = inPlay.get(id.text);
    if (present != null) {
      return present;
    }
    LevelLoad load = arriving(id, content);
    Level level;
    try {
      level = load.read();
    } catch (RuntimeException | Error refused) {
      inPlay.forget(load);
      throw refused;
    }
    load.isWantedNow = true;
    manager.batch(() -> finish(load), () -> load.abandon(FrameBudget.UNLIMITED));
    return level;
  }

  /** The load that is under way for a level, or else a new one. */
  private LevelLoad arriving(LevelId id, @Nullable LevelContent content) {
    if (!inUse) {
      manager.addNames(inPlay.names);
      inUse = true;
      manager.addCloseListener(closer);
    }
    LevelLoad load = inPlay.arriving.get(id.text);
    if (load == null || (load.future != null && load.future.isDone() && !load.isWantedNow)) {
      if (load != null) {
        LevelLoad stopped = load;
        manager.batch(() -> stopped.abandon(FrameBudget.UNLIMITED));
      }
      load = new LevelLoad(this, project, id, content, null);
      inPlay.arriving.put(id.text, load);
    }
    return load;
  }

  private static void finish(LevelLoad load) {
    try {
      load.advance(FrameBudget.UNLIMITED, false);
    } catch (RuntimeException | Error failure) {
      load.failure = failure;
      load.abandon(FrameBudget.UNLIMITED);
      throw failure;
    }
  }

  private LevelId require(String idOrName) {
    LevelId id = find(idOrName);
    return id != null ? id : new LevelId(project.require(idOrName), null);
  }

  /** An id may end in an instance's name, as in {@code dungeon.tmx@red}. */
  private @Nullable LevelId find(String idOrName) {
    LevelInfo level = project.find(idOrName);
    int at = idOrName.lastIndexOf('@');
    if (level != null || at < 0) {
      return level == null ? null : new LevelId(level, null);
    }
    level = project.find(idOrName.substring(0, at));
    SceneInstance instance = instanceCalled(idOrName.substring(at));
    return level != null && instance != null && instance.contains(level.id())
        ? new LevelId(level, instance)
        : null;
  }

  /** One that was made elsewhere is known while one of its levels is loaded. */
  private @Nullable SceneInstance instanceCalled(String atAndName) {
    SceneInstance named = namedInstances.get(atAndName.substring(1));
    if (named != null) {
      return named;
    }
    for (Level level : loaded()) {
      if (level.id.instance != null && level.id.instance.sceneId("").equals(atAndName)) {
        return level.id.instance;
      }
    }
    return null;
  }
}
