package dev.scenelink.gradle.internal;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.gradle.api.Project;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.FileCollection;
import org.gradle.api.provider.Provider;
import org.gradle.api.services.BuildService;
import org.gradle.api.services.BuildServiceParameters;
import org.gradle.api.specs.Spec;
import org.gradle.api.tasks.TaskContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.language.base.plugins.LifecycleBasePlugin;
import org.gradle.language.jvm.tasks.ProcessResources;

/** Registers the tasks, and finds the game's scenes for them. */
public final class SceneTasks {
  private SceneTasks() {}

  /** Adds the usual folders to {@code scenes}, and registers the tasks that work on it. */
  public static void register(
      Project project,
      Platform platform,
      ConfigurableFileCollection scenes,
      ConfigurableFileCollection classes,
      FileCollection tools) {
    platform.addClassesTo(classes);
    scenes.from(
        project
            .files(
                "assets",
                new File(project.getRootDir(), "assets"),
                project.provider(() -> resourceFolders(project, platform)))
            .filter(new Exists()));
    Provider<Turn> turn =
        project
            .getGradle()
            .getSharedServices()
            .registerIfAbsent(
                "sceneLinkTurn", Turn.class, service -> service.getMaxParallelUsages().set(1));
    TaskContainer tasks = project.getTasks();
    tasks
        .withType(SceneTask.class)
        .configureEach(
            task -> {
              task.setGroup("scenes");
              task.usesService(turn);
              task.getScenes().from(scenes);
              task.getTools().from(tools);
              task.getRootFolder().set(project.getRootDir());
              task.getReportFolder()
                  .set(project.getLayout().getBuildDirectory().dir("reports/scenelink"));
            });
    TaskProvider<CanonicalizeScenes> canonicalize =
        tasks.register("canonicalizeScenes", CanonicalizeScenes.class);
    tasks.withType(ProcessResources.class).configureEach(task -> task.mustRunAfter(canonicalize));
    // Whatever generates assets, as a texture packer does, runs before processResources.
    Object[] earlier = {canonicalize, tasks.withType(ProcessResources.class)};
    tasks.withType(ClassesTask.class).configureEach(task -> task.getClasses().from(classes));
    TaskProvider<SyncScenes> sync =
        tasks.register("syncScenes", SyncScenes.class, task -> task.mustRunAfter(earlier));
    TaskProvider<CheckScenes> check =
        tasks.register("checkScenes", CheckScenes.class, task -> task.mustRunAfter(earlier, sync));
    tasks.register("graphScenes", GraphScenes.class, task -> task.mustRunAfter(earlier, sync));
    project
        .getPlugins()
        .withType(
            LifecycleBasePlugin.class,
            unused -> tasks.named("check", task -> task.dependsOn(check)));
  }

  /** Leaves out those that the build generates, as KSP does one. */
  private static List<File> resourceFolders(Project project, Platform platform) {
    Path output = project.getLayout().getBuildDirectory().get().getAsFile().toPath();
    List<File> folders = platform.resourceFolders();
    folders.removeIf(folder -> folder.toPath().startsWith(output));
    return folders;
  }

  /** Lets one task run at a time, since the projects of a build share their assets. */
  public abstract static class Turn implements BuildService<BuildServiceParameters.None> {}

  /** A class, so that the configuration cache can store it and ask again in each build. */
  private static final class Exists implements Spec<File> {
    @Override
    public boolean isSatisfiedBy(File place) {
      return place.exists();
    }
  }
}
