package dev.scenelink.gradle.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.gradle.api.Action;
import org.gradle.api.Task;
import org.gradle.api.file.DuplicatesStrategy;
import org.gradle.api.file.FileCopyDetails;
import org.gradle.api.file.FileTreeElement;
import org.gradle.api.tasks.util.PatternFilterable;
import org.gradle.jvm.tasks.Jar;

/**
 * Merges the services files that name generated entries, when a jar takes in other jars. Gradle
 * would keep one of them, and the links of the other modules would never resolve.
 */
public final class MergedEntries implements Action<Task> {
  private static final String PATH = "META-INF/services/dev.scenelink.runtime.generated.LinkEntry";

  private static final String SHADOW_JAR =
      "com.github.jengelman.gradle.plugins.shadow.tasks.ShadowJar";

  private MergedEntries() {}

  /** Has a task merge them. The Shadow plugin reads the other jars itself, so it is told to. */
  public static void addTo(Jar jar) {
    if (!Foreign.isA(jar, SHADOW_JAR)) {
      jar.doFirst(new MergedEntries());
      return;
    }
    Action<PatternFilterable> onlyOurs = files -> files.setIncludes(List.of(PATH));
    Foreign.call(jar, "mergeServiceFiles", onlyOurs);
    // From version 9 on, Shadow drops a second file of one name before anything can merge it.
    jar.filesMatching(PATH, new KeepEach());
  }

  /** A class, so that the configuration cache can store it. */
  private static final class KeepEach implements Action<FileCopyDetails> {
    @Override
    public void execute(FileCopyDetails file) {
      file.setDuplicatesStrategy(DuplicatesStrategy.INCLUDE);
    }
  }

  @Override
  public void execute(Task task) {
    Jar jar = (Jar) task;
    Charset charset = Charset.forName(jar.getFilteringCharset());
    Set<String> texts = new LinkedHashSet<>();
    jar.getSource()
        .getAsFileTree()
        .matching(files -> files.include(PATH))
        .visit(
            file -> {
              if (!file.isDirectory()) {
                texts.add(textOf(file, charset));
              }
            });
    if (texts.size() > 1) {
      jar.filesMatching(
          PATH,
          copy -> {
            // The first line is replaced by the whole, and null drops each of the others.
            AtomicReference<String> whole = new AtomicReference<>(String.join("\n", texts));
            copy.filter(line -> whole.getAndSet(null));
          });
    }
  }

  private static String textOf(FileTreeElement file, Charset charset) {
    try (InputStream in = file.open()) {
      return new String(in.readAllBytes(), charset);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
