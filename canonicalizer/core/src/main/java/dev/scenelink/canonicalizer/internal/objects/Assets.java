package dev.scenelink.canonicalizer.internal.objects;

import org.jspecify.annotations.Nullable;

/**
 * Names what Unity's files know only by GUID. Each method returns null for what it does not know.
 */
public interface Assets {
  Assets UNKNOWN = new Assets() {};

  default @Nullable String nameOf(String guid) {
    return null;
  }

  /** Names an object or a component of a prefab, as its path below the root and its type. */
  default @Nullable String partOf(String guid, long id) {
    return null;
  }
}
