package dev.scenelink.gradle;

import org.gradle.api.file.ConfigurableFileCollection;

/** The block {@code sceneLink { ... }} of a build script. Gradle implements it. */
public interface SceneLinkExtension {
  /**
   * The folders and files that hold the game's scenes. It starts with those that exist of the main
   * resource folders and of {@code assets}, in this project and in the root project.
   */
  ConfigurableFileCollection getScenes();

  /**
   * The folders and jars that hold the game's {@code @LevelType} classes. With the {@code java}
   * plugin, it starts with the main code's runtime class path.
   */
  ConfigurableFileCollection getClasses();
}
