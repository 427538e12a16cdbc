package dev.scenelink.check;

import static dev.scenelink.scenes.internal.survey.Wording.counted;

import dev.scenelink.check.internal.Formats;
import dev.scenelink.check.internal.classes.Descriptions;
import dev.scenelink.check.internal.classes.GameClasses;
import dev.scenelink.check.internal.levels.ClassRules;
import dev.scenelink.check.internal.search.FileSearch;
import dev.scenelink.check.internal.sync.Draft;
import dev.scenelink.check.internal.sync.EditorProjects;
import dev.scenelink.levels.internal.text.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;

/** What Tiled and LDtk projects lack of a game's {@code @LevelType} classes. */
public final class Sync {
  private final List<Draft> projects;
  private final List<Draft> behind;

  private Sync(List<Draft> projects) {
    this.projects = projects;
    this.behind = projects.stream().filter(draft -> !draft.behind.isEmpty()).toList();
  }

  /**
   * Compares, and writes nothing. If the folders have no project, a Tiled project is planned for
   * the first.
   *
   * @param paths the folders of the levels, or project files
   * @param classPath the game's folders of classes and jars. With no {@code @LevelType} in them,
   *     there is nothing to do
   * @throws IOException if a path is missing, or a project is damaged or from a later editor
   */
  public static Sync of(Collection<Path> paths, List<Path> classPath) throws IOException {
    GameClasses classes = Descriptions.read(classPath);
    if (classes.types().isEmpty()) {
      return new Sync(List.of());
    }
    ClassRules rules = new ClassRules(classes);
    List<Path> withMaps =
        paths.stream()
            .map(it -> it.toString().endsWith(".tiled-project") ? it.resolveSibling("") : it)
            .toList();
    Formats.read(FileSearch.run(withMaps, false), UnaryOperator.identity(), rules);
    return new Sync(new EditorProjects(classes, rules.spellings).draft(paths));
  }

  /** Whether there was nothing to compare: no {@code @LevelType}, or no folder or project. */
  public boolean isEmpty() {
    return projects.isEmpty();
  }

  /** Whether {@link #write} would change nothing. */
  public boolean isInStep() {
    return behind.isEmpty();
  }

  /** Lines that say what is behind and what an editor cannot be given, and then a summary. */
  public List<String> report() {
    return lines("behind");
  }

  /**
   * Brings all of the projects into step, or none. An editor that has one open will overwrite it.
   *
   * @return lines that say what was written and what an editor cannot be given, and then a summary
   * @throws IOException if a project has changed since it was read, or cannot be written
   */
  public List<String> write() throws IOException {
    Draft.writeAll(behind);
    List<String> lines = lines("updated");
    if (!isInStep()) {
      lines.add("An editor that is open will overwrite this. Close it, and then sync again.");
    }
    return lines;
  }

  private List<String> lines(String state) {
    List<String> lines = new ArrayList<>();
    for (Draft draft : projects) {
      if (!draft.behind.isEmpty()) {
        lines.add(draft.file + ": " + state + ": " + Names.list(draft.behind, it -> it));
      }
      draft.notes.forEach(note -> lines.add(draft.file + ": note: " + note));
    }
    lines.add(counted(projects.size(), "project") + ": " + behind.size() + " " + state);
    return lines;
  }
}
