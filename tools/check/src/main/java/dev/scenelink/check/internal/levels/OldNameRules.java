package dev.scenelink.check.internal.levels;

import static dev.scenelink.scenes.internal.survey.Wording.quote;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.folder.OldNames;
import dev.scenelink.levels.internal.folder.Renamed;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.scenes.internal.survey.Cause;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds a rename that was cut short, and the objects that have taken another's old name. */
final class OldNameRules {
  private OldNameRules() {}

  static List<Fault> judge(OldNames names, LevelContent level, LevelFaults faults) {
    Renamed noted = names.at(level.info().file());
    if (noted == null) {
      return List.of();
    }
    List<Fault> found = new ArrayList<>();
    Path file = faults.shown(Path.of(level.info().file()));
    if (noted.leaving != null) {
      String command =
          Wording.command("rename", faults.typed(noted.leaving), faults.typed(noted.path));
      found.add(
          new Fault(file, 0, Cause.FORWARDED, "Its rename was cut short. Finish it: " + command));
    }
    noted.objects.forEach(
        (now, old) -> {
          for (String name : old) {
            List<LevelObject> namesakes = level.find(name);
            boolean isRenamed =
                namesakes.stream().anyMatch(it -> Content.key(it.name()).equals(now));
            for (LevelObject object : namesakes) {
              if (isRenamed && !name.equals(now) && Content.key(object.name()).equals(name)) {
                String message =
                    object
                        + " has an old name of "
                        + quote(now)
                        + ", which saves and links may still give. Give it another name.";
                found.add(
                    new Fault(
                        file,
                        object.line(),
                        Cause.DUPLICATE_ID,
                        name,
                        "",
                        Wording.oneLine(message)));
              }
            }
          }
        });
    return found;
  }
}
