package dev.scenelink.levels;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.internal.content.Cells;
import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Spot;
import dev.scenelink.levels.internal.play.LevelGuide;
import dev.scenelink.levels.internal.play.PlayedObject;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelGrid;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.Landmark;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Loading;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.SceneSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One level in play. It belongs to its manager's thread, and once unloaded is empty for good. */
public final class Level implements Landmark {
  final LevelId id;

  /** Its background load, until that ends. */
  @Nullable Loading loading;

  /** Its {@link LevelFuture}, if the game has asked for one. */
  Loading.@Nullable Outcome future;

  /**
   * Whether the game has asked for it at once, so that cancelling the future no longer stops it.
   */
  boolean isWantedNow;

  volatile boolean isLeaving;
  boolean hasFailed;

  private final LevelsInPlay levels;
  private volatile @Nullable Reading reading;

  Level(LevelsInPlay levels, LevelId id) {
    this.levels = levels;
    this.id = id;
  }

  /** Two threads may read it, and the reading whose objects are spawned is the one that counts. */
  synchronized void take(
      LiveScene scene, LevelContent content, LevelGuide guide, boolean isSpawning) {
    if (reading == null || isSpawning) {
      reading = new Reading(scene, content, guide, isSpawning);
    }
  }

  LiveScene scene() {
    Reading now = reading;
    if (now == null) {
      throw new LinkException("The " + this + " is not loaded. Load it, or travel there.");
    }
    return now.scene;
  }

  LevelGuide guide() {
    return requireNonNull(reading).guide;
  }

  /** Whether the manager's thread has its scene. */
  boolean hasStarted() {
    Reading now = reading;
    return now != null && (now.isSpawning || (loading == null && !hasFailed && future == null));
  }

  boolean isOver() {
    Reading now = reading;
    return now == null ? isLeaving : now.scene.isOver();
  }

  /** Ends the future of a load that will not finish. */
  void abort() {
    if (future != null) {
      future.failed(null);
    }
  }

  /** The scene id, as addresses have it. In an instance it ends in the instance's name. */
  public String id() {
    return id.text;
  }

  /** What a link to this level leads to, whether or not it is loaded. */
  @Override
  public LinkAddress address() {
    LinkAddress shared = LinkAddress.of(info().id(), Spot.LEVEL.idIn(info().id()));
    return id.instance == null ? shared : id.instance.addressOf(shared);
  }

  /** The name that the designer gave it. */
  public String name() {
    return info().name();
  }

  /** Its file, its place in the world and its neighbours. */
  public LevelInfo info() {
    return id.info;
  }

  /** As {@link LevelContent#width} has it, whether or not a world places the level. */
  public float width() {
    Reading now = reading;
    return now == null ? info().width() : now.width;
  }

  /** As {@link LevelContent#height} has it, whether or not a world places the level. */
  public float height() {
    Reading now = reading;
    return now == null ? info().height() : now.height;
  }

  /** As {@link LevelContent#grid} has it: the values of an LDtk IntGrid layer. */
  public LevelGrid grid(String layer) {
    Reading now = reading;
    return now == null ? levels.project.read(info()).grid(layer) : now.cells.grid(layer);
  }

  /** Whether its links are live. */
  public boolean isLoaded() {
    Reading now = reading;
    return now != null && now.scene.isLoaded();
  }

  /** The objects and parts of a type that are in this level now, as a new list. */
  public <T> List<T> all(Class<T> type) {
    List<T> found = new ArrayList<>();
    if (isLoaded()) {
      levels.scenes.catchUp(scene());
    }
    for (Member member : isLoaded() ? scene().members() : Collections.<Member>emptyList()) {
      if (type.isInstance(member.object())) {
        found.add(type.cast(member.object()));
      }
      for (Object part : member.parts()) {
        if (type.isInstance(part)) {
          found.add(type.cast(part));
        }
      }
    }
    return found;
  }

  /**
   * What was spawned for the object with this id or name, or its one part of this type. Of several
   * objects with the name, the one that has the type is taken.
   *
   * @return null if it was not spawned, has been destroyed or has no such part, or if the level is
   *     not loaded
   * @throws LevelException if the designer drew no such object, or several
   */
  public <T> @Nullable T get(String idOrName, Class<T> type) {
    if (!isLoaded()) {
      return null;
    }
    Content drawn = (Content) guide().names();
    List<LevelObject> named = drawn.find(idOrName);
    List<T> fitting = new ArrayList<>(1);
    for (LevelObject object : named) {
      LinkAddress address =
          id.instance == null ? object.address() : id.instance.addressOf(object.address());
      Object whole = levels.scenes.manager().find(address);
      T found =
          whole == null || levels.scenes.find(whole) == null
              ? null
              : levels.scenes.manager().find(address, type);
      if (found != null) {
        fitting.add(found);
      }
    }
    if (named.isEmpty() || fitting.size() > 1) {
      String fix = "Ask the level in which the object was drawn, or call all.";
      throw new LevelException(info().file(), 0, String.valueOf(drawn.problemOf(idOrName, fix)));
    }
    return fitting.isEmpty() ? null : fitting.get(0);
  }

  /**
   * Adds an object that the game has made, as a spawner would return it, so that it can hold links
   * and be a target. It lives until the level unloads. For one that comes back, see {@link #spawn}.
   */
  public <T> T add(T object) {
    requireNonNull(object, "object");
    SceneSource source = PlayedObject.added(info(), object, levels.spawners, levels.engine);
    levels.scenes.manager().batch(() -> levels.scenes.play().spawn(source, scene()));
    return object;
  }

  /**
   * Spawns an object of an editor's type at a place, as if the designer had drawn it there with no
   * properties. It has a lasting address, and comes back with the level until it is destroyed.
   *
   * @return the object, or its one part of the class {@code wanted}; null if the spawner returns
   *     that
   * @throws LinkException if the type has no spawner, or that makes nothing of the class
   */
  public <T> @Nullable T spawn(String type, float x, float y, Class<T> wanted) {
    return spawn(type, x, y, 0, wanted);
  }

  /** Like {@link #spawn(String, float, float, Class)}, in three dimensions. */
  public <T> @Nullable T spawn(String type, float x, float y, float z, Class<T> wanted) {
    if (levels.spawners.of(type) == null) {
      throw new LinkException(
          "Nothing was spawned, since the type \""
              + type
              + "\" has no spawner. Give it one, or a @LevelType class.");
    }
    String recipe = PlayedObject.recipe(type, x, y, z);
    PlayedObject source =
        PlayedObject.of(info(), LinkId.random(), recipe, levels.spawners, levels.engine);
    Member whole = levels.scenes.play().spawn(requireNonNull(source), scene());
    if (whole == null || whole.isGone()) {
      return null;
    }
    T found = partOf(whole, wanted);
    if (found == null) {
      levels.scenes.play().destroy(whole);
      throw new LinkException(
          "Nothing was spawned, since an object of the type \""
              + type
              + "\" is no "
              + wanted.getName()
              + ", and has no single part of that class. Ask for a class that its spawner makes.");
    }
    return found;
  }

  /** Within {@code onSpawn} the level may still be arriving, and only a visit sees into it. */
  private <T> @Nullable T partOf(Member whole, Class<T> wanted) {
    CrossSceneReferenceManager manager = levels.scenes.manager();
    LinkAddress address = manager.addressOf(whole.object());
    if (isLoaded()) {
      return manager.find(address, wanted);
    }
    List<T> found = new ArrayList<>(1);
    return manager.visit(address, wanted, found::add) ? found.get(0) : null;
  }

  /**
   * The engine's scene for this level: an {@code AshleyScene}, an {@code ArtemisScene} or a node.
   */
  public <S> S scene(Class<S> type) {
    Object front = scene().front();
    if (front == null) {
      throw new IllegalStateException("A level of plain objects has no engine's scene. Call all.");
    }
    return type.cast(front);
  }

  @Override
  public String toString() {
    return info().toString();
  }

  private static final class Reading {
    final LiveScene scene;
    final LevelGuide guide;
    final boolean isSpawning;
    final float width;
    final float height;
    final Cells cells;

    Reading(LiveScene scene, LevelContent content, LevelGuide guide, boolean isSpawning) {
      this.scene = scene;
      this.guide = guide;
      this.isSpawning = isSpawning;
      this.width = content.width();
      this.height = content.height();
      this.cells = ((Content) content).cells();
    }
  }
}
