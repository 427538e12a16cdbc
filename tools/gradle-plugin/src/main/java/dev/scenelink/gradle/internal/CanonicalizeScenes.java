package dev.scenelink.gradle.internal;

import org.gradle.api.Task;
import org.gradle.api.specs.Spec;
import org.gradle.api.tasks.TaskAction;
import org.gradle.work.DisableCachingByDefault;

/** The task {@code canonicalizeScenes}. */
@DisableCachingByDefault(because = "It rewrites its inputs in place")
public abstract class CanonicalizeScenes extends SceneTask {
  /** Called by Gradle. */
  public CanonicalizeScenes() {
    setDescription("Gives .scene, .unity and .prefab files stable IDs and order, in place.");
    getOutputs().upToDateWhen(new ChangedNothing());
  }

  @Override
  String reportName() {
    return "canonical.txt";
  }

  /** Rewrites the files that are not canonical. */
  @TaskAction
  public void canonicalize() {
    submit(Job.CANONICALIZE, "");
  }

  /**
   * Only a run that changed nothing leaves a report. After any other, Gradle remembers the inputs
   * as they were before, and would skip the task if someone brought those back.
   */
  private static final class ChangedNothing implements Spec<Task> {
    @Override
    public boolean isSatisfiedBy(Task task) {
      return ((SceneTask) task).getReport().exists();
    }
  }
}
