package dev.scenelink.artemis;

import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.PreparedScene;
import dev.scenelink.runtime.SceneInstance;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Links a scene whose entities have been made. Its callers provide the batches. */
final class Arrival {
  private final ArtemisScene scene;
  private final LinkedScenes<ArtemisScene> links;
  private final @Nullable SceneInstance instance;
  private final List<LinkRecord> records;
  private PreparedScene<ArtemisScene> prepared;

  /** Builds the scene's tables. Any thread may call. */
  Arrival(ArtemisScene scene, List<LinkRecord> records, @Nullable SceneInstance instance) {
    this.scene = scene;
    this.links = scene.membership.links;
    this.instance = instance;
    this.records = records;
    this.prepared = links.prepare(scene, records, instance);
  }

  /** Does as much as fits, and returns whether the scene is loaded. */
  boolean advance(FrameBudget budget) {
    if (!scene.lostEarly.isEmpty()) {
      // The systems have run since the entities were made, and ids and pools are reused. The rest
      // is done at once, since they may take another entity in every frame.
      links.abandon(prepared);
      List<LinkRecord> left = new ArrayList<>(records);
      left.removeIf(record -> scene.lostEarly.contains(record.object()));
      scene.lostEarly.clear();
      prepared = links.prepare(scene, left, instance);
      return advance(FrameBudget.UNLIMITED);
    }
    if (!links.load(prepared, budget)) {
      return false;
    }
    scene.arrived();
    return true;
  }

  void abandon() {
    if (!scene.isLoaded()) {
      links.abandon(prepared);
    }
  }

  /** Loads a scene in place of another, which stands if this throws, and otherwise is emptied. */
  static void replace(ArtemisScene old, ArtemisScene fresh, List<LinkRecord> records) {
    fresh.records = records;
    fresh.membership.links.reload(old, fresh);
    fresh.arrived();
    old.leave(FrameBudget.UNLIMITED);
  }
}
