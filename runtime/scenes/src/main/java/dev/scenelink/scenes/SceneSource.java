package dev.scenelink.scenes;

import java.io.IOException;

/** Finds a scene's file by its id, for {@link Scenes#keepProgress}. */
@FunctionalInterface
public interface SceneSource {
  /** Reads the scene with this id afresh, as {@link SceneFormat#read} does, without loading it. */
  Scene read(String id) throws IOException;
}
