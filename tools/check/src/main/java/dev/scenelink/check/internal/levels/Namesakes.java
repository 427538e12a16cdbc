package dev.scenelink.check.internal.levels;

import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelReference;
import dev.scenelink.scenes.internal.survey.Outline;
import java.util.List;

/**
 * Chooses among objects of one name. A game takes the one whose class fits the field. Without the
 * game's classes the holder's own stands in for the field's, since a door mostly leads to a door.
 */
final class Namesakes {
  private Namesakes() {}

  /** The objects that a link may mean. */
  static List<LevelObject> likeliest(LevelContent in, LevelReference link, Outline.Item holder) {
    List<LevelObject> found = in.find(link.target());
    List<LevelObject> alike =
        found.stream()
            .filter(it -> !it.type().isEmpty() && it.type().equalsIgnoreCase(holder.type()))
            .filter(it -> it.sharedAliases().contains(link.address().id()))
            .toList();
    return alike.isEmpty() ? found : alike;
  }
}
