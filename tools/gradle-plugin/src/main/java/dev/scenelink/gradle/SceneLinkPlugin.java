package dev.scenelink.gradle;

import dev.scenelink.gradle.internal.Libraries;
import dev.scenelink.gradle.internal.MergedEntries;
import dev.scenelink.gradle.internal.Platform;
import dev.scenelink.gradle.internal.SceneTasks;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.jvm.tasks.Jar;

/**
 * Adds SceneLink's runtime and processor to a Java, Kotlin or Android project, and the tasks {@code
 * checkScenes}, {@code syncScenes}, {@code graphScenes} and {@code canonicalizeScenes}.
 */
public final class SceneLinkPlugin implements Plugin<Project> {
  /** Called by Gradle. */
  public SceneLinkPlugin() {}

  @Override
  public void apply(Project project) {
    Platform platform = new Platform(project);
    platform.applyJavaIfAlone();
    SceneLinkExtension extension =
        project.getExtensions().create("sceneLink", SceneLinkExtension.class);
    Libraries libraries = new Libraries(project, platform);
    libraries.addToCompilations();
    SceneTasks.register(
        project, platform, extension.getScenes(), extension.getClasses(), libraries.forTasks());
    project.getTasks().withType(Jar.class).configureEach(MergedEntries::addTo);
  }
}
