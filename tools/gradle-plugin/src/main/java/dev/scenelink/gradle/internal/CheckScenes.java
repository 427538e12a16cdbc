package dev.scenelink.gradle.internal;

import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.TaskAction;

/** The task {@code checkScenes}. */
@CacheableTask
public abstract class CheckScenes extends ClassesTask {
  /** Called by Gradle. */
  public CheckScenes() {
    setDescription(
        "Fails on a broken link, a duplicate ID, or a level that does not fit the classes.");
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
