package dev.scenelink.check.internal.levels;

import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.internal.content.Reference;
import dev.scenelink.levels.internal.content.Written;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.scenes.internal.survey.Wording;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Guesses which level of a project a missing one has become. A level that was renamed by hand has
 * the objects that the broken links ask for, and no link from another level reaches it.
 */
final class RenameHints {
  /** Each guess looks at every level. */
  private static final int MOST_GUESSES = 100;

  /** What the links into one missing level have in common. */
  private static final class Missing {
    final Set<String> objects = new HashSet<>();
    final Set<String> holders = new HashSet<>();
    boolean isPath;
  }

  private final LevelProject project;
  private final String root;
  private final LevelFaults faults;
  private final BiPredicate<LevelInfo, String> hasObject;
  private final Set<String> reached = new HashSet<>();
  private final Map<String, Missing> missing = new HashMap<>();
  private final Map<String, String> hints = new HashMap<>();

  RenameHints(
      LevelProject project,
      Path root,
      LevelFaults faults,
      BiPredicate<LevelInfo, String> hasObject) {
    this.project = project;
    this.root = Wording.slashed(root);
    this.faults = faults;
    this.hasObject = hasObject;
  }

  /** Notes a link of the level with this id. */
  void add(String holder, Reference link) {
    Written map = link.problem() == null ? null : link.writtenMap();
    if (map != null) {
      Missing level = missing.computeIfAbsent(link.scene(), scene -> new Missing());
      level.isPath = map.isPath;
      level.holders.add(holder);
      level.objects.add(link.target());
    }
    if (!holder.equals(link.scene())) {
      reached.add(link.scene());
    }
  }

  /**
   * A sentence with a space before it about a level that links name and no file has, or nothing.
   */
  String about(String scene) {
    Missing level = missing.get(scene);
    return level == null || (hints.size() >= MOST_GUESSES && !hints.containsKey(scene))
        ? ""
        : hints.computeIfAbsent(scene, it -> guess(it, level));
  }

  private String guess(String scene, Missing gone) {
    String name = stemOf(scene);
    List<LevelInfo> levels = new ArrayList<>(project.levels());
    if (gone.isPath
        ? new File(FilePaths.resolve(root, scene)).exists()
        : levels.stream().filter(it -> stemOf(it.file()).equals(name)).count() > 1) {
      return ""; // Its name is in doubt, and is not missing.
    }
    levels.removeIf(
        level ->
            reached.contains(level.id())
                || isExport(level.file()) != isExport(scene)
                || (gone.objects.contains("") && gone.holders.contains(level.id()))
                || !gone.objects.stream()
                    .allMatch(it -> it.isEmpty() || hasObject.test(level, it)));
    prefer(levels, level -> stemOf(level.file()).equals(name));
    prefer(levels, level -> !gone.holders.contains(level.id()));
    prefer(levels, level -> Names.areAlike(stemOf(level.file()), name));
    if (levels.isEmpty()) {
      return "";
    }
    String file = levels.get(0).file();
    String old =
        gone.isPath
            ? FilePaths.resolve(root, scene)
            : FilePaths.resolve(FilePaths.parent(file), likeName(file, FilePaths.name(scene)));
    return " If it was renamed, run"
        + (gone.isPath
            ? ": "
            : " this with its old path exactly as it was, which saves depend on: ")
        + Wording.command(
            "rename", faults.typed(old), levels.size() == 1 ? faults.typed(file) : "NEW");
  }

  /** The file that a name may have meant, since a link need not give its case or extension. */
  private static String likeName(String file, String written) {
    String model = FilePaths.name(file);
    String name = model.equals(Names.fold(model)) ? Names.fold(written) : written;
    return isLevel(name) ? name : name + "." + FilePaths.extension(file);
  }

  private static boolean isLevel(String path) {
    return FilePaths.extension(path).matches("tmx|tmj|json|glb|gltf");
  }

  private static boolean isExport(String path) {
    return FilePaths.extension(path).matches("glb|gltf");
  }

  private static String stemOf(String path) {
    return Names.fold(FilePaths.name(isLevel(path) ? FilePaths.withoutExtension(path) : path));
  }

  private static void prefer(List<LevelInfo> levels, Predicate<LevelInfo> better) {
    if (levels.stream().anyMatch(better)) {
      levels.removeIf(better.negate());
    }
  }
}
