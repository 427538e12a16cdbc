package dev.scenelink.runtime;

import static dev.scenelink.runtime.Handles.NONE;
import static dev.scenelink.runtime.LinkTable.WAITING;

import dev.scenelink.runtime.generated.LinkEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pairs links with targets as rows come and go. Callers are inside a step of the {@link Batch}. */
final class Linker {
  final Batch batch = new Batch();
  final SceneDirectory scenes = new SceneDirectory();
  final Binder binder;
  final FieldWriter fields = new FieldWriter(batch.events);
  final Diagnosis diagnosis = new Diagnosis(this);

  /** The engines that have scenes loaded. */
  final List<World<?>> worlds = new ArrayList<>();

  volatile boolean closed;

  private final IdIndex index = new IdIndex();
  private final Handles handles = index.handles;
  private final Worklist due = new Worklist(index);

  Linker(List<LinkEntry> entries) {
    binder = new Binder(entries, batch);
  }

  /** Registers tables and makes every link that can be made. If it throws, nothing has changed. */
  void register(List<TargetTable> locators, List<LinkTable> resolvers) {
    if (closed) {
      throw new LinkException("This manager is closed. Use a new CrossSceneReferenceManager.");
    }
    for (LinkTable table : resolvers) {
      checkUnregistered(table);
      binder.bindAll(table);
    }
    new Admission(index, scenes).admit(locators);
    for (TargetTable table : locators) {
      table.linker = this;
      listLinksOf(table);
    }
    fillListed();
    for (TargetTable table : locators) {
      diagnosis.reportMissing(scenes.needsOf(table.scene));
    }
    for (LinkTable table : resolvers) {
      table.linker = this;
      table.trim();
      handles.cover(table);
      scenes.add(table);
      for (int row = 0; row < table.size(); row++) {
        index.lookahead.beforeAdding(table, row);
        if (table.hasObject(row)) {
          enter(table, row);
        }
      }
      diagnosis.reportMissing(table.needs());
    }
  }

  static void checkUnregistered(Table table) {
    if (table.linker != null) {
      throw new LinkException(
          (table instanceof LinkTable ? "The resolver" : "The locator")
              + " of scene "
              + table.scene
              + " is registered. Unregister it first.");
    }
  }

  void unregister(TargetTable table) {
    if (table.linker != this) {
      return;
    }
    listLinksOf(table);
    withdrawListed();
    for (int row = 0; row < table.size(); row++) {
      index.lookahead.beforeRemoving(table, row);
      if (table.hasObject(row)) {
        index.remove(table, row);
      }
    }
    scenes.remove(table);
    handles.release(table);
    table.linker = null;
  }

  void unregister(LinkTable table) {
    if (table.linker != this) {
      return;
    }
    for (int row = 0; row < table.size(); row++) {
      index.lookahead.beforeRemoving(table, row);
      if (table.hasObject(row)) {
        Object target = targetOf(table, row);
        if (target == null || fields.withdraw(table, row, target)) {
          index.remove(table, row);
        } else {
          discard(table, row);
        }
      }
    }
    if (batch.events.hasHolderListeners()) {
      for (Object holder : table.holders()) {
        batch.events.forget(holder);
      }
    }
    scenes.remove(table);
    handles.release(table);
    table.linker = null;
  }

  void close() {
    closed = true;
    for (World<?> world : new ArrayList<>(worlds)) {
      world.unloadAll();
    }
    for (LinkTable table : new ArrayList<>(scenes.resolvers())) {
      unregister(table);
    }
    for (TargetTable table : new ArrayList<>(scenes.locators())) {
      unregister(table);
    }
    batch.group(batch.events::clear);
  }

  /** The object that has a link's ID, whether or not it is in the link's place. */
  @Nullable Object targetOf(LinkTable table, int row) {
    if (table.state(row) == WAITING) {
      return null;
    }
    int target = index.targetOf(table, row);
    return handles.table(target).object(handles.row(target));
  }

  boolean isTaken(LinkId id) {
    return index.target(id.high, id.low) != NONE;
  }

  /** Whether game code has left a link alone. */
  boolean stands(LinkTable table, int row) {
    return fields.stands(table, row, targetOf(table, row));
  }

  /** Gives an ID to an object of a registered scene. */
  void addTarget(TargetTable table, Object target, LinkId id) {
    int rival = index.target(id.high, id.low);
    if (rival != NONE) {
      throw Admission.duplicate(handles.table(rival), handles.row(rival), table, target);
    }
    listLinksOf(table, insert(table, target, id));
    fillListed();
  }

  /** Takes a target away. Its links wait, and are reported since its scene is still there. */
  void removeTarget(TargetTable table, int row) {
    listLinksOf(table, row);
    withdrawListed();
    index.remove(table, row);
    int link = table.next(row);
    table.remove(row);
    for (; link != NONE; link = handles.table(link).next(handles.row(link))) {
      diagnosis.reportMissing((LinkTable) handles.table(link), handles.row(link));
    }
  }

  /** Moves a target's row to another scene. No field changes. */
  void moveTarget(TargetTable from, int row, TargetTable to) {
    index.remove(from, row);
    int link = to.next(insert(to, from.object(row), from.id(row)));
    from.remove(row);
    for (; link != NONE; link = handles.table(link).next(handles.row(link))) {
      follow((LinkTable) handles.table(link), handles.row(link), to);
    }
  }

  /** Adds a link to a registered scene. The place gets the target, or is emptied. */
  void addLink(LinkTable table, Object holder, Place place, SceneKey targetScene, LinkId id) {
    enter(table, insert(table, holder, place, targetScene, id));
  }

  /** Adds a link whose place is as it should be in this state, and returns its row. */
  int adoptLink(
      LinkTable table, Object holder, Place place, SceneKey targetScene, LinkId id, byte state) {
    int row = insert(table, holder, place, targetScene, id);
    index.addLink(table, row);
    table.setState(row, state);
    return row;
  }

  /** Ends a link, and empties its place unless game code has put something else there. */
  void endLink(LinkTable table, int row) {
    Object target = targetOf(table, row);
    if (target != null) {
      fields.withdraw(table, row, target);
    }
    discard(table, row);
  }

  /** Frees a link's row without a look at its place. */
  void discard(LinkTable table, int row) {
    Need need = table.need(row);
    index.remove(table, row);
    table.remove(row);
    scenes.prune(need);
  }

  private int insert(TargetTable table, Object target, LinkId id) {
    int row = table.add(target, id);
    handles.cover(table);
    index.addTarget(table, row);
    return row;
  }

  private int insert(LinkTable table, Object holder, Place place, SceneKey scene, LinkId id) {
    int row = table.add(holder, place, scenes.needFor(table, scene), id);
    handles.cover(table);
    return row;
  }

  private void enter(LinkTable table, int row) {
    int target = index.addLink(table, row);
    if (target == NONE) {
      fields.startWaiting(table, row);
    } else {
      Table targets = handles.table(target);
      follow(table, row, targets);
      fields.fill(table, row, targets.object(handles.row(target)));
    }
  }

  private void listLinksOf(TargetTable targets) {
    for (int row = 0; row < targets.size(); row++) {
      if (targets.hasObject(row)) {
        listLinksOf(targets, row);
      }
    }
  }

  private void listLinksOf(TargetTable targets, int row) {
    for (int link = targets.next(row);
        link != NONE;
        link = handles.table(link).next(handles.row(link))) {
      due.add(link);
    }
  }

  private void fillListed() {
    for (int link = due.take(); link != NONE; link = due.take()) {
      LinkTable table = (LinkTable) handles.table(link);
      int row = handles.row(link);
      int handle = index.targetOf(table, row);
      Table targets = handles.table(handle);
      Object target = targets.object(handles.row(handle));
      if (fields.stands(table, row, target)) {
        follow(table, row, targets);
        fields.fill(table, row, target);
      } else {
        discard(table, row);
      }
    }
  }

  private void withdrawListed() {
    for (int link = due.take(); link != NONE; link = due.take()) {
      LinkTable table = (LinkTable) handles.table(link);
      int row = handles.row(link);
      int target = index.targetOf(table, row);
      if (!fields.withdraw(table, row, handles.table(target).object(handles.row(target)))) {
        discard(table, row);
      }
    }
  }

  /** The ID alone finds a target. The scene that a link names is kept true for streaming. */
  private void follow(LinkTable table, int row, Table targets) {
    Need need = table.need(row);
    if (need.targets != targets) {
      table.setNeed(row, scenes.needFor(table, targets.scene));
      scenes.prune(need);
    }
  }
}
