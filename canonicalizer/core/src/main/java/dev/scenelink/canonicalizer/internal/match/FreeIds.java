package dev.scenelink.canonicalizer.internal.match;

import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.LocalReferences;

/** Hands out file IDs, each once, and none that would revive a dangling reference. */
public final class FreeIds {
  private final LongIntMap taken;

  public FreeIds(Snapshot file) {
    taken = new LongIntMap(file.count);
    taken.put(0, 0);
    avoidDangling(file);
  }

  /** Rules out every number that a file has or refers to. */
  public FreeIds avoid(Snapshot file) {
    for (int d = 0; d < file.count; d++) {
      taken.put(file.id(d), 0);
    }
    avoidDangling(file);
    return this;
  }

  private void avoidDangling(Snapshot file) {
    for (int r = 0; r < file.references.count; r++) {
      if (file.references.target[r] == LocalReferences.DANGLING) {
        taken.put(file.references.number[r], 0);
      }
    }
  }

  /** Takes a number, or returns false if it is not free. */
  public boolean take(long id) {
    return taken.put(id, 0) == LongIntMap.ABSENT;
  }

  /** Takes a number or, if that is not free, a positive one that follows from it. */
  public long takeNear(long wanted) {
    long id = wanted;
    while (Snapshot.isFixed(id) || !take(id)) {
      id = LongIntMap.mix(id + 1) >>> 1;
    }
    return id;
  }
}
