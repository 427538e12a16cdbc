package dev.scenelink.check.internal.levels;

import dev.scenelink.check.internal.classes.GameClasses;
import dev.scenelink.check.internal.classes.GameClasses.Field;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelReference;
import dev.scenelink.scenes.internal.survey.Outline;
import java.util.ArrayList;
import java.util.List;

/**
 * Chooses among objects of one name. A game takes the one whose class fits the field. Without the
 * game's classes the holder's own stands in for the field's, since a door mostly leads to a door.
 */
final class Namesakes {
  private Namesakes() {}

  /** The objects that a link may mean. */
  static List<LevelObject> likeliest(
      LevelContent in, LevelReference link, Outline.Item holder, ClassRules rules) {
    List<LevelObject> found = in.find(link.target());
    Field field = rules.fieldOf(holder.type(), link);
    if (field != null && !field.takesPlaces()) {
      List<LevelObject> fitting = new ArrayList<>();
      List<LevelObject> unknown = new ArrayList<>();
      for (LevelObject each : found) {
        GameClasses.Type type = rules.classes.type(each.type());
        if (each.sharedAliases().contains(link.address().id())
            && (type == null || type.mayFit(field))) {
          (type == null && !field.held().isEmpty() ? unknown : fitting).add(each);
        }
      }
      if (!fitting.isEmpty()) {
        return fitting;
      }
      found = unknown.isEmpty() ? found : unknown;
    }
    List<LevelObject> alike =
        found.stream()
            .filter(it -> !it.type().isEmpty() && it.type().equalsIgnoreCase(holder.type()))
            .filter(it -> it.sharedAliases().contains(link.address().id()))
            .toList();
    return alike.isEmpty() ? found : alike;
  }
}
