package dev.scenelink.levels.engine;

import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.Spawner;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.SceneEngine;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns what spawners return into an engine's objects. The defaults serve plain objects. All else
 * about a level is the runtime's job, through the engine's {@link SceneEngine}.
 */
public interface LevelEngine {
  /** The engine for plain objects. */
  LevelEngine PLAIN = new LevelEngine() {};

  /**
   * Has the spawner make one object. If this throws, it leaves nothing in the engine. The result is
   * then added to the scene, and enters the engine with it or through {@link SceneEngine#place}.
   *
   * @param object one that the designer drew, or that the game spawns or adds in play
   * @param spawner null if the game has none for this object
   * @param into the level's own scene, one that the object has moved to, or that of a visit
   * @return the object and then its parts, or nothing to leave it out
   */
  default List<?> spawn(LevelObject object, @Nullable Spawner spawner, LiveScene into) {
    Object made = spawner == null ? null : spawner.spawn(object);
    return made instanceof List
        ? (List<?>) made
        : made == null ? Collections.emptyList() : Collections.singletonList(made);
  }

  /**
   * A spawner that does the same, and shows its result to {@code hook} before returning it. An
   * engine that has spawners of its own kind keeps them so.
   */
  default Spawner observed(Spawner spawner, Consumer<@Nullable Object> hook) {
    return object -> {
      Object made = spawner.spawn(object);
      hook.accept(made);
      return made;
    };
  }

  /** Called once what {@link #spawn} made of a drawn object is a member, with its IDs. */
  default void added(LevelObject object, Member whole) {}

  /** Called by a load in place of {@link #spawn}, for an object that is dead or elsewhere. */
  default void skip(LevelObject object, LiveScene into) {}

  /**
   * Reads what else the engine needs of a level, such as its meshes. Any thread may call, and the
   * result may be dropped. A level's root is spawned first, and then the objects in their order.
   *
   * @param scene the scene that the level is about to be loaded as, which this gives its {@link
   *     LiveScene#front}; or null if only single objects are wanted, each perhaps many times
   * @return what spawns the objects of this reading
   */
  default LevelEngine open(LevelContent level, @Nullable LiveScene scene) {
    return this;
  }
}
