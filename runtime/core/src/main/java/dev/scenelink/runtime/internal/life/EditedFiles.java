package dev.scenelink.runtime.internal.life;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.progress.Entry;
import dev.scenelink.runtime.internal.progress.Matching;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Follows up the matching of a scene's progress with a file that may have been edited since. */
final class EditedFiles {
  private final World world;
  private final Linking linking;
  private final Set<Matching> finished = new HashSet<>();

  EditedFiles(World world) {
    this.world = world;
    this.linking = world.linking;
  }

  /** Runs a matching as far as fits. Once it is done, links follow the IDs that it has changed. */
  boolean finish(Matching matching, SceneKey scene, boolean reports, FrameBudget budget) {
    if (finished.contains(matching)) {
      return true;
    } else if (!matching.advance(budget)) {
      return false;
    }
    finished.add(matching);
    for (Entry entry : matching.lost) {
      if (reports && !(entry.isBlank() && !entry.doubtful)) {
        world.progress.warn(
            scene,
            entry.describe()
                + (entry.doubtful
                    ? " seems to have lost its id to another object."
                    : " is no longer in the file."));
      }
    }
    if (!matching.changedIds.isEmpty()) {
      for (LoadedScene other : world.scenes.all()) {
        redirectArriving(other, matching.changedIds);
      }
      linking.batch.look(() -> redirect(matching.changedIds, scene));
    }
    return true;
  }

  /** The index does not have the links of a scene that is half loaded. */
  private static void redirectArriving(LoadedScene scene, Map<LinkId, LinkAddress> changed) {
    LinkTable table = scene.links;
    if (scene.state != LoadedScene.State.ARRIVING || scene.isIndexed) {
      return;
    } else if (scene.job != null && (table.inTransit || scene.targets.hidden)) {
      scene.job.settle();
      return;
    }
    for (int row = table.made.nextSetBit(0); row >= 0; row = table.made.nextSetBit(row + 1)) {
      LinkAddress to = changed.get(table.id(row));
      if (to != null) {
        table.setId(row, to.id());
        table.setWanted(row, table.want(new SceneKey(to.scene(), null)));
      }
    }
  }

  /** Only the links that play made meant the old objects. A file's mean what the file says now. */
  private void redirect(Map<LinkId, LinkAddress> changed, SceneKey home) {
    Map<Integer, LinkAddress> due = new LinkedHashMap<>();
    for (Map.Entry<LinkId, LinkAddress> each : changed.entrySet()) {
      for (int link : linking.index.links(each.getKey())) {
        due.put(link, each.getValue());
      }
    }
    for (Map.Entry<Integer, LinkAddress> each : due.entrySet()) {
      LinkTable table = linking.index.refs.linkTable(each.getKey());
      int row = linking.index.refs.row(each.getKey());
      if (table.made.get(row) && linking.linker.withdraw(table, row)) {
        linking.linker.redirect(table, row, each.getValue());
      }
    }
    // A file's links may have followed the move of an object whose ID is now another's.
    for (Map.Entry<LinkId, LinkAddress> each : changed.entrySet()) {
      String now = linking.directory.movedInPlay.get(each.getKey());
      linking.absences.redirectAll(LinkAddress.of(now != null ? now : home.name, each.getKey()));
      linking.absences.redirectAll(each.getValue());
    }
  }
}
