package dev.scenelink.gradle;

import dev.scenelink.gradle.internal.Libraries;
import dev.scenelink.gradle.internal.MergedEntries;
import dev.scenelink.gradle.internal.SceneTasks;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.jvm.tasks.Jar;

/**
 * Adds SceneLink's runtime and processor to a Java or Kotlin project, and the tasks {@code
 * checkScenes}, {@code graphScenes} and {@code canonicalizeScenes}.
 */
public final class SceneLinkPlugin implements Plugin<Project> {
  /** Called by Gradle. */
  public SceneLinkPlugin() {}

  @Override
  public void apply(Project project) {
    project.getPluginManager().apply(JavaPlugin.class);
    SceneLinkExtension extension =
        project.getExtensions().create("sceneLink", SceneLinkExtension.class);
    Libraries libraries = new Libraries(project);
    libraries.addToSourceSets();
    SceneTasks.register(project, extension.getScenes(), libraries.forTasks());
    project.getTasks().withType(Jar.class).configureEach(jar -> jar.doFirst(new MergedEntries()));
  }
}
