package dev.scenelink.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@link LinkedScenes} needs to know about an engine. An <em>object</em> is anything that can
 * hold a link or be its target, such as a node, an entity or a component. Objects and scenes are
 * compared by identity.
 *
 * @param <S> the engine's scene
 */
public interface SceneEngine<S> {
  /** The id that the scene's author gave it, which is stored inside the scene. */
  String idOf(S scene);

  /** Every object that is in the scene now, once each, in a repeatable order. */
  List<?> objectsOf(S scene);

  /** Names an object's place, such as {@code Hall/Door}, for messages and derived IDs. */
  String pathOf(S scene, Object object);

  /** The records that the scene was read with, or was last given by {@link #storeRecords}. */
  List<LinkRecord> storedRecords(S scene);

  /** Replaces all the scene's records, so that the next write of the scene includes these. */
  void storeRecords(S scene, List<LinkRecord> records);

  /**
   * The scene that an object is in, loaded or not. Return null for a value that is in no scene, or
   * where only a search would tell; the loaded scenes are then searched.
   */
  default @Nullable S sceneOf(Object object) {
    return null;
  }

  /**
   * Whether a value in a link field is a link even if it is in the holder's own scene. An engine
   * that recycles objects wants this, since only a link is cleared when its target dies. Its writer
   * then finds every link field empty.
   */
  default boolean linksWithinScenes() {
    return false;
  }

  /**
   * Called before {@link CrossSceneReferenceManager#link} uses an object, which may be another
   * engine's. An engine that hears late of recycling can look now, and tell {@link LinkedScenes}.
   */
  default void catchUp(Object object) {}

  /** The {@code int} by which fields refer to an object, or -1 if it has none. */
  default int handleOf(Object object) {
    return -1;
  }

  /** The object that {@link #handleOf} gave this handle, or null if there is none. */
  default @Nullable Object objectOf(int handle) {
    return null;
  }
}
