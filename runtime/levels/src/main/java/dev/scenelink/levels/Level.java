package dev.scenelink.levels;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.engine.LevelScene;
import dev.scenelink.levels.internal.content.Cells;
import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.plain.PlainLevel;
import dev.scenelink.levels.internal.play.LevelGuide;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelGrid;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkAddress;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One level in play. It belongs to its manager's thread, and once unloaded is empty for good. */
public final class Level {
  final LevelId id;
  final LevelScene scene;

  /** Null until its objects have been spawned. */
  @Nullable LevelGuide guide;

  private final CrossSceneReferenceManager manager;
  private final float width;
  private final float height;
  private final Cells cells;

  Level(CrossSceneReferenceManager manager, LevelId id, LevelContent content, LevelScene scene) {
    this.manager = manager;
    this.id = id;
    this.scene = scene;
    this.width = content.width();
    this.height = content.height();
    this.cells = ((Content) content).cells();
  }

  LevelGuide guide() {
    return requireNonNull(guide);
  }

  /** The scene id, as addresses have it. In an instance it ends in the instance's name. */
  public String id() {
    return id.text;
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
    return width;
  }

  /** As {@link LevelContent#height} has it, whether or not a world places the level. */
  public float height() {
    return height;
  }

  /** As {@link LevelContent#grid} has it: the values of an LDtk IntGrid layer. */
  public LevelGrid grid(String layer) {
    return cells.grid(layer);
  }

  /** Whether its links are live. */
  public boolean isLoaded() {
    return scene.isLoaded();
  }

  /** The objects and parts of a type that are in this level now, as a new list. */
  public <T> List<T> all(Class<T> type) {
    List<T> found = new ArrayList<>();
    if (isLoaded()) {
      for (Object object : scene.objects()) {
        if (type.isInstance(object)) {
          found.add(type.cast(object));
        }
      }
    }
    return found;
  }

  /**
   * What was spawned for the object with this id or name, or its one part of this type.
   *
   * @return null if it was not spawned, has been destroyed or has no such part, or if the level is
   *     not loaded
   * @throws LevelException if the designer drew no such object, or several
   */
  public <T> @Nullable T get(String idOrName, Class<T> type) {
    if (!isLoaded()) {
      return null;
    }
    LevelContent drawn = guide().names();
    String problem = drawn.problemOf(idOrName);
    if (problem != null) {
      throw new LevelException(info().file(), 0, problem);
    }
    LinkAddress address = drawn.find(idOrName).get(0).address();
    return manager.find(id.instance == null ? address : id.instance.addressOf(address), type);
  }

  /**
   * Adds a plain object that was made in play, so that it can hold links and be a target. It lives
   * until the level unloads, and the progress does not keep it.
   */
  public <T> T add(T object) {
    if (!(scene instanceof PlainLevel)) {
      throw Levels.notPlain("add");
    }
    ((PlainLevel) scene).add(requireNonNull(object, "object"));
    return object;
  }

  /**
   * The engine's scene for this level: an {@code AshleyScene}, an {@code ArtemisScene} or a node.
   */
  public <S> S scene(Class<S> type) {
    return type.cast(scene.handle());
  }

  @Override
  public String toString() {
    return info().toString();
  }
}
