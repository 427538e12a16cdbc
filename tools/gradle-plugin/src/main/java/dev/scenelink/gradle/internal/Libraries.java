package dev.scenelink.gradle.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.gradle.api.Action;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.Dependency;
import org.gradle.api.file.FileCollection;

/** Adds SceneLink's artifacts to a project, all in the plugin's own version. */
public final class Libraries {
  private static final List<String> KOTLIN =
      List.of("org.jetbrains.kotlin.jvm", "org.jetbrains.kotlin.android", Platform.MULTIPLATFORM);
  private static final String KOTLIN_FOR_JVM = "org.jetbrains.kotlin.gradle.tasks.KotlinCompile";
  private static final String KSP = "com.google.devtools.ksp";
  private static final String KAPT = "org.jetbrains.kotlin.kapt";

  /** What runs the processor. Only one may, since each would generate the same classes. */
  private enum Host {
    KSP,
    KAPT,
    JAVAC
  }

  private final Project project;
  private final Platform platform;
  private final String version = readVersion();

  /** Serves one project. */
  public Libraries(Project project, Platform platform) {
    this.project = project;
    this.platform = platform;
  }

  /** Gives each compilation the runtime and a processor, whatever the order of the plugins. */
  public void addToCompilations() {
    platform.forEachCompilation(
        compilation -> {
          whenThereIs(compilation.libraries(), this::addRuntime);
          addProcessor(Host.JAVAC, compilation.javac(), "processor");
          addProcessor(Host.KAPT, compilation.kapt(), "processor");
          addProcessor(Host.KSP, compilation.ksp(), "ksp");
        });
    project.afterEvaluate(
        unused -> {
          if (host() == Host.JAVAC) {
            refuseUnprocessedKotlin();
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

  private void addRuntime(Configuration configuration) {
    configuration.getDependencies().add(project.getDependencies().platform(artifact("bom")));
    configuration.getDependencies().add(artifact("runtime"));
  }

  private void whenThereIs(String configuration, Action<Configuration> action) {
    project.getConfigurations().matching(each -> each.getName().equals(configuration)).all(action);
  }

  /** Chooses again whenever a plugin is applied that has a say. */
  private void addProcessor(Host host, String configuration, String artifact) {
    Dependency processor = artifact(artifact);
    whenThereIs(
        configuration,
        found -> {
          Runnable choose =
              () -> include(found, processor, host() == host && !servesEveryTarget(found));
          choose.run();
          List.of(KSP, KAPT, Platform.MULTIPLATFORM).forEach(id -> platform.when(id, choose));
        });
  }

  /** In a multiplatform project, these would run the processor for the web and native code too. */
  private boolean servesEveryTarget(Configuration configuration) {
    return platform.has(Platform.MULTIPLATFORM)
        && List.of("ksp", "kspTest").contains(configuration.getName());
  }

  private static void include(Configuration configuration, Dependency dependency, boolean wanted) {
    if (wanted) {
      configuration.getDependencies().add(dependency);
    } else {
      configuration.getDependencies().remove(dependency);
    }
  }

  private void refuseUnprocessedKotlin() {
    if (KOTLIN.stream().anyMatch(platform::has)) {
      project.getLogger().warn("{}: {}", project.getDisplayName(), UnprocessedKotlin.ADVICE);
    }
    project
        .getTasks()
        .configureEach(
            task -> {
              if (Foreign.isA(task, KOTLIN_FOR_JVM)) {
                task.doFirst(new UnprocessedKotlin());
              }
            });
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
