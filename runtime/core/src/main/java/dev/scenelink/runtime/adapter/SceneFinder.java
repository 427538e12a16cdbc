package dev.scenelink.runtime.adapter;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files of scenes that are not loaded, for the objects that have left them and visits.
 */
public interface SceneFinder {
  /**
   * Reads the scene with this id. Any thread may call.
   *
   * @return null if this finder knows of no such scene
   * @throws Exception if the file cannot be read
   */
  @Nullable SceneSource read(String id) throws Exception;

  /** A source of the one object that was spawned in play with this {@link Origin#recipe}. */
  default @Nullable SceneSource remake(String scene, LinkId id, String recipe) {
    return null;
  }

  /** The landmark at an address, whether or not its scene is loaded, or null if there is none. */
  default @Nullable Landmark landmark(LinkAddress address) {
    return null;
  }

  /** A phrase for a scene, loaded or not, such as {@code level "Hub" (castle.ldtk)}, or null. */
  default @Nullable String describe(String id) {
    return null;
  }

  /** The name by which a loaded scene's links call the object at that address, or null. */
  default @Nullable String targetName(LinkAddress address) {
    return null;
  }

  /** Says why a loaded scene has nothing at the address that its file would give, or null. */
  default @Nullable String whyMissing(LinkAddress address) {
    return null;
  }
}
