package dev.scenelink.runtime;

import org.jspecify.annotations.Nullable;

/** A locator's rows: which objects of a scene answer to which IDs. */
final class TargetTable extends Table {
  TargetTable(SceneKey scene, @Nullable LoadedScene<?> owner) {
    super(scene, owner);
  }

  int add(Object target, LinkId id) {
    return newRow(target, id);
  }

  void remove(int row) {
    freeRow(row);
  }

  /** The target's row, or -1 if it has no ID. */
  int rowOf(Object target) {
    return byObject().first(target);
  }
}
