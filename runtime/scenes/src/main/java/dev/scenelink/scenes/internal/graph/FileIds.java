package dev.scenelink.scenes.internal.graph;

import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.scenes.GameObject;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The file IDs that the documents of one object had when it was last read or saved. They are given
 * as an array with the slots named here, in which 0 stands for a document that has no ID yet.
 */
public final class FileIds {
  public static final int OBJECT = 0;
  public static final int TRANSFORM = 1;
  public static final int LOCATOR = 2;
  public static final int RESOLVER = 3;

  /** The components follow from this slot on, in their order. */
  public static final int COMPONENTS = 4;

  private static final long[] NONE = {};

  private long[] ids = NONE;
  private @Nullable FileHistory givenIn;

  /** It has the name and the place that the file has, whatever play does to them. */
  private @Nullable Origin origin;

  /** Whether a number is among those that canonical IDs come from, which every file uses alike. */
  public static boolean isSmall(long id) {
    return id == (int) id;
  }

  /**
   * The IDs that this object may keep in a scene's file. An object that has come from another scene
   * gives up its small IDs, since a deleted object of this scene may have had them.
   */
  public long[] keptIn(FileHistory file, int components) {
    long[] kept = Arrays.copyOf(ids, COMPONENTS + components);
    if (!isFrom(file)) {
      for (int slot = 0; slot < kept.length; slot++) {
        if (isSmall(kept[slot]) || slot == LOCATOR || slot == RESOLVER) {
          kept[slot] = 0;
        }
      }
    }
    return kept;
  }

  /** Where this very file has one document, or null if it lacks that or its IDs do not last. */
  public @Nullable Origin originIn(FileHistory file, int slot) {
    if (!file.idsLast || !isFrom(file) || slot >= ids.length || ids[slot] == 0) {
      return null;
    }
    return slot == OBJECT ? origin : new FileOrigin(file.sceneId, ids[slot]);
  }

  public boolean isFrom(FileHistory file) {
    return givenIn == file;
  }

  /** Takes over an array, which the caller must not change afterwards. */
  public void set(FileHistory file, long[] ids, GameObject object) {
    this.givenIn = file;
    this.ids = ids;
    this.origin =
        isSmall(ids[OBJECT])
            ? new FileOrigin(
                file.sceneId, ids[OBJECT], object.name(), object.transform().position())
            : new FileOrigin(file.sceneId, ids[OBJECT]);
  }

  public void removeComponent(int index) {
    int slot = COMPONENTS + index;
    if (slot < ids.length) {
      System.arraycopy(ids, slot + 1, ids, slot, ids.length - slot - 1);
      ids[ids.length - 1] = 0;
    }
  }
}
