package dev.scenelink.runtime.internal.link;

import static dev.scenelink.runtime.internal.table.RowRefs.NONE;

import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.RowRefs;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.Table;
import dev.scenelink.runtime.internal.table.TargetTable;
import dev.scenelink.runtime.internal.table.WantedScene;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** Registers and unregisters tables and single targets, and has their links made or cleared. */
public final class Registrar {
  /** A cautious guess at the time that it takes to fill or empty one field. */
  private static final long NANOS_PER_LINK = 100;

  private final IdIndex index;
  private final RowRefs refs;
  private final SceneDirectory scenes;
  private final Admission admission;
  private final RowBinder binder;
  private final Linker linker;
  private final Absences absences;
  private final Events events;
  private final Queue<Table> unswept = new ArrayDeque<>();
  private volatile boolean sweepsLater;
  private volatile boolean closed;

  public Registrar(
      IdIndex index,
      SceneDirectory scenes,
      RowBinder binder,
      Linker linker,
      Absences absences,
      Events events,
      Messages messages) {
    this.index = index;
    this.refs = index.refs;
    this.scenes = scenes;
    this.admission = new Admission(index, scenes, messages);
    this.binder = binder;
    this.linker = linker;
    this.absences = absences;
    this.events = events;
  }

  /** Registers tables and makes every link that can be made. If it throws, nothing has changed. */
  public void register(List<TargetTable> locators, List<LinkTable> resolvers) {
    checkOpen();
    for (LinkTable table : resolvers) {
      table.checkUnregistered();
      binder.bindAll(table);
      binder.explainUnreached(table);
    }
    admission.admit(locators);
    for (TargetTable table : locators) {
      table.registeredIn = index;
      markLinksInto(table);
    }
    linker.fillMarked();
    for (TargetTable table : locators) {
      absences.settle(scenes.wantersOf(table.scene));
    }
    for (LinkTable table : resolvers) {
      enter(table);
    }
  }

  private void enter(LinkTable table) {
    boolean staged = table.hidden;
    table.hidden = false;
    table.registeredIn = index;
    table.trim();
    refs.cover(table);
    scenes.add(table);
    for (int row = 0; row < table.size(); row++) {
      if (!staged) {
        index.lookahead.beforeAdding(table, row);
      }
      if (table.hasObject(row)) {
        linker.enter(table, row, staged);
      }
    }
    absences.settle(table.wantedScenes());
  }

  /**
   * Does more of the work of registering that nobody can see. Returns true when that is done, and
   * this frame has room for {@link #register}.
   */
  public boolean stage(TargetTable locator, LinkTable resolver, FrameBudget budget) {
    checkOpen();
    return admission.stage(locator, budget)
        && admission.stage(resolver, budget)
        && hasRoomToSwitch(locator, resolver, budget);
  }

  /** Undoes {@link #stage}. */
  public void abandon(Table table) {
    if (table.hidden && table.registeredIn == null) {
      admission.expel(table, FrameBudget.UNLIMITED);
    }
  }

  /** Whether this frame has room to make or clear all links to and from a scene. */
  public boolean hasRoomToSwitch(TargetTable locator, LinkTable resolver, FrameBudget budget) {
    long links = resolver.size();
    for (WantedScene wanted : scenes.wantersOf(locator.scene)) {
      links += wanted.links;
    }
    return budget.hasRoomFor(links * NANOS_PER_LINK);
  }

  /** Has unregistering leave the rows of engines' scenes in the index, for {@link #sweep}. */
  public void setSweepsLater(boolean later) {
    sweepsLater = later;
  }

  /** Takes more of those rows out of the index. Returns true if none is left. */
  public boolean sweep(FrameBudget budget) {
    while (!unswept.isEmpty() && admission.expel(unswept.element(), budget)) {
      unswept.remove();
    }
    return unswept.isEmpty();
  }

  public boolean isSwept() {
    return unswept.isEmpty();
  }

  /** Throws what {@link #register} would throw for a locator once {@code old} was unregistered. */
  public void checkReplacement(TargetTable old, TargetTable locator) {
    admission.checkReplacement(old, locator);
  }

  public void unregister(TargetTable table) {
    if (table.registeredIn != index) {
      return;
    }
    markLinksInto(table);
    linker.withdrawMarked();
    scenes.remove(table);
    leave(table);
  }

  public void unregister(LinkTable table) {
    if (table.registeredIn != index) {
      return;
    }
    for (int row = 0; row < table.size(); row++) {
      if (table.hasObject(row) && !linker.withdraw(table, row)) {
        linker.discard(table, row);
      }
    }
    if (events.hasHolderListeners()) {
      for (Object holder : table.objects()) {
        events.forget(holder);
      }
    }
    scenes.remove(table);
    leave(table);
  }

  private void leave(Table table) {
    table.registeredIn = null;
    admission.hide(table);
    if (sweepsLater && table.owner != null) {
      unswept.add(table);
    } else {
      admission.expel(table, FrameBudget.UNLIMITED);
    }
  }

  public void unregisterAll() {
    for (LinkTable table : new ArrayList<>(scenes.resolvers())) {
      unregister(table);
    }
    for (TargetTable table : new ArrayList<>(scenes.locators())) {
      unregister(table);
    }
    sweep(FrameBudget.UNLIMITED);
  }

  /** A closed manager refuses all registering. */
  public void setClosed(boolean closed) {
    this.closed = closed;
  }

  public void checkOpen() {
    if (closed) {
      throw new LinkException("This manager is closed. Use a new CrossSceneReferenceManager.");
    }
  }

  public boolean isClosed() {
    return closed;
  }

  public boolean isTaken(LinkId id) {
    return index.target(id) != NONE;
  }

  /** Gives an ID to an object of a registered scene, and returns its row. */
  public int addTarget(TargetTable table, Object target, LinkId id, boolean alias) {
    int rival = index.target(id);
    if (rival != NONE) {
      throw admission.duplicate(refs.table(rival), refs.row(rival), table, target);
    }
    int row = insert(table, target, id, alias);
    // A question from a setter can give an ID, and must not take over the links that are marked.
    if (table.next(row) != NONE) {
      linker.markLinksTo(table, row);
      linker.fillMarked();
    }
    return row;
  }

  /** Takes a target away. Its links wait, and are reported unless another is to get its ID. */
  public void removeTarget(TargetTable table, int row, boolean replaced) {
    LinkId id = table.id(row);
    linker.markLinksTo(table, row);
    linker.withdrawMarked();
    index.remove(table, row);
    table.remove(row);
    if (!replaced) {
      for (int link : index.links(id)) {
        absences.settle(refs.linkTable(link), refs.row(link), true);
      }
    }
  }

  /**
   * Moves a target's row to another scene, where it has a free {@code id} or the same as before.
   * Returns its row there.
   */
  public int moveTarget(TargetTable from, int row, TargetTable to, LinkId id) {
    int[] links = index.links(from.id(row));
    for (int link : links) {
      index.remove(refs.table(link), refs.row(link));
    }
    index.remove(from, row);
    Object target = from.object(row);
    boolean alias = from.isAlias(row);
    from.remove(row);
    int moved = addTarget(to, target, id, alias);
    for (int link : links) {
      linker.readdress(refs.linkTable(link), refs.row(link), to.scene.address(id));
      index.addLink(refs.linkTable(link), refs.row(link));
    }
    return moved;
  }

  /** Clears the links to an object that has just been marked as disabled. */
  public void withdrawLinksTo(TargetTable table, Object target) {
    for (int row : table.rowsOf(target)) {
      linker.markLinksTo(table, row);
    }
    linker.withdrawMarked();
  }

  /** Makes the waiting links to an object that is no longer disabled. */
  public void fillLinksTo(TargetTable table, Object target) {
    for (int row : table.rowsOf(target)) {
      linker.markLinksTo(table, row);
    }
    linker.fillMarked();
  }

  private int insert(TargetTable table, Object target, LinkId id, boolean alias) {
    int row = table.add(target, id, alias);
    refs.cover(table);
    admission.addTarget(table, row);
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
