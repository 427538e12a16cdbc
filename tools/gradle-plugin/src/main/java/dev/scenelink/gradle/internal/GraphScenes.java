package dev.scenelink.gradle.internal;

import java.io.File;
import java.util.List;
import org.gradle.api.GradleException;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.options.Option;

/** The task {@code graphScenes}. */
@CacheableTask
public abstract class GraphScenes extends SceneTask {
  private static final List<String> FORMATS = List.of("mermaid", "dot", "json", "svg");

  /** Called by Gradle. */
  public GraphScenes() {
    setDescription("Draws the links between the game's scenes, in build/reports/scenelink.");
    getFormat().convention("mermaid");
  }

  /** The form of the drawing. */
  @Input
  @Option(option = "format", description = "One of mermaid (the default), dot, json and svg.")
  public abstract Property<String> getFormat();

  /** A drawing may name files in full, so one that was cached in another folder will not do. */
  @Input
  @Override
  public List<String> getPlaces() {
    return places().stream().map(File::getPath).toList();
  }

  @Override
  String reportName() {
    return "graph." + (getFormat().get().equals("mermaid") ? "mmd" : getFormat().get());
  }

  /** Draws the links. */
  @TaskAction
  public void draw() {
    String format = getFormat().get();
    if (!FORMATS.contains(format)) {
      throw new GradleException("There is no format '" + format + "'. Use one of " + FORMATS + ".");
    }
    submit(Job.GRAPH, format);
  }
}
