package dev.scenelink.runtime.internal.save;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.adapter.SceneOutput;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.IntList;
import dev.scenelink.runtime.internal.place.LinkPlace;
import dev.scenelink.runtime.internal.place.MissingPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.scene.Recorder;
import dev.scenelink.runtime.internal.scene.Records;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.RowRefs;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.LinkedHashSet;
import java.util.Set;

/** Looks at one scene's holders before a save, and refuses what its file could not say. */
final class SaveInspection implements Recorder.SaveChecks {
  final Blanking blanking;

  /** The scenes with IDs that this one links to, and that their files lack. */
  final Set<LoadedScene> homesOfUnsavedTargets = new LinkedHashSet<>();

  /** The refs of those targets. */
  final IntList unsavedTargets = new IntList();

  private final LoadedScene scene;
  private final IdIndex index;
  private final SceneOutput output;
  private final SharedLists lists;
  private final Messages messages;

  SaveInspection(World world, LoadedScene scene, SceneOutput output, SharedLists lists) {
    this.scene = scene;
    this.blanking = new Blanking(world.linking, scene);
    this.index = world.linking.index;
    this.output = output;
    this.lists = lists;
    this.messages = world.linking.messages;
  }

  @Override
  public boolean storesReferences() {
    return output.storesReferences();
  }

  static String refusal(LoadedScene scene) {
    return "Scene " + scene.key + " was not saved.";
  }

  @Override
  public void checkNewLink(LinkTable table, Object holder, Place place) {
    if (place instanceof MissingPlace) {
      throw Messages.refusal(
          refusal(scene),
          messages.problem(table, holder, place.key(), ((MissingPlace) place).defect));
    }
    lists.check(table, place);
  }

  @Override
  public void checkValueInNoScene(Object holder, Place place, Object value) {
    String unloaded = output.unloadedSceneOf(value);
    if (place.optional) {
      blanking.addStray(holder, place, value);
      return;
    } else if (unloaded == null && output.storesReferences() && !(place instanceof LinkPlace)) {
      return; // It is an ordinary value, which the format saves or empties.
    }
    throw new LinkException(
        place.key()
            + " of "
            + messages.describe(scene.links, holder)
            + (unloaded != null
                ? " was assigned an object of scene \""
                    + unloaded
                    + "\", which is not loaded. Assign it while that scene is loaded, and save both"
                    + " scenes before it unloads."
                : " points at something that is in no loaded scene. Add that to a scene, or empty"
                    + " the field."));
  }

  /** Checks a link that has been recorded, and notes what writing it takes. */
  void inspect(LinkTable table, int row) {
    Place place = table.place(row);
    Defect defect = place instanceof SlotPlace ? place.defect(table.object(row)) : null;
    if (defect != null) {
      throw new LinkException(messages.problem(table, row, defect).toString());
    }
    lists.check(table, place);
    if (scene.key.saved(table.address(row)) == null) {
      throw new LinkException(
          table.key(row)
              + " of "
              + messages.describe(table, table.object(row))
              + " leads into scene "
              + table.wanted(row).actual()
              + ", and a file cannot say which copy of a scene it means. Call unlink before saving. A link into an instance"
              + " can be saved if the instance has a name.");
    }
    if (output.storesReferences() && Records.isReference(scene, table, row)) {
      return;
    } else if (table.state(row) == LinkTable.LINKED) {
      blanking.addLink(table, row);
    }
    int target = index.targetOf(table, row);
    TargetTable targets = target == RowRefs.NONE ? null : index.refs.targetTable(target);
    LoadedScene home = LoadedScene.of(targets);
    if (targets != null) {
      targets.spare.clear(index.refs.row(target));
    }
    if (home != null && home != scene && home.targets.unsaved.get(index.refs.row(target))) {
      homesOfUnsavedTargets.add(home);
      unsavedTargets.add(target);
    }
  }
}
