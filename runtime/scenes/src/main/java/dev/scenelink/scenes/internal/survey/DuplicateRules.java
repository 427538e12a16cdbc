package dev.scenelink.scenes.internal.survey;

import static dev.scenelink.scenes.internal.survey.Projects.areOneGame;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.scenes.internal.survey.LinkIndex.Target;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the scene ids and link IDs that a game has twice. Each is reported at both places. */
final class DuplicateRules {
  private DuplicateRules() {}

  static void check(Outline scene, LinkIndex index, List<Fault> faults) {
    // Every ID of a copied scene is a duplicate, and one fault says it all.
    boolean copied = checkSceneId(scene, index, faults);
    for (Outline.Item item : scene.items) {
      for (LinkId id : item.ids()) {
        Target self = new Target(scene, item);
        index.targetsWith(id).stream()
            .filter(other -> !other.equals(self) && areOneGame(scene, other.scene()))
            .findFirst()
            .filter(other -> !copied || !isInCopyOf(scene, other))
            .ifPresent(other -> faults.add(duplicate(self, id, other)));
      }
    }
  }

  /** Two branches that each add an object to a Tiled map give both the same id. */
  static void checkEditorIds(Outline level, List<Fault> faults) {
    if (!level.checked
        || (level.format != Outline.Format.TILED && level.format != Outline.Format.LDTK)) {
      return;
    }
    Map<String, List<Outline.Item>> byId = new LinkedHashMap<>();
    for (Outline.Item item : level.items) {
      // To Tiled, 0 means that an object has no id yet.
      if (!item.editorId().isEmpty() && !item.editorId().equals("0")) {
        byId.computeIfAbsent(item.editorId(), id -> new ArrayList<>(1)).add(item);
      }
    }
    for (List<Outline.Item> twins : byId.values()) {
      for (int i = 0; twins.size() > 1 && i < twins.size(); i++) {
        Outline.Item item = twins.get(i);
        Outline.Item other = twins.get(i == 0 ? 1 : 0);
        String message =
            "%s has the same id as %s at %s. Duplicate one in the editor, and delete its original."
                .formatted(item.describe(), other.describe(), level.place(other.line()));
        faults.add(
            new Fault(level.file, item.line(), Cause.DUPLICATE_ID, item.name(), "", message));
      }
    }
  }

  private static boolean isInCopyOf(Outline scene, Target other) {
    return other.scene().id.equals(scene.id) && !other.scene().equals(scene);
  }

  private static boolean checkSceneId(Outline scene, LinkIndex index, List<Fault> faults) {
    List<Outline> twins = index.scenesWith(scene.id);
    if (twins.size() < 2 || !takesPartInLinks(scene)) {
      return false;
    }
    for (Outline other : twins) {
      if (!other.equals(scene) && areOneGame(scene, other) && takesPartInLinks(other)) {
        String message =
            "The scene id %s is also at %s. Give the copy a new scene id and new IDs."
                .formatted(Wording.quote(scene.id), other.place(other.line));
        faults.add(new Fault(scene.file, scene.line, Cause.DUPLICATE_SCENE, message));
        return true;
      }
    }
    return false;
  }

  /** An engine's file gets a scene id just by being saved, which matters only once it has links. */
  private static boolean takesPartInLinks(Outline scene) {
    return scene.format == Outline.Format.SCENE
        || !scene.links.isEmpty()
        || scene.items.stream().anyMatch(item -> !item.ids().isEmpty());
  }

  private static Fault duplicate(Target self, LinkId id, Target other) {
    Outline.Item item = self.item();
    String message =
        "%s has the ID %s, and so has %s at %s. Give the copy new IDs."
            .formatted(item.describe(), id, other.item().describe(), other.place());
    return new Fault(self.scene().file, item.line(), Cause.DUPLICATE_ID, item.name(), "", message);
  }
}
