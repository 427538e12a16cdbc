package dev.scenelink.levels.engine;

import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.Spawner;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneInstance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The scene that a {@link LevelEngine} has made for one level. It is loaded at most once: by {@link
 * #spawn} for each object, and then either {@link #prepare} and {@link #load}, or {@link #replace}.
 * All but {@code prepare} is called on the manager's thread, and changes within a batch.
 */
public interface LevelScene {
  /**
   * Has the spawner make an object, and puts that in the scene. The object is of another level if
   * {@link MovedObjects} asks.
   *
   * @param spawner null if the game has none for this object
   * @return the object and then its parts, as a list that will not change; or nothing if the scene
   *     has no such object
   */
  List<?> spawn(LevelObject object, @Nullable Spawner spawner);

  /** Builds the scene's tables, as {@code LinkedScenes.prepare} does. Any thread may call. */
  void prepare(List<LinkRecord> records, @Nullable SceneInstance instance);

  /** Does as much of the loading as fits, and returns whether the scene is now loaded. */
  boolean load(FrameBudget budget);

  /**
   * Loads the scene in place of a loaded one of the same engine, which stands if this throws.
   * Otherwise the old one is then told to {@link #unload}, to dispose of its objects.
   */
  void replace(LevelScene old, List<LinkRecord> records);

  /**
   * Unloads the scene if it is loaded, or gives up its loading, and disposes of as many of its
   * objects as fit.
   *
   * @return whether nothing is left to do
   */
  boolean unload(FrameBudget budget);

  /** Whether the scene's links are live. */
  boolean isLoaded();

  /** The objects and parts that are in the scene now. */
  List<?> objects();

  /** What the engine itself takes for this scene, such as its root node. */
  Object handle();
}
