package dev.scenelink.check.internal.levels;

import static dev.scenelink.check.internal.levels.MapFolders.absolute;

import dev.scenelink.check.internal.search.Candidate;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.scenes.internal.survey.Cause;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.Survey;
import dev.scenelink.scenes.internal.survey.Wording;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reports what could not be read. What a game would refuse is an error. */
final class LevelFaults {
  private final Survey survey;
  private final Map<Path, Candidate> candidates = new HashMap<>();
  private final boolean relative;

  /** Many levels may share one template or tileset. */
  private final Set<Fault> reported = new HashSet<>();

  LevelFaults(List<Candidate> candidates, Survey survey) {
    this.survey = survey;
    this.relative = candidates.stream().anyMatch(each -> !each.file().isAbsolute());
    candidates.forEach(each -> this.candidates.put(absolute(each.file()), each));
  }

  /** A file's path, spelt as the user spelt the paths that were given. */
  Path shown(Path file) {
    Candidate candidate = candidates.get(file);
    if (candidate != null) {
      return candidate.file();
    }
    Path here = absolute(Path.of(""));
    return relative && file.startsWith(here) ? here.relativize(file) : file;
  }

  /** A path as the user would type it. It need not be one that this system can spell. */
  String typed(String path) {
    return relative ? FilePaths.relativize(Wording.slashed(absolute(Path.of(""))), path) : path;
  }

  /** A reader's message on one line, with its paths spelt as {@link #shown} spells them. */
  String worded(String message) {
    String here = Wording.slashed(absolute(Path.of(""))) + "/";
    return Wording.oneLine(relative ? message.replace(here, "") : message);
  }

  void warn(LevelException warning) {
    Fault fault = fault(warning, Cause.UNREAD);
    if (reported.add(fault)) {
      survey.faults.add(fault);
    }
  }

  /** A project opens without a world's missing map, and without a file that took an old name. */
  void ofOpening(LevelException warning) {
    boolean isWorld = FilePaths.extension(warning.file()).equals("world");
    Fault fault = fault(warning, isWorld ? Cause.UNREAD : Cause.DUPLICATE_SCENE);
    if (reported.add(fault)) {
      survey.faults.add(fault);
    }
  }

  void refuse(LevelException refusal) {
    Fault fault = fault(refusal, Cause.MALFORMED);
    if (reported.add(fault)) {
      survey.refuse(fault);
    }
  }

  private Fault fault(LevelException e, Cause cause) {
    return new Fault(shown(Path.of(e.file())), e.line(), cause, worded(e.reason()));
  }
}
