package dev.scenelink.gradle.internal;

import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.TaskAction;

/** The task {@code checkScenes}. */
@CacheableTask
public abstract class CheckScenes extends SceneTask {
  /** Called by Gradle. */
  public CheckScenes() {
    setDescription("Fails on a broken link or a duplicate ID in the game's scenes.");
  }

  @Override
  String reportName() {
    return "check.txt";
  }

  /** Checks the scenes. */
  @TaskAction
  public void check() {
    submit(Job.CHECK, "");
  }
}
