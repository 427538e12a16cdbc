package dev.scenelink.runtime.internal.save;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.scene.TargetIds;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.BitSet;
import java.util.List;

/** Settles the IDs of a scene's objects for its file, before and after that is written. */
final class SavedIds {
  private final World world;
  private final Linking linking;

  SavedIds(World world) {
    this.world = world;
    this.linking = world.linking;
  }

  /** See {@link TargetIds#idAfterSaving}. */
  void beforeWriting(LoadedScene scene) {
    TargetTable targets = scene.targets;
    BitSet unsaved = (BitSet) targets.unsaved.clone();
    for (int row = unsaved.nextSetBit(0); row >= 0; row = unsaved.nextSetBit(row + 1)) {
      LinkId id = targets.id(row);
      List<LinkAddress> earlier = targets.notes.earlierAddresses(id);
      LinkId wanted = world.ids.idAfterSaving(scene, id);
      if (!wanted.equals(id)) {
        world.ids.renumber(scene, row, wanted);
        targets.notes.renumber(id, wanted);
        for (LinkAddress address : earlier) {
          TargetTable left = linking.directory.locator(address.scene());
          if (left != null) {
            left.notes.forward(address.id(), scene.key.address(wanted));
          }
        }
      }
      // The progress of scenes that are away may lead to any ID of an object that has moved here.
      if (!earlier.isEmpty() && world.progress.asked) {
        targets.spare.clear(
            targets.rowOf(
                targets.hasObject(row)
                    ? targets.object(row)
                    : linking.index.refs.object(linking.index.target(wanted))));
      }
    }
  }

  /** The file now has the progress, and gives each object an origin. Spare IDs follow that. */
  void afterWriting(LoadedScene scene) {
    scene.markSaved();
    world.progress.saved(scene);
    scene.ids.fillFromRows();
    TargetTable targets = scene.targets;
    BitSet spare = (BitSet) targets.spare.clone();
    for (int row = spare.nextSetBit(0); row >= 0; row = spare.nextSetBit(row + 1)) {
      Node node = scene.memberOf(targets.object(row));
      LinkId lasting = node == null ? null : scene.ids.liveIdOf(node);
      if (linking.index.links(targets.id(row)).length == 0) {
        linking.registrar.removeTarget(targets, row, true);
      } else if (lasting != null && !targets.isAlias(row) && world.ids.isFree(scene, lasting)) {
        world.ids.renumber(scene, row, lasting);
      }
    }
  }
}
