package dev.scenelink.gradle.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import org.gradle.api.Action;
import org.gradle.api.GradleException;
import org.gradle.api.Task;

/**
 * Fails a Kotlin compilation whose links no processor would see, since they would never resolve.
 */
final class UnprocessedKotlin implements Action<Task> {
  static final String ADVICE =
      "SceneLink needs KSP or kapt to find links in Kotlin. Add id(\"com.google.devtools.ksp\")"
          + " with its version, or id(\"org.jetbrains.kotlin.kapt\"), to the plugins.";

  @Override
  public void execute(Task compile) {
    for (File source : compile.getInputs().getSourceFiles()) {
      if (source.getName().endsWith(".kt")
          && textOf(source).contains("dev.scenelink.annotations")) {
        throw new GradleException(source + " uses SceneLink's annotations. " + ADVICE);
      }
    }
  }

  private static String textOf(File source) {
    try {
      return new String(Files.readAllBytes(source.toPath()), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
