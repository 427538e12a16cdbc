package dev.scenelink.runtime;

import java.util.List;

/** Enters locators into the index, all or none. It touches no field, so it can be undone. */
final class Admission {
  private final IdIndex index;
  private final SceneDirectory scenes;

  Admission(IdIndex index, SceneDirectory scenes) {
    this.index = index;
    this.scenes = scenes;
  }

  void admit(List<TargetTable> locators) {
    for (int i = 0; i < locators.size(); i++) {
      try {
        admit(locators.get(i));
      } catch (LinkException e) {
        for (TargetTable admitted : locators.subList(0, i)) {
          scenes.remove(admitted);
          expel(admitted, admitted.size());
        }
        throw e;
      }
    }
  }

  private void admit(TargetTable table) {
    Linker.checkUnregistered(table);
    if (scenes.isLoaded(table.scene)) {
      throw new LinkException(
          "Scene "
              + table.scene
              + " is loaded already. To have it twice, load it as an instance. If this is a copy"
              + " of it, give the copy an id of its own.");
    }
    table.trim();
    index.handles.cover(table);
    for (int row = 0; row < table.size(); row++) {
      index.lookahead.beforeAdding(table, row);
      int rival = table.hasObject(row) ? index.addTarget(table, row) : Handles.NONE;
      if (rival != Handles.NONE) {
        LinkException duplicate =
            duplicate(
                index.handles.table(rival), index.handles.row(rival), table, table.object(row));
        expel(table, row);
        throw duplicate;
      }
    }
    scenes.add(table);
  }

  private void expel(TargetTable table, int rows) {
    for (int row = 0; row < rows; row++) {
      if (table.hasObject(row)) {
        index.remove(table, row);
      }
    }
    index.handles.release(table);
  }

  static LinkException duplicate(Table first, int firstRow, Table second, Object claimant) {
    return new LinkException(
        "Two objects have the ID "
            + first.scene.translate(first.id(firstRow))
            + ": "
            + first.describe(first.object(firstRow))
            + " and "
            + second.describe(claimant)
            + ". One was probably copied from the other; give the copy a new ID.");
  }
}
