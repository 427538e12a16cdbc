package dev.scenelink.runtime.internal.link;

import static dev.scenelink.runtime.internal.table.LinkTable.LINKED;
import static dev.scenelink.runtime.internal.table.LinkTable.WAITING;
import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the links that hold a part of their target right as parts come and go. */
public final class Parts {
  private final IdIndex index;
  private final Linker linker;

  public Parts(IdIndex index, Linker linker) {
    this.index = index;
    this.linker = linker;
  }

  /** The target through which links have reached a part, or null if none has. */
  public @Nullable Object wholeOf(TargetTable targets, Object part) {
    return targets.hasLinkedParts ? wholeByPart(targets).get(part) : null;
  }

  /** The parts that links hold, and that are neither targets nor holders themselves. */
  public List<Object> linkedPartsAlone(TargetTable targets, LinkTable links) {
    List<Object> alone = new ArrayList<>();
    for (Object part :
        targets.hasLinkedParts ? wholeByPart(targets).keySet() : Collections.emptySet()) {
      if (!targets.knows(part) && !links.knows(part)) {
        alone.add(part);
      }
    }
    return alone;
  }

  /** Chooses again for the links that held parts which have left their targets. */
  public void removed(TargetTable targets, Collection<?> objects) {
    if (!targets.hasLinkedParts) {
      return;
    }
    Set<Object> leaving = Collections.newSetFromMap(new IdentityHashMap<Object, Boolean>());
    leaving.addAll(objects);
    for (Object part : objects) {
      Object whole = wholeByPart(targets).remove(part);
      if (whole != null) {
        reconsider(targets, whole, leaving);
      }
    }
  }

  /** Call this when objects have moved to another scene, and their targets' rows with them. */
  public void moved(TargetTable from, TargetTable to, Collection<?> objects) {
    if (from.hasLinkedParts) {
      to.hasLinkedParts = true;
      for (Object object : objects) {
        Object whole = wholeByPart(from).get(object);
        if (whole != null && to.knows(whole)) {
          wholeByPart(to).put(object, wholeByPart(from).remove(object));
        }
        notePartsOf(to, object, wholeByPart(to));
      }
      removed(from, objects);
    }
  }

  /** Tries the links to a target that lack a part, or have one that is no longer good. */
  public void reconsider(TargetTable targets, Object whole, Set<Object> leaving) {
    for (int targetRow : targets.rowsOf(whole)) {
      for (int link : index.links(targets.id(targetRow))) {
        LinkTable table = index.refs.linkTable(link);
        int row = index.refs.row(link);
        Object part = table.part(row);
        boolean lost = part != null && (leaving.contains(part) || !isPart(targets, whole, part));
        if (table.state(row) == LINKED && !lost && (part == null || !targets.isDisabled(part))) {
          continue;
        }
        boolean stands =
            table.state(row) == WAITING ? linker.stands(table, row) : linker.withdraw(table, row);
        if (!stands || (lost && table.place(row).optional)) {
          linker.discard(table, row);
        } else {
          linker.deliver(table, row, targets, whole, leaving);
        }
      }
    }
  }

  /** From now on it is known which target each linked part belongs to. */
  IdentityHashMap<Object, Object> wholeByPart(TargetTable targets) {
    IdentityHashMap<Object, Object> wholes = targets.wholeByPart;
    if (wholes == null) {
      wholes = new IdentityHashMap<>();
      targets.wholeByPart = wholes;
      for (int row = 0; targets.hasLinkedParts && row < targets.size(); row++) {
        if (targets.hasObject(row)) {
          noteParts(targets, row, wholes);
        }
      }
    }
    return wholes;
  }

  private void notePartsOf(
      TargetTable targets, Object whole, IdentityHashMap<Object, Object> wholes) {
    for (int row : targets.rowsOf(whole)) {
      noteParts(targets, row, wholes);
    }
  }

  private void noteParts(TargetTable targets, int row, IdentityHashMap<Object, Object> wholes) {
    for (int link : index.links(targets.id(row))) {
      Object part = index.refs.linkTable(link).part(index.refs.row(link));
      if (part != null) {
        wholes.put(part, targets.object(row));
      }
    }
  }

  /** A disabled part need not be listed by its engine. */
  private static boolean isPart(TargetTable targets, Object whole, Object part) {
    for (Object each : requireNonNull(targets.owner).engine().partsOf(whole)) {
      if (each == part) {
        return true;
      }
    }
    return targets.isDisabled(part);
  }
}
