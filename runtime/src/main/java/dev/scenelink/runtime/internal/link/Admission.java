package dev.scenelink.runtime.internal.link;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.RowRefs;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.Table;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.List;

/** Enters locators into the index, all or none. It touches no field, so it can be undone. */
final class Admission {
  private final IdIndex index;
  private final SceneDirectory scenes;
  private final Messages messages;

  Admission(IdIndex index, SceneDirectory scenes, Messages messages) {
    this.index = index;
    this.scenes = scenes;
    this.messages = messages;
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
    table.checkUnregistered();
    if (scenes.isLoaded(table.scene)) {
      throw new LinkException(
          "Scene "
              + table.scene
              + " is loaded already. To have it twice, load it as an instance. If this is a copy"
              + " of it, give the copy an id of its own.");
    }
    table.trim();
    index.refs.cover(table);
    for (int row = 0; row < table.size(); row++) {
      index.lookahead.beforeAdding(table, row);
      int rival = table.hasObject(row) ? index.addTarget(table, row) : RowRefs.NONE;
      if (rival != RowRefs.NONE) {
        LinkException duplicate =
            duplicate(index.refs.table(rival), index.refs.row(rival), table, table.object(row));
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
    index.refs.release(table);
  }

  LinkException duplicate(Table first, int firstRow, Table second, Object claimant) {
    return new LinkException(
        "Two objects have the ID "
            + first.scene.translate(first.id(firstRow))
            + ": "
            + messages.describe(first, first.object(firstRow))
            + " and "
            + messages.describe(second, claimant)
            + ". One was probably copied from the other; give the copy a new ID.");
  }
}
