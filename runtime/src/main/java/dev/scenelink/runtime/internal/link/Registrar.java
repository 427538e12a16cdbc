package dev.scenelink.runtime.internal.link;

import static dev.scenelink.runtime.internal.table.RowRefs.NONE;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.RowRefs;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.List;

/** Registers and unregisters tables and single targets, and has their links made or cleared. */
public final class Registrar {
  private final IdIndex index;
  private final RowRefs refs;
  private final SceneDirectory scenes;
  private final Admission admission;
  private final RowBinder binder;
  private final Linker linker;
  private final Diagnosis diagnosis;
  private final Events events;
  private volatile boolean closed;

  public Registrar(
      IdIndex index,
      SceneDirectory scenes,
      RowBinder binder,
      Linker linker,
      Diagnosis diagnosis,
      Events events,
      Messages messages) {
    this.index = index;
    this.refs = index.refs;
    this.scenes = scenes;
    this.admission = new Admission(index, scenes, messages);
    this.binder = binder;
    this.linker = linker;
    this.diagnosis = diagnosis;
    this.events = events;
  }

  /** Registers tables and makes every link that can be made. If it throws, nothing has changed. */
  public void register(List<TargetTable> locators, List<LinkTable> resolvers) {
    if (closed) {
      throw new LinkException("This manager is closed. Use a new CrossSceneReferenceManager.");
    }
    for (LinkTable table : resolvers) {
      table.checkUnregistered();
      binder.bindAll(table);
    }
    admission.admit(locators);
    for (TargetTable table : locators) {
      table.registeredIn = index;
      markLinksInto(table);
    }
    linker.fillMarked();
    for (TargetTable table : locators) {
      diagnosis.reportMissing(scenes.wantersOf(table.scene));
    }
    for (LinkTable table : resolvers) {
      table.registeredIn = index;
      table.trim();
      refs.cover(table);
      scenes.add(table);
      for (int row = 0; row < table.size(); row++) {
        index.lookahead.beforeAdding(table, row);
        if (table.hasObject(row)) {
          linker.enter(table, row);
        }
      }
      diagnosis.reportMissing(table.wantedScenes());
    }
  }

  public void unregister(TargetTable table) {
    if (table.registeredIn != index) {
      return;
    }
    markLinksInto(table);
    linker.withdrawMarked();
    for (int row = 0; row < table.size(); row++) {
      index.lookahead.beforeRemoving(table, row);
      if (table.hasObject(row)) {
        index.remove(table, row);
      }
    }
    scenes.remove(table);
    refs.release(table);
    table.registeredIn = null;
  }

  public void unregister(LinkTable table) {
    if (table.registeredIn != index) {
      return;
    }
    for (int row = 0; row < table.size(); row++) {
      index.lookahead.beforeRemoving(table, row);
      if (table.hasObject(row)) {
        if (linker.withdraw(table, row)) {
          index.remove(table, row);
        } else {
          linker.discard(table, row);
        }
      }
    }
    if (events.hasHolderListeners()) {
      for (Object holder : table.holders()) {
        events.forget(holder);
      }
    }
    scenes.remove(table);
    refs.release(table);
    table.registeredIn = null;
  }

  public void unregisterAll() {
    for (LinkTable table : new ArrayList<>(scenes.resolvers())) {
      unregister(table);
    }
    for (TargetTable table : new ArrayList<>(scenes.locators())) {
      unregister(table);
    }
  }

  /** Refuses all registering from now on. */
  public void close() {
    closed = true;
  }

  public boolean isClosed() {
    return closed;
  }

  public boolean isTaken(LinkId id) {
    return index.target(id.high(), id.low()) != NONE;
  }

  /** Gives an ID to an object of a registered scene. */
  public void addTarget(TargetTable table, Object target, LinkId id) {
    int rival = index.target(id.high(), id.low());
    if (rival != NONE) {
      throw admission.duplicate(refs.table(rival), refs.row(rival), table, target);
    }
    linker.markLinksTo(table, insert(table, target, id));
    linker.fillMarked();
  }

  /** Takes a target away. Its links wait, and are reported since its scene is still there. */
  public void removeTarget(TargetTable table, int row) {
    linker.markLinksTo(table, row);
    linker.withdrawMarked();
    index.remove(table, row);
    int link = table.next(row);
    table.remove(row);
    for (; link != NONE; link = refs.table(link).next(refs.row(link))) {
      diagnosis.reportMissing((LinkTable) refs.table(link), refs.row(link));
    }
  }

  /** Moves a target's row to another scene. No field changes. */
  public void moveTarget(TargetTable from, int row, TargetTable to) {
    index.remove(from, row);
    int link = to.next(insert(to, from.object(row), from.id(row)));
    from.remove(row);
    for (; link != NONE; link = refs.table(link).next(refs.row(link))) {
      linker.follow((LinkTable) refs.table(link), refs.row(link), to);
    }
  }

  private int insert(TargetTable table, Object target, LinkId id) {
    int row = table.add(target, id);
    refs.cover(table);
    index.addTarget(table, row);
    return row;
  }

  private void markLinksInto(TargetTable targets) {
    for (int row = 0; row < targets.size(); row++) {
      if (targets.hasObject(row)) {
        linker.markLinksTo(targets, row);
      }
    }
  }
}
