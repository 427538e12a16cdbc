package dev.scenelink.runtime.internal.link;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.RowRefs;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.Table;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Enters locators into the index, and takes tables out of it. */
final class Admission {
  /** The clock is read once for so many rows. */
  static final int SLICE = 128;

  private final IdIndex index;
  private final SceneDirectory scenes;
  private final Linker linker;
  private final Messages messages;

  Admission(IdIndex index, SceneDirectory scenes, Linker linker, Messages messages) {
    this.linker = linker;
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
          hide(admitted);
          expel(admitted, FrameBudget.UNLIMITED);
        }
        throw e;
      }
    }
  }

  private void admit(TargetTable table) {
    table.checkUnregistered();
    stage(table, FrameBudget.UNLIMITED);
    table.hidden = false;
    scenes.add(table);
  }

  /** Enters more of a locator's rows, hidden. Returns true once all are in. */
  boolean stage(TargetTable table, FrameBudget budget) {
    if (scenes.isLoaded(table.scene)) {
      throw loadedAlready(table);
    }
    startHiding(table);
    for (int row = table.endIndexed; row < table.size(); row = ++table.endIndexed) {
      if (row % SLICE == 0 && budget.isSpent()) {
        return false;
      }
      index.lookahead.beforeIndexing(table, row, true);
      try {
        if (table.hasObject(row)) {
          addTarget(table, row);
        }
      } catch (LinkException duplicate) {
        expel(table, FrameBudget.UNLIMITED);
        throw duplicate;
      }
    }
    return true;
  }

  /** Enters one row. A hidden table that has its ID must give way, and enters again if it can. */
  void addTarget(TargetTable table, int row) {
    int rival = index.addTarget(table, row);
    if (rival == RowRefs.NONE) {
      return;
    }
    Table other = index.refs.table(rival);
    if (!other.hidden || other == table) {
      throw duplicate(other, index.refs.row(rival), table, table.object(row));
    }
    for (int each = other.firstIndexed; each < other.endIndexed; each++) {
      if (other.hasObject(each)) {
        linker.withdrawLinksTo(other.id(each));
      }
    }
    expel(other, FrameBudget.UNLIMITED);
    index.addTarget(table, row);
  }

  /** Hides a table whose rows are all in the index, so that it can be expelled. */
  void hide(Table table) {
    table.hidden = true;
    table.firstIndexed = 0;
    table.endIndexed = table.size();
  }

  /** Takes more of a hidden table's rows out of the index. Returns true once all are out. */
  boolean expel(Table table, FrameBudget budget) {
    for (int row = table.firstIndexed;
        table.hidden && row < table.endIndexed;
        row = ++table.firstIndexed) {
      if (row % SLICE == 0 && budget.isSpent()) {
        return false;
      }
      index.lookahead.beforeIndexing(table, row, false);
      if (table.hasObject(row)) {
        index.remove(table, row);
      }
    }
    index.refs.release(table);
    table.hidden = false;
    return true;
  }

  private void startHiding(Table table) {
    if (!table.hidden) {
      table.hidden = true;
      table.firstIndexed = 0;
      table.endIndexed = 0;
      table.trim();
      index.refs.cover(table);
    }
  }

  /** Throws if a table could not be admitted in place of another. It changes nothing. */
  void checkReplacement(TargetTable old, TargetTable table) {
    if (!table.scene.equals(old.scene) && scenes.isLoaded(table.scene)) {
      throw loadedAlready(table);
    }
    Map<LinkId, Integer> rowsById = new HashMap<>();
    for (int row = 0; row < table.size(); row++) {
      if (!table.hasObject(row)) {
        continue;
      }
      Integer twin = rowsById.put(table.id(row), row);
      int rival = index.target(table.id(row));
      if (twin != null) {
        throw duplicate(table, twin, table, table.object(row));
      } else if (rival != RowRefs.NONE && index.refs.table(rival) != old) {
        throw duplicate(index.refs.table(rival), index.refs.row(rival), table, table.object(row));
      }
    }
  }

  LinkException loadedAlready(TargetTable table) {
    String scene = messages.scene(table.scene);
    return new LinkException(
        Character.toUpperCase(scene.charAt(0))
            + scene.substring(1)
            + " is loaded already. To have it twice, load it as an instance. If this is a copy"
            + " of it, give the copy an id of its own.");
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
