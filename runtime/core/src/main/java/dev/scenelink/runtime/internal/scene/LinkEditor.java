package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.link.Absences;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.PartChoice;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.Collections;
import java.util.List;

/** Makes and ends single links for game code. */
public final class LinkEditor {
  private static final String NOT_LINKED = "Nothing was linked.";

  private final Linker linker;
  private final Absences absences;
  private final RowBinder binder;
  private final HolderRows rows;
  private final TargetIds ids;
  private final Messages messages;

  public LinkEditor(
      Linker linker,
      Absences absences,
      RowBinder binder,
      HolderRows rows,
      TargetIds ids,
      Messages messages) {
    this.linker = linker;
    this.absences = absences;
    this.binder = binder;
    this.rows = rows;
    this.ids = ids;
    this.messages = messages;
  }

  public void link(Object holder, String field, Object target) {
    List<LinkTable> tables = rows.requireTablesOf(holder);
    LinkTable table = rows.tableFor(tables, holder, field);
    TargetTable targets = ids.tableOf(target);
    List<LinkRow> old = rows.rowsOfField(tables, holder, field);
    Place place = bindUsable(table, holder, field);
    PartChoice choice = PartChoice.of(place, targets, target, Collections.emptySet());
    Defect misfit = choice == null ? place.misfit(target) : choice.defect;
    if (misfit != null) {
      throw Messages.refusal(NOT_LINKED, messages.problem(table, holder, field, misfit));
    }
    LoadedScene<?> scene = LoadedScene.of(table);
    if (scene != null && scene.progress == null && !scene.linksInto(LoadedScene.of(targets))) {
      end(old);
      place.set(holder, choice == null ? target : choice.part);
    } else {
      LinkId id = ids.idFor(targets, target);
      end(old);
      linker.addLink(table, holder, place, targets.scene, id);
    }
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
    if (defect == null && place.get(holder) != null) {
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
  void add(LinkTable table, Object holder, Place place, LinkAddress address) {
    int row =
        linker.addLink(table, holder, place, new SceneKey(address.scene(), null), address.id());
    absences.settle(table, row, false);
  }

  void end(List<LinkRow> links) {
    for (LinkRow link : links) {
      linker.endLink(link.table, link.row);
    }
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
