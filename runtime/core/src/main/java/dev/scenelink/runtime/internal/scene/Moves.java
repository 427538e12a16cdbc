package dev.scenelink.runtime.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.place.LinkPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.progress.Entry;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.RowRefs;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes the rows of members to the scene that they have moved to. A move changes no ID. */
final class Moves {
  private final Linking linking;
  private final TargetIds ids;
  private final ProgressKeeper progress;

  Moves(Linking linking, TargetIds ids, ProgressKeeper progress) {
    this.linking = linking;
    this.ids = ids;
    this.progress = progress;
  }

  void move(List<Node> nodes, LoadedScene from, LoadedScene to) {
    if (from.host.hasFiles && !from.isVisit) {
      from.gaveObjectsTo.add(to.key);
      to.hasUnsavedObjects = true;
    }
    Entry entry = nodes.get(0).entry;
    List<LinkId> otherIds = new ArrayList<>();
    for (Node node : nodes) {
      if (from.targets.setDisabled(node.object, false)) {
        to.targets.setDisabled(node.object, true);
      }
    }
    // All are marked by now, since a link to the whole may choose a part.
    for (Node node : nodes) {
      // Links of scenes that are away may lead to any ID that it has by its origin.
      LinkId lasting = entry == null || entry.at == null ? null : from.ids.liveIdOf(node);
      if (lasting != null && !from.targets.knows(node.object) && ids.isFree(from, lasting)) {
        ids.give(from, node.object, lasting, false, true);
      }
      for (int row : from.targets.rowsOf(node.object)) {
        otherIds.add(from.targets.id(row));
        moveTarget(from, row, to);
      }
    }
    if (entry != null && entry.at != null && !entry.dead) {
      otherIds.remove(entry.id);
      progress.noteOtherIds(entry, otherIds);
    }
    for (Node node : nodes) {
      moveLinks(from.links, to.links, node.object);
      for (int row : to.links.rowsOf(node.object)) {
        arrive(to.links, row, from.isVisit);
      }
    }
  }

  private void moveTarget(LoadedScene from, int row, LoadedScene to) {
    TargetTable targets = from.targets;
    LinkId id = targets.id(row);
    boolean spare = targets.spare.get(row) && linking.index.links(id).length == 0;
    boolean promised = targets.promised.get(row);
    boolean stored = from.host.hasFiles && !targets.unsaved.get(row);
    if (from.isVisit) {
      Object object = targets.object(row);
      boolean alias = targets.isAlias(row);
      targets.remove(row);
      ids.give(to, object, id, alias, spare);
      return;
    }
    from.lostId |= stored;
    targets.notes.moved(
        id, to.targets.notes, id, stored || promised || (from.host.derivesIds && !spare));
    int moved = linking.registrar.moveTarget(targets, row, to.targets, id);
    to.targets.unsaved.set(moved, to.host.hasFiles);
    to.targets.spare.set(moved, spare);
    to.targets.promised.set(moved, promised);
  }

  void moveLinks(LinkTable from, LinkTable to, Object holder) {
    int[] moving = from.rowsOf(holder);
    Place[] places = new Place[moving.length];
    for (int i = 0; i < moving.length; i++) {
      Place place = from.place(moving[i]);
      boolean follows = place instanceof SlotPlace || place instanceof LinkPlace;
      places[i] = follows ? place : linking.rowBinder.bind(to, holder, place.key());
    }
    linking.linker.transfer(from, moving, to, places);
    for (Map.Entry<String, @Nullable LinkAddress> ended : from.ended.of(holder).entrySet()) {
      to.ended.add(holder, ended.getKey(), ended.getValue());
    }
    from.ended.forget(holder);
  }

  /** A link within a scene may now lead out of it, and one that a visit had was never announced. */
  private void arrive(LinkTable table, int row, boolean fromVisit) {
    int target = linking.index.targetOf(table, row);
    TargetTable targets = target == RowRefs.NONE ? null : linking.index.refs.targetTable(target);
    if (targets != null && targets.owner != table.owner) {
      targets.spare.clear(linking.index.refs.row(target));
    }
    if (fromVisit && table.state(row) == LinkTable.LINKED) {
      linking.events.add(table, row, table.place(row), requireNonNull(table.value(row)), true);
    } else if (fromVisit) {
      linking.absences.settle(table, row, false);
    }
  }
}
