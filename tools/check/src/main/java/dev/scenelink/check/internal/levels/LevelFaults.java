package dev.scenelink.check.internal.levels;

import static dev.scenelink.check.internal.levels.MapFolders.absolute;

import dev.scenelink.check.internal.search.Candidate;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.scenes.internal.survey.Cause;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.Survey;
import dev.scenelink.scenes.internal.survey.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reports what could not be read, which is an error only where links may depend on it. */
final class LevelFaults {
  private static final Pattern SIGN_OF_LINKS =
      Pattern.compile("EntityRef|type\"?\\s*[=:]\\s*\"object\"|\\.(?i:tmx|tmj|json|glb|gltf)#");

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

  /** A reader's message on one line, with its paths spelt as {@link #shown} spells them. */
  String worded(String message) {
    String here = Wording.slashed(absolute(Path.of(""))) + "/";
    return Wording.oneLine(relative ? message.replace(here, "") : message);
  }

  boolean isNamed(Path file) {
    return candidates.containsKey(file) && candidates.get(file).isNamed();
  }

  void warn(LevelException warning) {
    Fault fault = fault(warning, Cause.UNREAD);
    if (reported.add(fault)) {
      survey.faults.add(fault);
    }
  }

  /** {@code wanted} says that the file is meant for SceneLink, whatever it holds. */
  void refuse(Path file, LevelException refusal, boolean wanted) {
    Fault fault = fault(refusal, wanted || showsLinks(file) ? Cause.MALFORMED : Cause.UNREAD);
    if (reported.add(fault)) {
      survey.refuse(fault);
    }
  }

  private static boolean showsLinks(Path file) {
    try {
      return Candidate.named(file).holdsMatchOf(SIGN_OF_LINKS);
    } catch (IOException e) {
      return false; // The refusal already says that it is missing or cannot be opened.
    }
  }

  private Fault fault(LevelException e, Cause cause) {
    return new Fault(shown(Path.of(e.file())), e.line(), cause, worded(e.reason()));
  }
}
