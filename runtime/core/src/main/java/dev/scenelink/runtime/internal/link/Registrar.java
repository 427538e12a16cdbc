package dev.scenelink.runtime.internal.link;

import static dev.scenelink.runtime.internal.table.RowRefs.NONE;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.FrameBudget;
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

  /** The same for a look at one row. */
  private static final long NANOS_PER_ROW = 10;

  private final IdIndex index;
  private final RowRefs refs;
  private final SceneDirectory scenes;
  private final Admission admission;
  private final OwnLinks ownLinks;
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
    this.admission = new Admission(index, scenes, linker, messages);
    this.ownLinks = new OwnLinks(index, scenes, binder, linker, events);
    this.binder = binder;
    this.linker = linker;
    this.absences = absences;
    this.events = events;
  }

  /** Registers tables and makes every link that can be made. If it throws, nothing has changed. */
  public void register(List<TargetTable> locators, List<LinkTable> resolvers, Runnable admitted) {
    checkOpen();
    for (LinkTable table : resolvers) {
      table.checkUnregistered();
      binder.bindAll(table);
      if (!table.inTransit) {
        binder.explainUnreached(table);
      }
    }
    admission.admit(locators);
    admitted.run();
    for (TargetTable table : locators) {
      table.registeredIn = index;
      markLinksInto(table);
    }
    linker.fillMarked();
    for (TargetTable table : locators) {
      absences.settle(scenes.wantersOf(table.scene));
    }
    for (LinkTable table : resolvers) {
      ownLinks.show(table);
      absences.settle(table.wantedScenes());
    }
  }

  /** Does more of the work of registering that nobody can see. Returns true when that is done. */
  public boolean stage(TargetTable locator, LinkTable resolver, FrameBudget budget) {
    checkOpen();
    return admission.stage(locator, budget) && ownLinks.make(resolver, budget);
  }

  /** Makes a resolver's links unseen, as for a visit, whose targets no link may find. */
  public void stageLinks(LinkTable resolver) {
    ownLinks.make(resolver, FrameBudget.UNLIMITED);
  }

  /** Throws if a scene of this name is registered. */
  public void checkFree(TargetTable locator) {
    if (scenes.isLoaded(locator.scene)) {
      throw admission.loadedAlready(locator);
    }
  }

  /** Undoes {@link #stage}. */
  public void abandon(TargetTable locator, LinkTable resolver) {
    if (resolver.isArriving()) {
      ownLinks.undo(resolver);
      admission.hide(resolver);
      resolver.endIndexed = resolver.rowsDone;
      admission.expel(resolver, FrameBudget.UNLIMITED);
    }
    if (locator.hidden && locator.registeredIn == null) {
      admission.expel(locator, FrameBudget.UNLIMITED);
    }
  }

  /** Whether this frame has room to make or clear all links into a scene, and to tell listeners. */
  public boolean hasRoomToSwitch(TargetTable locator, LinkTable resolver, FrameBudget budget) {
    long links = events.mayBeHeard(resolver) ? resolver.size() : 0;
    for (WantedScene wanted : scenes.wantersOf(locator.scene)) {
      links += wanted.table == resolver ? 0 : wanted.links;
    }
    return budget.hasRoomFor(
        links * NANOS_PER_LINK + (locator.size() + resolver.size()) * NANOS_PER_ROW);
  }

  /** Clears the links into a scene for good. It stays registered while its own are cleared. */
  public void startLeaving(TargetTable locator, LinkTable resolver) {
    locator.leaving = true;
    markLinksInto(locator);
    linker.withdrawMarked(resolver);
    ownLinks.hide(resolver);
  }

  /** Clears more of a leaving scene's own links. Returns true once all are cleared. */
  public boolean clearOwnLinks(LinkTable resolver, FrameBudget budget) {
    return ownLinks.clear(resolver, budget);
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
    if (isAnyLinkMadeInto(table)) {
      markLinksInto(table);
      linker.withdrawMarked(null);
    }
    scenes.remove(table);
    leave(table);
  }

  private boolean isAnyLinkMadeInto(TargetTable table) {
    for (WantedScene wanted : scenes.wantersOf(table.scene)) {
      if (wanted.waiting < wanted.links) {
        return true;
      }
    }
    return false;
  }

  public void unregister(LinkTable table) {
    if (table.registeredIn != index) {
      return;
    }
    ownLinks.clearAll(table);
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
    for (LinkTable table : scenes.resolvers()) {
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
    linker.withdrawMarked(null);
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

  /** Has the links to an object wait, or lets them resolve again. Returns whether that is news. */
  public boolean setDisabled(TargetTable table, Object target, boolean disabled) {
    if (!table.setDisabled(target, disabled)) {
      return false;
    }
    for (int row : table.rowsOf(target)) {
      linker.markLinksTo(table, row);
    }
    if (disabled) {
      linker.withdrawMarked(null);
    } else {
      linker.fillMarked();
    }
    return true;
  }

  private int insert(TargetTable table, Object target, LinkId id, boolean alias) {
    int row = table.add(target, id, alias);
    refs.cover(table);
    admission.addTarget(table, row);
    if (table.hidden) {
      table.endIndexed = table.size();
    }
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
