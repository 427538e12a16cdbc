package dev.scenelink.runtime;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** A locator's rows: which objects of a scene answer to which IDs. */
final class TargetTable extends Table {
  /** Built on first use, since a scene that is only loaded and unloaded never needs it. */
  private @Nullable IdentityHashMap<Object, Integer> rowsByTarget;

  TargetTable(SceneKey scene, @Nullable LoadedScene<?> owner) {
    super(scene, owner);
  }

  int add(Object target, LinkId id) {
    int row = newRow(target, id);
    if (rowsByTarget != null) {
      rowsByTarget.put(target, row);
    }
    return row;
  }

  void remove(int row) {
    if (rowsByTarget != null) {
      rowsByTarget.remove(object(row));
    }
    freeRow(row);
  }

  /** The target's row, or -1 if it has no ID. */
  int rowOf(Object target) {
    if (rowsByTarget == null) {
      rowsByTarget = new IdentityHashMap<>();
      for (int row = 0; row < size(); row++) {
        if (hasObject(row)) {
          rowsByTarget.put(object(row), row);
        }
      }
    }
    Integer row = rowsByTarget.get(target);
    return row == null ? -1 : row;
  }
}
