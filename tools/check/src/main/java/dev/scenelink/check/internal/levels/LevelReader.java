package dev.scenelink.check.internal.levels;

import static dev.scenelink.check.internal.levels.MapFolders.ORIGINALS;
import static dev.scenelink.check.internal.levels.MapFolders.absolute;
import static dev.scenelink.scenes.internal.survey.Wording.slashed;

import dev.scenelink.check.internal.search.Candidate;
import dev.scenelink.check.internal.search.FolderSettings;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.LevelSettings;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.internal.tiled.TiledMap;
import dev.scenelink.levels.internal.tiled.TiledWorld;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.scenes.internal.survey.Cause;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.Survey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Opens the editors' files as the projects that a game would open. */
public final class LevelReader {
  /** These tell a map even after a merge has left it as no JSON at all. */
  private static final Pattern ONLY_IN_MAPS =
      Pattern.compile("\"(compressionlevel|nextobjectid)\"");

  private final Survey survey;
  private final UnaryOperator<LevelSettings> options;
  private final LevelFaults faults;
  private final ReadLevels levels;
  private final MapFolders folders = new MapFolders();

  private LevelReader(
      List<Candidate> candidates,
      UnaryOperator<LevelSettings> options,
      ClassRules rules,
      Survey survey) {
    this.survey = survey;
    this.options = options;
    this.faults = new LevelFaults(candidates, survey);
    this.levels = new ReadLevels(survey, faults, rules);
  }

  /** Reads LDtk projects, Tiled maps and worlds, and glTF files. Other JSON is passed over. */
  public static void read(
      List<Candidate> candidates,
      UnaryOperator<LevelSettings> options,
      ClassRules rules,
      Survey survey)
      throws IOException {
    LevelSettings unused = options.apply(LevelSettings.none()); // A wrong one is always refused.
    LevelReader reader = new LevelReader(candidates, options, rules, survey);
    for (Candidate candidate : candidates) {
      reader.open(candidate);
    }
    for (MapFolders.Folder folder : reader.folders.all()) {
      reader.open(folder);
    }
    reader.levels.followLinks();
    survey.editorLevels = reader.levels::knownToGamesAs;
  }

  private void open(Candidate candidate) {
    Path file = absolute(candidate.file());
    if (!file.toFile().isFile()) {
      warn(candidate, "Java cannot spell this name. Set a UTF-8 locale, such as LANG=C.UTF-8.");
    } else if (candidate.extension().equals("ldtk")) {
      openProject(candidate).ifPresent(project -> levels.readLdtk(project, file));
    } else if (candidate.extension().equals("world")) {
      if (candidate.isNamed() || mayBeWorld(file)) {
        openProject(candidate).ifPresent(world -> addWorld(world, candidate));
      }
    } else if (!candidate.extension().equals("json") || isMap(candidate)) {
      folders.add(file, candidate);
    } else if (candidate.isNamed()) {
      warn(candidate, "This is neither a Tiled map nor a save of artemis-odb.");
    }
  }

  public static boolean mayBeWorld(Path file) {
    try {
      return TiledWorld.isWorld(new Source(ORIGINALS), slashed(file));
    } catch (LevelException unreadable) {
      return true; // Opening it reports this, as it would in a game.
    }
  }

  private void addWorld(LevelProject world, Candidate candidate) {
    world.warnings().forEach(faults::ofOpening);
    for (LevelInfo level : world.levels()) {
      levels.place(level);
      folders.add(Path.of(level.file()), candidate);
    }
  }

  private void warn(Candidate candidate, String message) {
    survey.faults.add(new Fault(candidate.file(), 0, Cause.UNREAD, message));
  }

  public static boolean isMap(Candidate json) {
    try {
      return json.startsWithMatchOf(ONLY_IN_MAPS)
          || TiledMap.isMap(new Source(ORIGINALS), slashed(json.file()));
    } catch (IOException e) {
      return false; // Nothing shows that a file which cannot be opened is a map.
    }
  }

  private Optional<LevelProject> openProject(Candidate candidate) {
    Path file = absolute(candidate.file());
    survey.files.add(candidate.file());
    try {
      return Optional.of(LevelProject.open(ORIGINALS, slashed(file), LevelSettings.none()));
    } catch (LevelException e) {
      faults.refuse(e);
      return Optional.empty();
    }
  }

  private void open(MapFolders.Folder folder) throws IOException {
    LevelSettings settings = options.apply(FolderSettings.find(folder.root));
    List<String> paths = folder.files.stream().map(file -> slashed(file)).toList();
    LevelProject project;
    try {
      project = LevelProject.open(ORIGINALS, slashed(folder.root), paths, settings);
    } catch (LevelException e) {
      faults.refuse(e); // The old names are in doubt.
      return;
    }
    project.warnings().forEach(faults::ofOpening);
    levels.readFolder(project, folder.root);
  }
}
