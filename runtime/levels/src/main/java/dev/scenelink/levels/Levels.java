package dev.scenelink.levels;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.engine.LevelEngine;
import dev.scenelink.levels.internal.platform.Platform;
import dev.scenelink.levels.internal.play.LevelSource;
import dev.scenelink.levels.internal.play.Spawners;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelFiles;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.Spawner;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.Link;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.Futures;
import dev.scenelink.runtime.adapter.Landmark;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Play;
import dev.scenelink.runtime.adapter.SceneEngine;
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Loads the levels that a designer has drawn: has the game make their objects, and links them.
 *
 * <p>A link field takes the editor's reference of the same name, ignoring case, or of a {@code
 * formerly} name. Levels are never written; what play changes is kept in the manager's progress.
 *
 * <p>It may be opened on any thread, and then belongs to its manager's. A file that cannot be read,
 * or a spawner that throws, gives a {@link LevelException} and leaves nothing of that level loaded.
 */
public final class Levels implements AutoCloseable {
  private final CrossSceneReferenceManager manager;
  private final LinkedScenes scenes;
  private final Play play;
  private final LevelsInPlay inPlay;
  private final Spawners spawners;
  private final Streaming streaming;
  private final LevelNames names;
  private final Executor betweenFrames;

  /** Levels of plain objects. */
  public Levels(LevelProject project, CrossSceneReferenceManager manager) {
    this(project, LinkedScenes.of(manager, new SceneEngine() {}), LevelEngine.PLAIN);
  }

  /** For adapters: levels whose objects live in an engine's scenes. */
  public Levels(LevelProject project, LinkedScenes scenes, LevelEngine engine) {
    this.manager = scenes.manager();
    this.scenes = scenes;
    this.play = scenes.play();
    this.inPlay =
        new LevelsInPlay(
            requireNonNull(project, "project"), scenes, requireNonNull(engine, "engine"));
    this.spawners = inPlay.spawners;
    this.streaming = new Streaming(inPlay);
    this.names = new LevelNames(inPlay);
    this.betweenFrames = manager::post;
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
    return inPlay.project;
  }

  /**
   * Has two Tiled properties make a link, in the levels that are loaded from now on. The field is
   * named after the object's property. Either may be {@code @name}, the object's own name.
   */
  public Levels tiledLink(String mapProperty, String objectProperty) {
    inPlay.project =
        project().reopen(project().settings.withTiledLink(mapProperty + ":" + objectProperty));
    return this;
  }

  /** Sets the spawner for the editor's objects of one type, ignoring case. */
  public Levels spawn(String type, Spawner spawner) {
    spawners.byType.put(type, requireNonNull(spawner, "spawner"));
    return this;
  }

  /**
   * Sets the spawner for the objects in the layers or groups of one name, ignoring case. It gets
   * each object whose type has no spawner.
   */
  public Levels spawnLayer(String layer, Spawner spawner) {
    spawners.byLayer.put(layer, requireNonNull(spawner, "spawner"));
    return this;
  }

  /** Sets the spawner for the objects that have no other. Without it they are left out. */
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
   * Sets what hears of each object and part that enters play, with its remembered state and its own
   * links: as its level loads, and after it has been spawned, added, moved or enabled.
   */
  public Levels onSpawn(Consumer<Object> hook) {
    spawners.onSpawn = requireNonNull(hook, "hook");
    return this;
  }

  /**
   * Sets what hears of each object and part that leaves play, or that was spawned and never enters
   * it, as after a visit or a failed load. With {@link #onSpawn}, it also hears of those that are
   * moved or disabled.
   */
  public Levels onDespawn(Consumer<Object> hook) {
    spawners.onDespawn = requireNonNull(hook, "hook");
    return this;
  }

  /** Has nothing be remembered of the editor's objects of one type, ignoring case. */
  public Levels respawn(String type) {
    spawners.respawning.add(requireNonNull(type, "type"));
    return this;
  }

  /**
   * Loads a level at once, or returns it if it is loaded. If a link listener asks, the level is
   * read at once, and spawned after the current batch.
   *
   * @param idOrName as {@link LevelProject#find} takes it, or as an address has it
   */
  public Level load(String idOrName) {
    return inPlay.load(names.require(idOrName), null);
  }

  /** Like {@link #load(String)}, for a level that the game has read from the {@link #project}. */
  public Level load(LevelContent content) {
    return inPlay.load(new LevelId(content.info(), null), content);
  }

  /** Loads a level as part of an instance, which must list the level's id. */
  public Level load(String idOrName, SceneInstance instance) {
    LevelInfo level = project().require(idOrName);
    if (!instance.contains(level.id())) {
      throw new LinkException(
          "The "
              + instance
              + " does not have "
              + level
              + ". Name it in the call to Levels.instance.");
    }
    return inPlay.load(new LevelId(level, instance), null);
  }

  /**
   * Makes a named instance of some levels, and loads none of them. Its IDs follow from the name, so
   * links into it and its progress can be saved.
   */
  public SceneInstance instance(String name, String... idsOrNames) {
    List<String> ids = new ArrayList<>();
    for (String level : idsOrNames) {
      ids.add(project().require(level).id());
    }
    SceneInstance known = play.instance(name);
    if (known == null || !ids.stream().allMatch(known::contains)) {
      known = new SceneInstance(name, ids);
    }
    play.addInstance(known);
    return known;
  }

  /**
   * Reads a level on the executor, and loads it in later calls of the manager's {@code drain},
   * within its frame budget. The future completes there, so the manager's thread must not wait for
   * it. Cancelling it stops the load, and a failure is also reported to the problem handler. Asking
   * again meanwhile, as in every frame, gives the same future.
   *
   * @param idOrName that of a named instance's level is written as in {@code dungeon@red}
   */
  public CompletableFuture<Level> loadInBackground(String idOrName, Executor executor) {
    return LevelFuture.of(inPlay.start(names.require(idOrName), executor), inPlay);
  }

  /**
   * Like {@link #loadInBackground}, with no future and no executor, and so on every platform.
   * {@link #get} gives the level once it is loaded. Where there are no threads, {@code drain} reads
   * it too.
   */
  public void startLoading(String idOrName) {
    inPlay.start(names.require(idOrName), reader());
  }

  /**
   * Reads a loaded level again and swaps it in as one batch, with new objects. The project, its
   * templates and its tilesets are read again too. If they cannot be, or a spawner throws, the old
   * level stands.
   *
   * @return the level that takes the place of the old one
   */
  public Level reload(Level level) {
    requireLoaded(level, "it cannot be reloaded");
    return inPlay.replace(level, project().reopen(project().settings), false);
  }

  /**
   * {@linkplain #reload Reloads} the levels whose files have been edited, or all if a file that
   * they share has been. A file that cannot be read is reported once, and its old level stands. It
   * looks at each file, so call it about once a second, or when the window gets the focus.
   *
   * @return the levels that have taken the places of others
   */
  public List<Level> reloadChanged() {
    return inPlay.reloadChanged(streaming::retry);
  }

  /**
   * Forgets what play has done in a level, which is reloaded if it is loaded. Objects that have
   * moved there go back, and those that have left it stay away. Given the name of an instance, it
   * unloads that instance's levels, and forgets them and the instance.
   */
  public void reset(String idOrName) {
    LevelId id = names.find(idOrName);
    SceneInstance instance = id == null ? play.instance(idOrName) : null;
    if (instance != null) {
      List<Level> own = new ArrayList<>(inPlay.inOrder);
      own.removeIf(
          level -> level.id.instance == null || !idOrName.equals(level.id.instance.name()));
      inPlay.unload(own);
      play.forgetInstance(instance);
      return;
    }
    LevelId wanted = id != null ? id : names.require(idOrName);
    manager.batch(
        () -> {
          Level level = inPlay.current(wanted.text);
          if (level != null) {
            inPlay.replace(inPlay.load(wanted, null), project(), true);
          } else {
            inPlay.unload(inPlay.leaving(wanted.text));
            play.forget(wanted.text);
          }
        });
  }

  /**
   * Loads the level of a link's target, moves some objects there, and unloads all other levels, as
   * one batch. If this throws, the old levels stand.
   *
   * @param along objects of the loaded levels, such as a companion
   * @return the target
   * @throws LinkException if the link is empty, or its target is dead or missing
   */
  public <T> T travel(Link<T> link, Object... along) {
    return new Journey(this, inPlay).travel(link::address, link::visit, along);
  }

  /** Like {@link #travel(Link, Object...)}, to the target at an address or its part of a type. */
  public <T> T travel(LinkAddress address, Class<T> type, Object... along) {
    requireNonNull(address, "address");
    return new Journey(this, inPlay)
        .<T>travel(() -> address, action -> manager.visit(address, type, action), along);
  }

  /**
   * Streams a world. Call it once in each frame: it loads in the background the levels within one
   * distance of a point, unloads those beyond another, and drains the manager unless an engine's
   * system does. A level that fails is reported once, and tried again after it has been far away.
   *
   * <p>Of several worlds it follows the one whose level was last loaded at once, or else the first.
   * In glTF levels the point is on the ground: give x and z.
   */
  public void stream(float x, float y, float loadWithin, float unloadBeyond) {
    stream(x, y, loadWithin, unloadBeyond, reader());
  }

  /** Like {@link #stream(float, float, float, float)}, with the game's own executor for reading. */
  @SuppressWarnings("ReferenceEquality") // There is one plain engine.
  public void stream(float x, float y, float loadWithin, float unloadBeyond, Executor executor) {
    if (!(loadWithin >= 0 && unloadBeyond >= loadWithin) || Float.isNaN(x + y)) {
      throw new IllegalArgumentException(
          "Cannot stream around ("
              + x
              + ", "
              + y
              + ") within "
              + loadWithin
              + " and beyond "
              + unloadBeyond
              + ". Give a real place, and a second distance that is at least the first.");
    }
    streaming.follow(x, y, loadWithin, unloadBeyond, executor);
    if (inPlay.engine == LevelEngine.PLAIN) {
      manager.drain();
    }
  }

  /**
   * Clears the links to and from a level, and lets go of it. It does nothing if it is not loaded.
   */
  public void unload(Level level) {
    if (!manager.isClosed()) {
      inPlay.unload(Collections.singletonList(level));
    }
  }

  /**
   * Unloads a level in later calls of the manager's {@code drain}, within its frame budget. It is
   * no longer listed from now on, and may be loaded again at any time.
   */
  public CompletableFuture<Void> unloadInBackground(Level level) {
    level.isLeaving = true;
    return Futures.unload(scenes, level.scene())
        .whenComplete((gone, failure) -> inPlay.forget(level));
  }

  /** The loaded level with this id or name, or null if there is none. */
  public @Nullable Level get(String idOrName) {
    Level level = inPlay.current(idOrName);
    LevelId id = level != null ? null : names.find(idOrName);
    level = id != null ? inPlay.current(id.text) : level;
    return level != null && level.isLoaded() ? level : null;
  }

  /** A snapshot of the loaded levels, in the order of their loading. */
  public List<Level> loaded() {
    return inPlay.loaded();
  }

  /**
   * The level that an object, a part or a place is in, or null if it is in none, as during a visit.
   */
  public @Nullable Level levelOf(Object object) {
    if (object instanceof Landmark) {
      Level level = inPlay.current(((Landmark) object).address().scene());
      return level != null && level.hasStarted() ? level : null;
    }
    Member member = scenes.find(object);
    return member == null ? null : inPlay.of(member.scene());
  }

  /**
   * Takes an object and its parts out of play for good, or one part until its level next loads. Its
   * links end, and links to it are cleared. It does nothing if the object is in no level.
   *
   * <p>Here and in {@link #setEnabled}, a component or control that a spawner returned alone or
   * first stands for the entity or node that it got.
   */
  public void destroy(Object object) {
    Member member = scenes.find(object);
    if (member != null) {
      play.destroy(spawners.meantBy(member));
    }
  }

  /** Moves an object and its parts to another loaded level. The progress keeps it there. */
  public void move(Object object, Level to) {
    if (to.isLeaving || to.isOver()) {
      requireLoaded(to, "nothing can move there");
    }
    manager.batch(() -> play.move(LevelSource.requireMovable(scenes.require(object)), to.scene()));
  }

  /**
   * Makes the links to an object and its parts wait, or lets them resolve again. The object keeps
   * its address and its own links, and the progress keeps it disabled.
   */
  public void setEnabled(Object object, boolean enabled) {
    manager.batch(() -> play.setEnabled(spawners.meantBy(scenes.require(object)), enabled));
  }

  /** Whether an object of a level is enabled, which after a load is as play has left it. */
  public boolean isEnabled(Object object) {
    Member member = scenes.require(object);
    return member.isEnabled() && member.whole().isEnabled();
  }

  /**
   * Cancels the background loads, and unloads every level. Closing the manager does so too. Levels
   * may be loaded again afterwards, as after a save game has been read.
   */
  @Override
  public void close() {
    if (!manager.isClosed()) {
      inPlay.unloadAll();
    }
    streaming.retry();
  }

  private Executor reader() {
    return Platform.reader(betweenFrames);
  }

  private void requireLoaded(Level level, String consequence) {
    if (!level.equals(get(level.id()))) {
      throw new LinkException("The " + level + " is not loaded, so " + consequence + ". Load it.");
    }
  }
}
