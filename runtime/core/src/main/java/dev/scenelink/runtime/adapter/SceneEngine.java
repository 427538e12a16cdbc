package dev.scenelink.runtime.adapter;

import java.util.List;

/**
 * What the runtime asks of an engine. The defaults serve plain objects. Every call is on the
 * manager's thread, and may report changes to the model.
 */
public interface SceneEngine {
  /**
   * Puts the objects of a loading scene into the engine. They have their remembered state and their
   * own links by now, and the dead are gone. With a budget, links into the scene are made in the
   * frame in which this returns true, or soon after. With none, they have been made already.
   *
   * @return false to be called again in the next frame
   */
  default boolean enter(LiveScene scene, FrameBudget budget) {
    return true;
  }

  /**
   * Takes the objects of a scene out of the engine, after it has unloaded or its load has failed at
   * any point. Its links are cleared, and {@link Member#remove} no longer counts as a death.
   *
   * @return false to be called again in the next frame
   */
  default boolean leave(LiveScene scene, FrameBudget budget) {
    return true;
  }

  /**
   * Makes the engine agree with a member that the runtime has itself added to a loaded scene,
   * moved, disabled or enabled. Before {@link #enter}, it is also called for each object that the
   * progress has as disabled or with a {@link Member#note}.
   */
  default void place(Member member) {}

  /**
   * Takes an object or a part out of the engine for good, and does not report that. The runtime has
   * destroyed it, the progress has it as dead or elsewhere, or a visit to it is over. It may never
   * have entered. The member still has its parts, and is already {@linkplain Member#isGone gone}.
   */
  default void remove(Member member) {}

  /** The parts that an object has in the engine now, for {@link Member#syncParts}. */
  default List<?> partsOf(Member whole) {
    return whole.parts();
  }

  /**
   * Reports what has happened in a loaded scene that the engine has not announced. It is called for
   * every loaded scene before any scene unloads or is saved, before the progress is saved, and for
   * the scene of a visit as that ends.
   *
   * @return false to be called again in the next frame
   */
  default boolean catchUp(LiveScene scene, FrameBudget budget) {
    return true;
  }

  /**
   * The same for one object that the game has named in a call. It may be another engine's, or have
   * joined a scene or been recycled unannounced.
   */
  default void catchUp(Object object) {}

  /** Names an object's place, such as {@code Hall/Door}, for messages and derived IDs. */
  default String nameOf(Member member) {
    return "";
  }
}
