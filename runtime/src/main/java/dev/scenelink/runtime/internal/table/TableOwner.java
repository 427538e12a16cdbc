package dev.scenelink.runtime.internal.table;

import dev.scenelink.runtime.SceneEngine;

/** What the tables of an engine's scene can ask of that scene. */
public interface TableOwner {
  SceneEngine<?> engine();

  /** Names an object's place for a message. It never throws. */
  String pathOf(Object object);
}
