package dev.scenelink.runtime.internal.model;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * The IDs that an unloaded scene's objects have and its file lacks, as that file would have them.
 */
public final class Memory {
  private final Map<LinkId, Boolean> isSpare = new HashMap<>();

  Memory(TargetTable targets) {
    BitSet unsaved = targets.unsaved;
    for (int row = unsaved.nextSetBit(0); row >= 0; row = unsaved.nextSetBit(row + 1)) {
      isSpare.put(targets.scene.translate(targets.id(row)), targets.spare.get(row));
    }
  }

  /** Marks the same IDs in a later load. No file stores them, so they are no origins. */
  public void restore(LoadedScene scene) {
    TargetTable targets = scene.targets;
    for (int row = 0; !isSpare.isEmpty() && row < targets.size(); row++) {
      Boolean spare =
          targets.hasObject(row) ? isSpare.get(targets.scene.translate(targets.id(row))) : null;
      targets.unsaved.set(row, spare != null);
      targets.spare.set(row, spare != null && spare);
      Node node =
          spare == null || targets.isAlias(row) ? null : scene.memberOf(targets.object(row));
      if (node != null && node.origin instanceof StoredId) {
        node.origin = null;
      }
    }
  }
}
