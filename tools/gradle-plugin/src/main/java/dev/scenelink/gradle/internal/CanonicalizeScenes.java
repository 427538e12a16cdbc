package dev.scenelink.gradle.internal;

import org.gradle.api.Task;
import org.gradle.api.provider.Property;
import org.gradle.api.specs.Spec;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.options.Option;
import org.gradle.work.DisableCachingByDefault;

/** The task {@code canonicalizeScenes}. */
@DisableCachingByDefault(because = "It rewrites its inputs in place")
public abstract class CanonicalizeScenes extends SceneTask {
  /** Called by Gradle. */
  public CanonicalizeScenes() {
    setDescription("Gives .scene, .unity and .prefab files stable IDs and order, in place.");
    getRenumber().convention(false);
    getOutputs().upToDateWhen(new ChangedNothing());
  }

  /** Whether files that Git has get canonical IDs too, in place of their committed ones. */
  @Input
  @Option(option = "renumber", description = "Also gives canonical IDs to committed files.")
  public abstract Property<Boolean> getRenumber();

  @Override
  String reportName() {
    return "canonical.txt";
  }

  /** Rewrites the files that are new or regenerated. */
  @TaskAction
  public void canonicalize() {
    submit(getRenumber().get() ? Job.RENUMBER : Job.CANONICALIZE, "");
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
