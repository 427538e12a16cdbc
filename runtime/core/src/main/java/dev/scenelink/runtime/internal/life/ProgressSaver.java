package dev.scenelink.runtime.internal.life;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.progress.Entry;
import dev.scenelink.runtime.internal.progress.Progress;
import dev.scenelink.runtime.internal.progress.ProgressWriter;
import dev.scenelink.runtime.internal.progress.SceneProgress;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.RowRefs;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Brings the progress up to date with the loaded scenes, and writes it. */
public final class ProgressSaver {
  private final World world;
  private final Linking linking;
  private final Lifecycle life;

  public ProgressSaver(Core core) {
    this.world = core.world;
    this.linking = core.linking;
    this.life = core.life;
  }

  public String save() {
    String[] text = {""};
    linking.batch.now(
        "saveProgress",
        () -> {
          world.progress.asked = true;
          life.catchUp();
          List<LoadedScene> scenes = new ArrayList<>();
          for (LoadedScene scene : world.scenes.all()) {
            if (scene.isIndexed && !scene.isOver() && !scene.isVisit) {
              scenes.add(scene);
              for (Node whole :
                  scene.members.hasState
                      ? scene.members.wholes.snapshot()
                      : Collections.<Node>emptyList()) {
                world.progress.keepValues(whole);
              }
            }
          }
          linking.batch.look(
              () -> {
                world.assignments.read(true);
                for (LoadedScene scene : scenes) {
                  world.progress.keepLinks(scene);
                }
                reviewLinks(scenes);
              });
          text[0] = ProgressWriter.write(world.progress.progress);
        });
    return text[0];
  }

  /** Says what the save cannot keep, and drops the marks that no link needs any more. */
  private void reviewLinks(List<LoadedScene> scenes) {
    Progress progress = world.progress.progress;
    Set<LinkId> wanted = new HashSet<>();
    for (List<SavedLink> links : progress.allLinks()) {
      for (SavedLink link : links) {
        if (wanted.add(link.target())) {
          int ref = linking.index.target(link.target());
          world.progress.pin(
              ref == RowRefs.NONE
                  ? null
                  : world.scenes.members.get(linking.index.refs.object(ref)));
          warnUnlessLasting(link);
        }
      }
    }
    for (LoadedScene scene : scenes) {
      BitSet made = scene.links.made;
      for (int row = made.nextSetBit(0); row >= 0; row = made.nextSetBit(row + 1)) {
        wanted.add(scene.links.id(row));
      }
      for (Node whole : scene.key.isLasting() ? Collections.<Node>emptySet() : scene.withEntries) {
        linking.events.warn(
            linking.messages.describe(scene.targets, whole.object)
                + " is in an instance that has no name, which a save cannot keep. It is saved as being"
                + " where its file has it. Name the instance.");
      }
    }
    for (SceneProgress scene : progress.scenes()) {
      for (Entry entry : scene.entries.values()) {
        entry.pinned &= wanted.contains(entry.id);
      }
    }
  }

  private void warnUnlessLasting(SavedLink link) {
    int ref = linking.index.target(link.target());
    LoadedScene home = ref == RowRefs.NONE ? null : LoadedScene.of(linking.index.refs.table(ref));
    if (home != null && !(home.key.isLasting() && home.ids.isKept(linking.index.refs.row(ref)))) {
      linking.events.warn(
          "The progress cannot keep the link in "
              + link.field()
              + " to "
              + linking.messages.describe(home.targets, linking.index.refs.object(ref))
              + (home.key.isLasting()
                  ? ", which was added in play. Spawn it with Level.spawn, or put it in a plain scene and in your model."
                  : ", since that instance has no name. Name it."));
    }
  }
}
