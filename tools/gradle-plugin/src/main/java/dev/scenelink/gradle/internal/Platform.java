package dev.scenelink.gradle.internal;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gradle.api.Named;
import org.gradle.api.NamedDomainObjectCollection;
import org.gradle.api.Project;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.SourceDirectorySet;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;

/**
 * Where a Java, Android or Kotlin Multiplatform project takes dependencies, and keeps its files.
 */
public final class Platform {
  static final String MULTIPLATFORM = "org.jetbrains.kotlin.multiplatform";

  /** Each of Android's plugins for applications, libraries and tests applies this one. */
  private static final String ANDROID = "com.android.base";

  /** The configurations of one body of code, any of which the project may lack. */
  record Compilation(String libraries, String javac, String kapt, String ksp) {}

  private final Project project;

  /** Serves a project whose other plugins may be applied before or after SceneLink's. */
  public Platform(Project project) {
    this.project = project;
  }

  /**
   * Applies the {@code java} plugin, unless the project has one that refuses it. Where such a
   * plugin is on the class path it may be the next to be applied, so the choice waits for the
   * script's end.
   */
  public void applyJavaIfAlone() {
    ClassLoader plugins = project.getBuildscript().getClassLoader();
    if (Stream.of(ANDROID, MULTIPLATFORM)
        .allMatch(
            id -> plugins.getResource("META-INF/gradle-plugins/" + id + ".properties") == null)) {
      applyJava();
    } else {
      project.afterEvaluate(unused -> applyJava());
    }
  }

  private void applyJava() {
    if (!has(ANDROID) && !has(MULTIPLATFORM)) {
      project.getPluginManager().apply(JavaPlugin.class);
    }
  }

  /** Passes on each compilation for a JVM as the project gets it. */
  void forEachCompilation(Consumer<Compilation> action) {
    when("java", () -> sourceSets().all(sourceSet -> action.accept(of(sourceSet))));
    // A launcher module must get the versions of the artifacts that a library names without one.
    when("java-library", () -> action.accept(new Compilation("api", "", "", "")));
    when(ANDROID, () -> ofAndroid().forEach(action));
    when(
        MULTIPLATFORM,
        () -> inKotlin("getTargets").all(target -> ofTarget(target).forEach(action)));
  }

  private static Compilation of(SourceSet sourceSet) {
    boolean main = SourceSet.isMain(sourceSet);
    return new Compilation(
        sourceSet.getImplementationConfigurationName(),
        sourceSet.getAnnotationProcessorConfigurationName(),
        main ? "kapt" : sourceSet.getTaskName("kapt", null),
        main ? "ksp" : sourceSet.getTaskName("ksp", null));
  }

  private static List<Compilation> ofAndroid() {
    return List.of(
        new Compilation("api", "annotationProcessor", "kapt", "ksp"),
        new Compilation("", "testAnnotationProcessor", "kaptTest", "kspTest"),
        new Compilation("", "androidTestAnnotationProcessor", "kaptAndroidTest", "kspAndroidTest"));
  }

  private static List<Compilation> ofTarget(Named target) {
    if (!List.of("jvm", "androidJvm")
        .contains(Foreign.call(target, "getPlatformType").toString())) {
      return List.of();
    }
    String name = target.getName();
    String ksp = "ksp" + Character.toUpperCase(name.charAt(0)) + name.substring(1);
    return List.of(
        new Compilation(name + "MainApi", name + "MainAnnotationProcessor", "kapt", ksp),
        new Compilation("", name + "TestAnnotationProcessor", "kaptTest", ksp + "Test"));
  }

  /** The folders whose files ship with the game, whether they exist or not. */
  List<File> resourceFolders() {
    // The configuration cache of Gradle 8 cannot load the unmodifiable lists of the JDK.
    List<File> folders = new ArrayList<>();
    if (has("java")) {
      folders.addAll(
          sourceSets().getByName(SourceSet.MAIN_SOURCE_SET_NAME).getResources().getSrcDirs());
    }
    if (has(ANDROID)) {
      folders.addAll(List.of(project.file("src/main/assets"), project.file("src/main/resources")));
    }
    if (has(MULTIPLATFORM)) {
      for (Named sourceSet : inKotlin("getSourceSets")) {
        if (sourceSet.getName().endsWith("Main")) {
          folders.addAll(
              ((SourceDirectorySet) Foreign.call(sourceSet, "getResources")).getSrcDirs());
        }
      }
    }
    return folders;
  }

  /** Adds the main code and its libraries, if the project is or becomes a Java one. */
  void addClassesTo(ConfigurableFileCollection classes) {
    when("java", () -> classes.from(project.provider(this::mainClassPath)));
  }

  private FileCollection mainClassPath() {
    return sourceSets().getByName(SourceSet.MAIN_SOURCE_SET_NAME).getRuntimeClasspath();
  }

  boolean has(String plugin) {
    return project.getPluginManager().hasPlugin(plugin);
  }

  void when(String plugin, Runnable action) {
    project.getPluginManager().withPlugin(plugin, unused -> action.run());
  }

  private SourceSetContainer sourceSets() {
    return project.getExtensions().getByType(SourceSetContainer.class);
  }

  @SuppressWarnings("unchecked") // Kotlin's targets and source sets are all named.
  private NamedDomainObjectCollection<Named> inKotlin(String getter) {
    return (NamedDomainObjectCollection<Named>)
        Foreign.call(project.getExtensions().getByName("kotlin"), getter);
  }
}
