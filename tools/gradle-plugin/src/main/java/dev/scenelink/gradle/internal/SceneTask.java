package dev.scenelink.gradle.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileTree;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.work.DisableCachingByDefault;
import org.gradle.workers.WorkAction;
import org.gradle.workers.WorkParameters;
import org.gradle.workers.WorkerExecutor;

/** A task that reads the game's scenes, and writes one report. */
@DisableCachingByDefault(because = "Each subclass decides")
public abstract class SceneTask extends DefaultTask {
  /** These cannot hold a link, and are most of the bytes that Gradle would have to hash. */
  private static final List<String> MEDIA =
      Stream.of(
              "png", "jpg", "jpeg", "ktx", "dds", "psd", "ogg", "mp3", "wav", "webm", "ttf",
              "blend")
          .map(extension -> "**/*." + extension)
          .toList();

  /** What a task does. */
  public enum Job {
    CHECK,
    SYNC,
    COMPARE,
    GRAPH,
    CANONICALIZE,
    RENUMBER
  }

  /** The folders and files to work on. */
  @Internal
  public abstract ConfigurableFileCollection getScenes();

  /** The root project's folder. */
  @Internal
  public abstract DirectoryProperty getRootFolder();

  /** Where the report goes. */
  @Internal
  public abstract DirectoryProperty getReportFolder();

  /** SceneLink's libraries. */
  @Classpath
  public abstract ConfigurableFileCollection getTools();

  /** Every file that may be a scene, or a template or tileset of one. */
  @InputFiles
  @IgnoreEmptyDirectories
  @PathSensitive(PathSensitivity.RELATIVE)
  public FileTree getSceneFiles() {
    return getScenes().getAsFileTree().matching(files -> files.exclude(MEDIA));
  }

  /**
   * The text of the settings above the scenes' folders, which apply to them too. Gradle asks for
   * input files while it configures, so as those they would void the configuration cache whenever
   * one of the folders gained a file.
   */
  @Input
  public List<String> getSettings() throws IOException {
    List<String> texts = new ArrayList<>();
    for (File place : getScenes()) {
      for (File above = place.getParentFile(); above != null; above = above.getParentFile()) {
        File[] found = above.listFiles(SceneTask::holdsSettings);
        for (File file : new TreeSet<>(found == null ? List.<File>of() : List.of(found))) {
          texts.add(new String(Files.readAllBytes(file.toPath()), UTF_8));
        }
      }
    }
    return texts;
  }

  /**
   * A digest of each editor's project. They are among the scene files too, but Gradle remembers the
   * hashes of those, and may not have heard yet that {@code syncScenes} has just written one.
   */
  @Input
  public List<String> getEditorProjects() throws IOException {
    List<String> digests = new ArrayList<>();
    for (File file :
        getSceneFiles().matching(it -> it.include("**/*.tiled-project", "**/*.ldtk"))) {
      digests.add(UUID.nameUUIDFromBytes(Files.readAllBytes(file.toPath())).toString());
    }
    return digests.stream().sorted().toList();
  }

  /** The levels' templates, tilesets and targets that lie outside the scenes' folders. */
  @Input
  public List<String> getOutsideFiles() throws IOException {
    return OutsideFiles.digests(getSceneFiles().getFiles());
  }

  private static boolean holdsSettings(File file) {
    return (file.getName().equals("scenelink.properties")
            || file.getName().endsWith(".tiled-project"))
        && file.isFile();
  }

  /** Where the scenes are, which decides whether a path from one folder into another holds. */
  @Input
  public List<String> getPlaces() {
    Path root = getRootFolder().get().getAsFile().toPath();
    return places().stream()
        .map(File::toPath)
        .map(place -> (place.startsWith(root) ? root.relativize(place) : place).toString())
        .toList();
  }

  /** The file that the task writes. */
  @OutputFile
  public File getReport() {
    return getReportFolder().file(reportName()).get().getAsFile();
  }

  @SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements it.
  @Inject
  protected abstract WorkerExecutor getWorkers();

  abstract String reportName();

  List<File> classPath() {
    return List.of();
  }

  final List<File> places() {
    return List.copyOf(getScenes().getFiles());
  }

  /** Does the job in a class loader that has SceneLink's libraries. */
  final void submit(Job job, String graphFormat) {
    getWorkers()
        .classLoaderIsolation(worker -> worker.getClasspath().from(getTools()))
        .submit(
            Work.class,
            order -> {
              order.getJob().set(job);
              order.getPlaces().set(places());
              order.getClassPath().set(classPath());
              order.getGraphFormat().set(graphFormat);
              order.getReport().set(getReport());
            });
  }

  /** What a task tells its work. */
  public interface Order extends WorkParameters {
    Property<Job> getJob();

    ListProperty<File> getPlaces();

    ListProperty<File> getClassPath();

    Property<String> getGraphFormat();

    RegularFileProperty getReport();
  }

  /** Gradle inspects this class without SceneLink's libraries, so it only passes the order on. */
  public abstract static class Work implements WorkAction<Order> {
    /** Called by Gradle. */
    @SuppressWarnings("InjectOnConstructorOfAbstractClass") // Gradle makes the subclass.
    @Inject
    public Work() {}

    @Override
    public void execute() {
      new SceneTools(getParameters()).run();
    }
  }
}
