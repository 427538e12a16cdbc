package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.adapter.Landmark;
import dev.scenelink.runtime.internal.link.Absences;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.PartChoice;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.LinkCell;
import dev.scenelink.runtime.internal.place.LinkPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes and ends single links for game code. */
public final class LinkEditor {
  private static final String NOT_LINKED = "Nothing was linked.";

  private final Linker linker;
  private final Absences absences;
  private final RowBinder binder;
  private final HolderRows rows;
  private final TargetIds ids;
  private final Messages messages;

  LinkEditor(Linking linking, HolderRows rows, TargetIds ids) {
    this.linker = linking.linker;
    this.absences = linking.absences;
    this.binder = linking.rowBinder;
    this.rows = rows;
    this.ids = ids;
    this.messages = linking.messages;
  }

  public void link(Object holder, String field, Object target) {
    if (target instanceof Landmark) {
      link(holder, field, ((Landmark) target).address());
      return;
    }
    List<LinkTable> tables = rows.requireTablesOf(holder);
    LinkTable table = rows.tableFor(tables, holder, field);
    TargetTable targets = ids.requireTableOf(target);
    List<LinkRow> old = rows.rowsOfField(tables, holder, field);
    Place place = bindUsable(table, holder, field);
    PartChoice choice = PartChoice.of(place, targets, target);
    Defect misfit = choice == null ? place.misfit(target) : choice.defect;
    if (misfit != null) {
      throw Messages.refusal(NOT_LINKED, messages.problem(table, holder, field, misfit));
    }
    LinkAddress address = ids.addressOf(targets, target, place, table.scene);
    end(old);
    linker.addLink(table, holder, place, targets.scene, address.id());
    endAbandonedBeside(table, place);
  }

  public void link(Object holder, String field, LinkAddress address) {
    List<LinkTable> tables = rows.requireTablesOf(holder);
    LinkTable table = rows.tableFor(tables, holder, field);
    List<LinkRow> old = rows.rowsOfField(tables, holder, field);
    Place place = bindUsable(table, holder, field);
    end(old);
    add(table, holder, place, address);
    endAbandonedBeside(table, place);
  }

  public void unlink(Object holder, String field) {
    List<LinkTable> tables = rows.requireTablesOf(holder);
    LinkTable table = rows.tableFor(tables, holder, field);
    List<LinkRow> old = rows.rowsOfField(tables, holder, field);
    Place place = binder.bind(table, holder, field);
    Defect defect = place.defect(holder);
    end(old);
    if (defect == null && (place.get(holder) != null || place instanceof LinkPlace)) {
      place.set(holder, null);
    } else if (defect != null && old.isEmpty()) {
      FieldPlace whole = binder.classOf(holder).field(field);
      if (whole == null || !whole.hasSlots()) {
        throw Messages.refusal(
            "Nothing was unlinked.", messages.problem(table, holder, field, defect));
      }
    }
    endAbandonedBeside(table, place);
  }

  /** Makes a link to an address in a place that has none. */
  public void add(LinkTable table, Object holder, Place place, LinkAddress address) {
    int row =
        linker.addLink(table, holder, place, new SceneKey(address.scene(), null), address.id());
    absences.settle(table, row, false);
  }

  public void end(List<LinkRow> links) {
    for (LinkRow link : links) {
      linker.endLink(link.table, link.row);
    }
  }

  /** See {@link LinkCell.Host#lead}. */
  public boolean lead(
      @Nullable Node holder, String key, @Nullable Object target, @Nullable LinkAddress address) {
    if (holder == null || holder.scene.isOver()) {
      return false;
    } else if (!holder.scene.isIndexed) {
      for (int row : holder.scene.links.rowsOf(holder.object)) {
        if (holder.scene.links.key(row).equals(key)) {
          holder.scene.links.remove(row);
        }
      }
      holder.scene.withPresetLinks.add(holder);
      return false;
    } else if (address != null) {
      link(holder.object, key, address);
    } else if (target instanceof Landmark || (target != null && ids.tableOf(target) != null)) {
      link(holder.object, key, target);
    } else {
      unlink(holder.object, key);
      return false;
    }
    return true;
  }

  private Place bindUsable(LinkTable table, Object holder, String field) {
    Place place = binder.bind(table, holder, field);
    Defect defect = place.defect(holder);
    if (defect != null) {
      throw Messages.refusal(NOT_LINKED, messages.problem(table, holder, field, defect));
    }
    return place;
  }

  /** A list that the game keeps editing must not pile up the links of what it has removed. */
  private void endAbandonedBeside(LinkTable table, Place place) {
    if (place instanceof SlotPlace) {
      for (SlotPlace slot : ((SlotPlace) place).list.takeAbandoned()) {
        linker.endLink(table, slot.row);
      }
    }
  }
}
