package dev.scenelink.runtime.internal.table;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneEngine;
import org.jspecify.annotations.Nullable;

/** What the tables of an engine's scene can ask of that scene. */
public interface TableOwner {
  SceneEngine<?> engine();

  /** The ID that an object has in the scene, or null. */
  @Nullable LinkId liveIdOf(Object object);

  /** See {@link SceneEngine#whyNoLinks}. */
  @Nullable String whyNoLinks(Object holder);

  /** Names an object's place for a message. It never throws. */
  String pathOf(Object object);
}
