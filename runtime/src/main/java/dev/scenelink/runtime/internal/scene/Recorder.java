package dev.scenelink.runtime.internal.scene;

import static dev.scenelink.runtime.internal.table.LinkTable.BLOCKED;
import static dev.scenelink.runtime.internal.table.LinkTable.LINKED;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotLists;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Brings the links up to date with what game code has assigned to fields. */
public final class Recorder {
  private final Linker linker;
  private final RowBinder binder;
  private final HolderValues holderValues;
  private final SceneSearch search;
  private final TargetIds ids;
  private final Events events;
  private final Messages messages;

  public Recorder(
      Linker linker,
      RowBinder binder,
      HolderValues holderValues,
      SceneSearch search,
      TargetIds ids,
      Events events,
      Messages messages) {
    this.linker = linker;
    this.binder = binder;
    this.holderValues = holderValues;
    this.search = search;
    this.ids = ids;
    this.events = events;
    this.messages = messages;
  }

  /** Records every link of a holder whose scene is about to be saved, or refuses. */
  void recordForSave(LoadedScene<?> scene, Object holder, SharedLists lists) {
    try {
      record(scene, holder, null, lists);
    } catch (LinkException e) {
      throw new LinkException(refusal(scene) + " " + e.getMessage(), e);
    }
    for (int row : scene.links.rowsOf(holder)) {
      checkSavable(scene, row, lists);
    }
  }

  /** Makes links of a holder's references into one scene, which until now was its own. */
  void adopt(LoadedScene<?> scene, Object holder, LoadedScene<?> into) {
    record(scene, holder, into, null);
  }

  private void record(
      LoadedScene<?> scene,
      Object holder,
      @Nullable LoadedScene<?> onlyInto,
      @Nullable SharedLists lists) {
    LinkTable table = scene.links;
    Set<String> linked = new HashSet<>();
    for (int row : table.rowsOf(holder)) {
      if (!linker.stands(table, row)) {
        linker.endLink(table, row);
        continue;
      }
      if (table.state(row) == BLOCKED && onlyInto == null) {
        linker.retry(table, row);
      }
      linked.add(table.key(row));
    }
    Map<String, Object> values = holderValues.read(scene, holder, onlyInto == null);
    values.keySet().removeAll(linked);
    SlotLists siblings = null;
    for (Map.Entry<String, Object> entry : values.entrySet()) {
      Object value = entry.getValue();
      LoadedScene<?> home = search.sceneOf(value);
      if (home == null && onlyInto == null) {
        checkInNoScene(scene, holder, entry.getKey(), value);
      } else if (home != null && scene.linksInto(home) && (onlyInto == null || home == onlyInto)) {
        siblings = siblings != null ? siblings : binder.listsOf(table, holder);
        Place place = binder.bind(table, holder, entry.getKey(), siblings);
        String conflict = lists != null ? lists.conflict(table, place) : null;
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
    int row = linker.adoptLink(table, holder, place, home.key, ids.idFor(home, value), LINKED);
    events.add(table, row, place, value, true);
  }

  private void checkInNoScene(LoadedScene<?> scene, Object holder, String key, Object value) {
    LinkTable table = scene.links;
    String unloaded = search.unloadedSceneOf(value);
    if (unloaded != null) {
      throw new LinkException(
          key
              + " of "
              + messages.describe(table, holder)
              + " was assigned an object of scene \""
              + unloaded
              + "\", which is not loaded. Assign it while that scene is loaded, and save both"
              + " scenes before it unloads.");
    }
    if (scene.engine().linksWithinScenes()) {
      throw new LinkException(
          key
              + " of "
              + messages.describe(table, holder)
              + " points at something that is in no loaded scene. Add that to a scene, or empty"
              + " the field. To have a field emptied when its target goes, set it with link.");
    }
  }

  private void checkSavable(LoadedScene<?> scene, int row, SharedLists lists) {
    LinkTable table = scene.links;
    Place place = table.place(row);
    Defect defect = place instanceof SlotPlace ? place.defect(table.object(row)) : null;
    if (defect != null) {
      throw Messages.refusal(refusal(scene), messages.problem(table, row, defect));
    }
    String conflict = lists.conflict(table, place);
    if (conflict != null) {
      throw new LinkException(refusal(scene) + " " + conflict);
    }
    SceneKey targetScene = table.wanted(row).scene;
    if (!Records.canName(scene.key, targetScene)) {
      throw new LinkException(
          refusal(scene)
              + " "
              + table.key(row)
              + " of "
              + messages.describe(table, table.object(row))
              + " leads into scene "
              + targetScene
              + ", and a file cannot say which copy of a scene it means. Call unlink before saving.");
    }
  }

  static String refusal(LoadedScene<?> scene) {
    return "Scene " + scene.key + " was not saved.";
  }
}
