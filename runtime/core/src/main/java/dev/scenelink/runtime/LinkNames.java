package dev.scenelink.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Supplies the words by which a designer knows scenes and objects, for the messages of a manager.
 * Each method returns null for what it does not know. Addresses are those of the files, never those
 * of an instance.
 */
public interface LinkNames {
  /** A phrase for a scene, loaded or not, such as {@code level "Hub" (castle.ldtk)}. */
  default @Nullable String scene(String id) {
    return null;
  }

  /**
   * A phrase for an object, without its scene, such as {@code Lever 12}.
   *
   * @param address null if the object has no ID
   */
  default @Nullable String object(Object object, @Nullable LinkAddress address) {
    return null;
  }

  /** Says why a loaded scene has nothing at this address, and how to mend that. */
  default @Nullable String whyMissing(LinkAddress address) {
    return null;
  }
}
