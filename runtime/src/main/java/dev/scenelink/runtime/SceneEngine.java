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

  /** The {@code int} by which fields refer to an object, or -1 if it has none. */
  default int handleOf(Object object) {
    return -1;
  }

  /** The object that {@link #handleOf} gave this handle, or null if there is none. */
  default @Nullable Object objectOf(int handle) {
    return null;
  }
}
