package dev.scenelink.gradle.internal;

import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/** The task {@code syncScenes}. */
@UntrackedTask(because = "It rewrites the editors' projects in place")
public abstract class SyncScenes extends ClassesTask {
  /** Called by Gradle. */
  public SyncScenes() {
    setDescription("Writes the game's level types into its Tiled and LDtk projects.");
    getCheck().convention(false);
  }

  /** Whether to write nothing, and to fail if a project has fallen behind. */
  @Input
  @Option(option = "check", description = "Only compares.")
  public abstract Property<Boolean> getCheck();

  @Override
  String reportName() {
    return "sync.txt";
  }

  /** Brings the projects into step. */
  @TaskAction
  public void sync() {
    submit(getCheck().get() ? Job.COMPARE : Job.SYNC, "");
  }
}
