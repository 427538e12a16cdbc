package dev.scenelink.runtime;

import static dev.scenelink.runtime.LinkTable.BLOCKED;
import static dev.scenelink.runtime.LinkTable.LINKED;
import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Brings the links up to date with what game code has assigned to fields. */
final class Recorder {
  private final Linker linker;
  private final SceneSearch search;
  private final ListOwners lists;

  Recorder(Linker linker, SceneSearch search) {
    this.linker = linker;
    this.search = search;
    this.lists = new ListOwners(linker.scenes);
  }

  /** Records every link of a scene that is about to be saved, or refuses. */
  void recordForSave(LoadedScene<?> scene) {
    for (Object holder : scene.objects()) {
      try {
        checkUnnoticedChanges(scene, holder);
        record(scene, holder, null);
      } catch (LinkException e) {
        throw new LinkException(refusal(scene) + " " + e.getMessage(), e);
      }
      for (int row : scene.links.rowsOf(holder)) {
        checkSavable(scene, row);
      }
    }
  }

  /** Makes links of a holder's references into one scene, which until now was its own. */
  void adopt(LoadedScene<?> scene, Object holder, LoadedScene<?> into) {
    record(scene, holder, into);
  }

  /** Notices targets that left their scenes without the adapter saying so. */
  private void checkUnnoticedChanges(LoadedScene<?> scene, Object holder) {
    LinkTable table = scene.links;
    for (int row : table.rowsOf(holder)) {
      Object target = table.hasObject(row) ? linker.targetOf(table, row) : null;
      TargetTable targets = target == null ? null : table.need(row).targets;
      if (target != null
          && targets != null
          && targets.owner != null
          && search.sceneOf(target) != targets.owner) {
        new Relocation(linker, search).refresh(targets.owner);
      }
    }
  }

  private void record(LoadedScene<?> scene, Object holder, @Nullable LoadedScene<?> onlyInto) {
    LinkTable table = scene.links;
    Set<String> linked = new HashSet<>();
    for (int row : table.rowsOf(holder)) {
      if (!linker.stands(table, row)) {
        linker.endLink(table, row);
        continue;
      }
      if (table.state(row) == BLOCKED && onlyInto == null) {
        linker.fields.fill(table, row, requireNonNull(linker.targetOf(table, row)));
      }
      linked.add(table.key(row));
    }
    Map<String, Object> values = new Contents(linker, scene, holder, onlyInto == null).read();
    values.keySet().removeAll(linked);
    Binder.Siblings siblings = null;
    for (Map.Entry<String, Object> entry : values.entrySet()) {
      Object value = entry.getValue();
      LoadedScene<?> home = search.sceneOf(value);
      if (home == null && onlyInto == null) {
        checkInNoScene(scene, holder, entry.getKey(), value);
      } else if (home != null && scene.linksInto(home) && (onlyInto == null || home == onlyInto)) {
        siblings = siblings != null ? siblings : linker.binder.siblingsOf(table, holder);
        Place place = linker.binder.bind(table, holder, entry.getKey(), siblings);
        String conflict = onlyInto == null ? lists.conflict(table, place) : null;
        if (conflict != null) {
          place.retire();
          throw new LinkException(conflict);
        }
        link(table, holder, place, home, value);
      }
    }
  }

  private void link(
      LinkTable table, Object holder, Place place, LoadedScene<?> home, Object value) {
    if (place.defect(holder) != null) {
      place.retire(); // An undecided list, which the save refuses.
      return;
    }
    int row = linker.adoptLink(table, holder, place, home.key, home.idFor(value), LINKED);
    linker.batch.events.add(table, row, place, value, true);
  }

  private void checkInNoScene(LoadedScene<?> scene, Object holder, String key, Object value) {
    LinkTable table = scene.links;
    String unloaded = search.unloadedSceneOf(value);
    if (unloaded != null) {
      throw new LinkException(
          key
              + " of "
              + table.describe(holder)
              + " was assigned an object of scene \""
              + unloaded
              + "\", which is not loaded. Assign it while that scene is loaded, and save both"
              + " scenes before it unloads.");
    }
    if (scene.engine().linksWithinScenes()) {
      throw new LinkException(
          key
              + " of "
              + table.describe(holder)
              + " points at something that is in no loaded scene. Add that to a scene, or empty"
              + " the field. To have a field emptied when its target goes, set it with link.");
    }
  }

  private void checkSavable(LoadedScene<?> scene, int row) {
    LinkTable table = scene.links;
    Place place = table.place(row);
    Defect defect = place instanceof SlotPlace ? place.defect(table.object(row)) : null;
    if (defect != null) {
      throw new LinkProblem(table, row, defect).toException(refusal(scene));
    }
    String conflict = lists.conflict(table, place);
    if (conflict != null) {
      throw new LinkException(refusal(scene) + " " + conflict);
    }
    SceneKey targetScene = table.need(row).scene;
    if (!Records.canName(scene.key, targetScene)) {
      throw new LinkException(
          refusal(scene)
              + " "
              + table.key(row)
              + " of "
              + table.describe(table.object(row))
              + " leads into scene "
              + targetScene
              + ", and a file cannot say which copy of a scene it means. Call unlink before saving.");
    }
  }

  static String refusal(LoadedScene<?> scene) {
    return "Scene " + scene.key + " was not saved.";
  }
}
