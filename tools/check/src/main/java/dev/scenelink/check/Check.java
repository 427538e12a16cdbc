package dev.scenelink.check;

import static dev.scenelink.scenes.internal.survey.Wording.counted;

import dev.scenelink.check.internal.Formats;
import dev.scenelink.check.internal.classes.Descriptions;
import dev.scenelink.check.internal.classes.GameClasses;
import dev.scenelink.check.internal.levels.ClassRules;
import dev.scenelink.check.internal.output.Dot;
import dev.scenelink.check.internal.output.JsonOutput;
import dev.scenelink.check.internal.output.WorldMap;
import dev.scenelink.check.internal.search.FileSearch;
import dev.scenelink.check.internal.sync.EditorProjects;
import dev.scenelink.scenes.internal.survey.Edit;
import dev.scenelink.scenes.internal.survey.Mermaid;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Overview;
import dev.scenelink.scenes.internal.survey.Survey;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The scenes and links of a game, as its files had them when they were read. It reads {@code
 * .scene}, {@code .j3o}, artemis-odb, LDtk, Tiled, glTF and Unity files.
 */
public final class Check {
  private final Survey survey;
  private final List<Problem> problems;

  private Check(Survey survey) {
    survey.finish();
    this.survey = survey;
    this.problems = survey.faults.stream().map(Problem::new).toList();
  }

  /** Checks with the project's own settings alone. */
  public static Check of(Collection<Path> paths) throws IOException {
    return of(paths, CheckOptions.defaults());
  }

  /**
   * Checks files and folders, which should hold all of the game's scenes. Within a folder it passes
   * over build output, backups and whatever is no scene. A malformed scene is a problem.
   *
   * @throws IOException if a path is missing, unreadable or of no known format, or if the project's
   *     settings or a description of classes are malformed
   * @throws IllegalArgumentException if a Tiled link or pattern among the options is malformed
   */
  public static Check of(Collection<Path> paths, CheckOptions options) throws IOException {
    GameClasses classes = Descriptions.read(options.classPath);
    ClassRules rules = new ClassRules(classes);
    Survey survey = Formats.read(FileSearch.run(paths, options.unity), options::addTo, rules);
    new EditorProjects(classes, rules.spellings).warn(paths, survey.faults);
    return new Check(survey);
  }

  /** The files that hold scenes, in order of path. There may be none. */
  public List<Path> files() {
    return survey.files.stream().distinct().sorted().toList();
  }

  /** The errors and warnings, by file and line. */
  public List<Problem> problems() {
    return problems;
  }

  /** Whether there is no error. There may be warnings. */
  public boolean passed() {
    return problems.stream().noneMatch(Problem::isError);
  }

  /**
   * One line, such as {@code 12 scenes: 1 problem, 2 warnings}. It also says so if Tiled maps have
   * passed without a link between them, since a game's own warps are seen only with a setting.
   */
  public String summary() {
    long errors = problems.stream().filter(Problem::isError).count();
    long warnings = problems.size() - errors;
    return counted(survey.sceneCount(), "scene")
        + ": "
        + counted(errors, "problem")
        + (warnings == 0 ? "" : ", " + counted(warnings, "warning"))
        + (errors == 0 && hasOnlyUnlinkedMaps()
            ? ". No link between the maps was seen. If they have warps, say how those are written"
                + " with --tiled-link or --tiled-pattern, or the same keys in scenelink.properties."
            : "");
  }

  private boolean hasOnlyUnlinkedMaps() {
    List<Outline> maps =
        survey.scenes.stream()
            .filter(it -> it.checked && it.format == Outline.Format.TILED)
            .toList();
    return maps.size() > 1
        && maps.stream()
            .allMatch(map -> map.links.stream().allMatch(it -> it.scene().equals(map.id)));
  }

  /**
   * Mends what is certain, in {@code .scene}, {@code .j3o} and artemis files. A link to a target
   * that has moved is given its new address. The forwarding notes stay, since players' saves and
   * other branches may need them. This object still describes the files as they were, so check them
   * again.
   *
   * @return the files that were rewritten, in order of path
   * @throws IOException if a file cannot be written; every link then works as well as before
   */
  public List<Path> fix() throws IOException {
    return fix(false);
  }

  /** Does as {@link #fix}, and then drops the notes that no link in the checked files needs. */
  public List<Path> fixAndDropNotes() throws IOException {
    return fix(true);
  }

  private List<Path> fix(boolean dropsNotes) throws IOException {
    Set<Path> rewritten = new TreeSet<>();
    for (Edit edit : survey.repairs.edits(survey, dropsNotes)) {
      if (Formats.apply(edit)) {
        rewritten.add(edit.scene().file);
      }
    }
    return List.copyOf(rewritten);
  }

  /** Writes the problems as JSON, and flushes the writer. */
  public void writeReport(Writer out) throws IOException {
    JsonOutput.writeReport(survey, out);
  }

  /**
   * Draws the links, and flushes the writer, which should encode UTF-8.
   *
   * @return warnings about the drawing, such as that it is too large for Mermaid
   */
  public List<String> writeGraph(GraphFormat format, Writer out) throws IOException {
    List<String> warnings = List.of();
    switch (format) {
      case MERMAID -> warnings = writeMermaid(Overview.of(survey), out);
      case DOT -> Dot.write(Overview.of(survey), out);
      case JSON -> JsonOutput.writeGraph(survey, out);
      case SVG -> WorldMap.write(survey, out);
    }
    out.flush();
    return warnings;
  }

  private static List<String> writeMermaid(Overview overview, Writer out) throws IOException {
    out.write(Mermaid.draw(overview));
    int arrows = overview.arrows().size();
    return arrows <= Mermaid.MAX_ARROWS
        ? List.of()
        : List.of(
            "The graph has %s arrows, and Mermaid draws at most %s. Use the format dot or svg."
                .formatted(arrows, Mermaid.MAX_ARROWS));
  }
}
