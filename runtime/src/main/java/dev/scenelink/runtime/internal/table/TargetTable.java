package dev.scenelink.runtime.internal.table;

import dev.scenelink.runtime.LinkId;
import org.jspecify.annotations.Nullable;

/** A locator's rows: which objects of a scene answer to which IDs. */
public final class TargetTable extends Table {
  public TargetTable(SceneKey scene, @Nullable TableOwner owner) {
    super(scene, owner);
  }

  public int add(Object target, LinkId id) {
    return newRow(target, id);
  }

  public void remove(int row) {
    freeRow(row);
  }

  /** The target's row, or -1 if it has no ID. */
  public int rowOf(Object target) {
    return byObject().first(target);
  }
}
