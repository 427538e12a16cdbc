package dev.scenelink.gradle.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.Dependency;
import org.gradle.api.artifacts.dsl.DependencyHandler;
import org.gradle.api.file.FileCollection;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;

/** Adds SceneLink's artifacts to a project, all in the plugin's own version. */
public final class Libraries {
  private static final String KOTLIN = "org.jetbrains.kotlin.jvm";
  private static final String KSP = "com.google.devtools.ksp";
  private static final String KAPT = "org.jetbrains.kotlin.kapt";

  /** What runs the processor. Only one may, since each would generate the same classes. */
  private enum Host {
    KSP,
    KAPT,
    JAVAC
  }

  private final Project project;
  private final String version = readVersion();

  /** Serves a project that has the Java plugin. */
  public Libraries(Project project) {
    this.project = project;
  }

  /** Gives each source set the runtime and a processor, whatever the order of the plugins. */
  public void addToSourceSets() {
    SourceSetContainer sourceSets = project.getExtensions().getByType(SourceSetContainer.class);
    sourceSets.all(
        sourceSet -> {
          addRuntime(sourceSet.getImplementationConfigurationName());
          addProcessor(
              Host.JAVAC, sourceSet.getAnnotationProcessorConfigurationName(), "processor");
          addProcessor(Host.KAPT, configurationOf("kapt", sourceSet), "processor");
          addProcessor(Host.KSP, configurationOf("ksp", sourceSet), "ksp");
        });
    // A launcher module must get the versions of the artifacts that a library names without one.
    project.getPluginManager().withPlugin("java-library", unused -> addRuntime("api"));
    project.afterEvaluate(
        unused -> {
          if (project.getPluginManager().hasPlugin(KOTLIN) && host() == Host.JAVAC) {
            project.getLogger().warn("{}: {}", project.getDisplayName(), UnprocessedKotlin.ADVICE);
            sourceSets.all(this::refuseUnprocessedKotlin);
          }
        });
  }

  /** The class path on which scenes are checked, drawn and canonicalized. */
  public FileCollection forTasks() {
    Configuration tools = project.getConfigurations().create("sceneLinkTools");
    tools.setDescription("The libraries that SceneLink's tasks run.");
    tools.setCanBeConsumed(false);
    tools.getDependencies().add(artifact("check"));
    return tools;
  }

  private void addRuntime(String configuration) {
    DependencyHandler dependencies = project.getDependencies();
    dependencies.add(configuration, dependencies.platform(artifact("bom")));
    dependencies.add(configuration, artifact("runtime"));
  }

  /** Gives {@code ksp} for the main code, {@code kspTest} for the tests, and so on. */
  private static String configurationOf(String tool, SourceSet sourceSet) {
    return SourceSet.isMain(sourceSet) ? tool : sourceSet.getTaskName(tool, null);
  }

  /** Chooses again whenever KSP or kapt is applied. */
  private void addProcessor(Host host, String configuration, String artifact) {
    Dependency processor = artifact(artifact);
    project
        .getConfigurations()
        .matching(each -> each.getName().equals(configuration))
        .all(
            found -> {
              Runnable choose = () -> include(found, processor, host() == host);
              choose.run();
              project.getPluginManager().withPlugin(KSP, unused -> choose.run());
              project.getPluginManager().withPlugin(KAPT, unused -> choose.run());
            });
  }

  private static void include(Configuration configuration, Dependency dependency, boolean wanted) {
    if (wanted) {
      configuration.getDependencies().add(dependency);
    } else {
      configuration.getDependencies().remove(dependency);
    }
  }

  private void refuseUnprocessedKotlin(SourceSet sourceSet) {
    project
        .getTasks()
        .named(
            sourceSet.getCompileTaskName("kotlin"), task -> task.doFirst(new UnprocessedKotlin()));
  }

  private Host host() {
    if (project.getPluginManager().hasPlugin(KSP)) {
      return Host.KSP;
    }
    return project.getPluginManager().hasPlugin(KAPT) ? Host.KAPT : Host.JAVAC;
  }

  private Dependency artifact(String name) {
    return project.getDependencies().create("dev.scenelink:scenelink-" + name + ":" + version);
  }

  private static String readVersion() {
    try (InputStream in = Libraries.class.getResourceAsStream("version.txt")) {
      return new String(in.readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
