package dev.scenelink.runtime;

import java.util.List;
import java.util.Set;

/**
 * Changes an engine's scenes as the progress says, just before they are linked. The progress knows
 * an object by the ID in its record, or else by its {@linkplain SceneEngine#lastingIdOf lasting
 * ID}. An object with neither counts as made in play, and is not kept.
 *
 * @param <S> the engine's scene
 */
public interface ProgressEngine<S> {
  /** Whether what play changes about this scene is kept. */
  default boolean keepsProgress(S scene) {
    return true;
  }

  /** Takes out objects that play has destroyed or moved away, with their parts. */
  void remove(S scene, List<?> objects);

  /**
   * Makes the objects that play has moved into a scene, with their parts, and puts them there.
   *
   * @param fromScene the id of the scene whose file describes them
   * @param ids their IDs in that file; some may be those of parts
   * @return their records as that file has them, leaving out the objects that it no longer has
   */
  List<LinkRecord> fetch(S scene, String fromScene, Set<LinkId> ids);
}
