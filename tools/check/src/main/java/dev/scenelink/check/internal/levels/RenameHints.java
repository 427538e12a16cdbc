package dev.scenelink.check.internal.levels;

import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.internal.content.Reference;
import dev.scenelink.levels.internal.content.Written;
import dev.scenelink.levels.internal.folder.OldNames;
import dev.scenelink.levels.internal.folder.Renamed;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.scenes.internal.survey.Cause;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.Wording;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Guesses which level of a project a missing one has become. A level that was renamed by hand has
 * the objects that the broken links ask for, and no link from another level reaches it. One that
 * was moved, or changed only in letter case, is still reached by the links that give just its name.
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
  private final OldNames oldNames;
  private final Predicate<LevelInfo> isInWorld;
  private final Set<String> reached = new HashSet<>();

  /** The paths that other levels' working links give for each level, in their own letter case. */
  private final Map<String, Set<String>> spellings = new HashMap<>();

  /** The levels that miss a tileset, as one does that was moved without its editor. */
  private final Set<String> uprooted = new HashSet<>();

  private final Set<String> missingNames = new HashSet<>();
  private final Map<String, Missing> missing = new HashMap<>();
  private final Map<String, String> hints = new HashMap<>();

  RenameHints(
      LevelProject project,
      Path root,
      LevelFaults faults,
      OldNames oldNames,
      Predicate<LevelInfo> isInWorld,
      BiPredicate<LevelInfo, String> hasObject) {
    this.oldNames = oldNames;
    this.isInWorld = isInWorld;
    this.project = project;
    this.root = Wording.slashed(root);
    this.faults = faults;
    this.hasObject = hasObject;
  }

  /** Notes a link that a level has. */
  void add(LevelContent from, Reference link) {
    String holder = from.info().id();
    Written map = link.writtenMap();
    if (map != null && link.problem() != null) {
      Missing level = missing.computeIfAbsent(link.scene(), scene -> new Missing());
      level.isPath = map.isPath;
      level.holders.add(holder);
      level.objects.add(link.target());
      if (map.isPath) {
        missingNames.add(stemOf(lastPathOf(link.scene())));
      }
      if (!from.warnings().isEmpty()) {
        uprooted.add(holder);
      }
    } else if (map != null && map.isPath && !holder.equals(link.scene())) {
      spellings
          .computeIfAbsent(link.scene(), scene -> new TreeSet<>())
          .add(Names.composed(FilePaths.resolve(FilePaths.parent(from.info().file()), map.name())));
    }
    if (!holder.equals(link.scene())) {
      reached.add(link.scene());
    }
  }

  /** A change of letter case breaks no link, but gives the level another id. */
  List<Fault> changesOfCase() {
    List<Fault> found = new ArrayList<>();
    for (LevelInfo level : project.levels()) {
      Set<String> paths = spellings.getOrDefault(level.id(), Set.of());
      String old = paths.size() == 1 ? paths.iterator().next() : "";
      if (Names.fold(old).equals(Names.fold(level.file()))
          && !old.equals(Names.composed(level.file()))
          && oldNames.at(old) == null) {
        String message =
            "Links spell this file "
                + faults.typed(old)
                + ". If that is a slip, correct them. If it was renamed, saves lose this level until you run: "
                + Wording.command("rename", faults.typed(old), faults.typed(level.file()));
        Path file = faults.shown(Path.of(level.file()));
        found.add(new Fault(file, 0, Cause.DOUBTFUL_NAME, Wording.oneLine(message)));
      }
    }
    return found;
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
    String last = gone.isPath ? lastPathOf(scene) : scene;
    String name = stemOf(last);
    List<LevelInfo> levels = new ArrayList<>(project.levels());
    if (gone.isPath
        ? new File(FilePaths.resolve(root, scene)).exists()
        : levels.stream().filter(it -> stemOf(it.file()).equals(name)).count() > 1) {
      return ""; // Its name is in doubt, and is not missing.
    }
    if (project.warnings().stream().anyMatch(it -> FilePaths.mayBeLevel(it.file()))) {
      return ""; // A file was passed over, so what its links reach is not known.
    }
    boolean hasNamesake =
        gone.isPath && levels.stream().anyMatch(it -> stemOf(it.file()).equals(name));
    boolean areHoldersSuspect =
        levels.stream().filter(it -> gone.holders.contains(it.id())).allMatch(this::mayHaveMoved);
    levels.removeIf(
        level ->
            ((hasNamesake && stemOf(level.file()).equals(name))
                    ? !mayHaveMoved(level)
                    : reached.contains(level.id()))
                || FilePaths.isGltf(level.file()) != FilePaths.isGltf(scene)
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
    if (hasNamesake && areHoldersSuspect && !stemOf(file).equals(name)) {
      return "";
    } else if (hasNamesake
        && areHoldersSuspect
        && (!uprooted.contains(levels.get(0).id()) || uprooted.containsAll(gone.holders))) {
      return " If either level was moved, run scenelink rename for that one, which keeps its saves.";
    }
    String old =
        gone.isPath
            ? last
            : FilePaths.resolve(FilePaths.parent(file), likeName(file, FilePaths.name(scene)));
    return " If it was renamed, run"
        + (gone.isPath
            ? ": "
            : " this with its old path exactly as it was, which saves depend on: ")
        + Wording.command(
            "rename", faults.typed(old), levels.size() == 1 ? faults.typed(file) : "NEW");
  }

  /** Where the level with an id was last known to be. */
  private String lastPathOf(String id) {
    String first = FilePaths.resolve(root, id);
    Renamed noted = oldNames.at(first);
    return noted == null ? first : noted.path;
  }

  /** Whether links look for a file of this name elsewhere, and nothing knows it where it is. */
  private boolean mayHaveMoved(LevelInfo level) {
    return missingNames.contains(stemOf(level.file()))
        && !spellings.containsKey(level.id())
        && !isInWorld.test(level);
  }

  /** The file that a name may have meant, since a link need not give its case or extension. */
  private static String likeName(String file, String written) {
    String model = FilePaths.name(file);
    String name = model.equals(Names.fold(model)) ? Names.fold(written) : written;
    return FilePaths.mayBeLevel(name) ? name : name + "." + FilePaths.extension(file);
  }

  private static String stemOf(String path) {
    return Names.fold(
        FilePaths.name(FilePaths.mayBeLevel(path) ? FilePaths.withoutExtension(path) : path));
  }

  private static void prefer(List<LevelInfo> levels, Predicate<LevelInfo> better) {
    if (levels.stream().anyMatch(better)) {
      levels.removeIf(better.negate());
    }
  }
}
