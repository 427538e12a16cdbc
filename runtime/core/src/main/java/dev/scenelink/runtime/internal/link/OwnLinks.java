package dev.scenelink.runtime.internal.link;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;

/**
 * Makes and clears the links that one scene's own holders have. That may take several frames, since
 * no link leads to those holders meanwhile. Listeners still hear of all of it in one frame.
 */
final class OwnLinks {
  private final IdIndex index;
  private final SceneDirectory scenes;
  private final RowBinder binder;
  private final Linker linker;
  private final Events events;

  OwnLinks(IdIndex index, SceneDirectory scenes, RowBinder binder, Linker linker, Events events) {
    this.index = index;
    this.scenes = scenes;
    this.binder = binder;
    this.linker = linker;
    this.events = events;
  }

  /** Makes more of an arriving table's links, unseen. Returns true once all are made. */
  boolean make(LinkTable table, FrameBudget budget) {
    if (!table.inTransit) {
      binder.explainUnreached(table);
      open(table);
      table.inTransit = true;
    }
    return enter(table, budget);
  }

  /** Makes the links that are still to be made, and has all of them show. */
  void show(LinkTable table) {
    table.registeredIn = index;
    if (table.inTransit) {
      table.inTransit = false;
      announce(table);
    } else {
      open(table);
    }
    enter(table, FrameBudget.UNLIMITED);
  }

  /** Clears the links that {@link #make} has made, and leaves their rows to be expelled. */
  void undo(LinkTable table) {
    for (int row = 0; row < table.rowsDone; row++) {
      withdraw(table, row);
    }
    events.takeHeldBack(table);
    scenes.remove(table);
    table.inTransit = false;
  }

  /** Takes a table out of the listings, and clears those of its links that somebody listens to. */
  void hide(LinkTable table) {
    table.inTransit = true;
    table.rowsDone = 0;
    for (int row = 0; events.mayBeHeard(table) && row < table.size(); row++) {
      if (table.hasObject(row) && events.isHeard(table, row)) {
        withdraw(table, row);
      }
    }
  }

  /** Clears more of a hidden table's links. Returns true once all are cleared. */
  boolean clear(LinkTable table, FrameBudget budget) {
    while (table.rowsDone < table.size()) {
      if (budget.isSpent()) {
        return false;
      }
      int end = Math.min(table.size(), table.rowsDone + Admission.SLICE);
      for (int row = table.rowsDone; row < end; row++) {
        withdraw(table, row);
      }
      table.rowsDone = end;
    }
    return true;
  }

  /** Clears every link of a table that is not waiting. */
  void clearAll(LinkTable table) {
    for (int row = 0; row < table.size(); row++) {
      withdraw(table, row);
    }
    table.inTransit = false;
  }

  private void open(LinkTable table) {
    table.rowsDone = 0;
    table.trim();
    index.refs.cover(table);
    scenes.add(table);
  }

  private boolean enter(LinkTable table, FrameBudget budget) {
    for (int row = table.rowsDone; row < table.size(); row = ++table.rowsDone) {
      if (row % Admission.SLICE == 0 && budget.isSpent()) {
        return false;
      }
      index.lookahead.beforeIndexing(table, row, true);
      if (table.hasObject(row)) {
        linker.enter(table, row);
      }
    }
    return true;
  }

  private void announce(LinkTable table) {
    for (int row = 0; events.mayBeHeard(table) && row < table.rowsDone; row++) {
      if (table.hasObject(row)
          && table.state(row) == LinkTable.LINKED
          && events.isHeard(table, row)) {
        events.add(table, row, table.place(row), requireNonNull(table.value(row)), true);
      }
    }
    for (LinkProblem problem : events.takeHeldBack(table)) {
      events.report(problem);
    }
  }

  private void withdraw(LinkTable table, int row) {
    if (table.state(row) != LinkTable.WAITING && table.hasObject(row)) {
      linker.withdrawOrDiscard(table, row);
    }
  }
}
