package dev.scenelink.gradle.internal;

import java.io.File;
import java.util.List;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileTree;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.work.DisableCachingByDefault;

/** A task that also reads what the processor says of the game's classes. */
@DisableCachingByDefault(because = "Each subclass decides")
public abstract class ClassesTask extends SceneTask {
  /** The game's folders of classes, and its jars. */
  @Internal
  public abstract ConfigurableFileCollection getClasses();

  /** All that counts in the folders, so that a change to a method runs nothing again. */
  @InputFiles
  @IgnoreEmptyDirectories
  @PathSensitive(PathSensitivity.RELATIVE)
  public FileTree getDescriptions() {
    return getClasses()
        .getAsFileTree()
        .matching(files -> files.include("META-INF/scenelink/*.json", "META-INF/services/*"));
  }

  /** The jars, which may hold descriptions too. */
  @Classpath
  public FileCollection getJars() {
    return getClasses().filter(file -> file.getName().endsWith(".jar"));
  }

  @Override
  final List<File> classPath() {
    return List.copyOf(getClasses().getFiles());
  }
}
