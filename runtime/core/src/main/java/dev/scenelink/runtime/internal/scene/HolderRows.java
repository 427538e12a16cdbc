package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.model.SceneList;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.HolderClass;
import dev.scenelink.runtime.internal.place.LinkPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotList;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.place.SlotRules;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds a holder's links: those in its scene's table, and those in resolvers made by hand. */
public final class HolderRows {
  private final SceneDirectory directory;
  private final SceneList scenes;
  private final RowBinder binder;

  HolderRows(Linking linking, SceneList scenes) {
    this.directory = linking.directory;
    this.scenes = scenes;
    this.binder = linking.rowBinder;
  }

  /** The tables that may have rows of a holder, its scene's first. */
  public List<LinkTable> tablesOf(Object holder) {
    Node node = scenes.inPlay(holder);
    return node == null ? directory.handMadeResolvers.of(holder) : tablesOf(node.scene, holder);
  }

  public List<LinkTable> tablesOf(LoadedScene scene, Object holder) {
    if (directory.handMadeResolvers.isEmpty()) {
      return Collections.singletonList(scene.links);
    }
    List<LinkTable> tables = new ArrayList<>(directory.handMadeResolvers.of(holder));
    tables.add(0, scene.links);
    return Collections.unmodifiableList(tables);
  }

  /** Like {@link #tablesOf(Object)}, but throws unless there is one. */
  List<LinkTable> requireTablesOf(Object holder) {
    List<LinkTable> tables = tablesOf(holder);
    return tables.isEmpty() ? tablesOf(scenes.require(holder).scene, holder) : tables;
  }

  /** The link in a field or slot, or those in all of a list's slots. */
  public List<LinkRow> rowsOfField(List<LinkTable> tables, Object holder, String field) {
    List<LinkRow> rows = new ArrayList<>(1);
    HolderClass type = binder.classOf(holder);
    FieldPlace whole = type.field(field);
    int slot = whole != null ? -1 : SlotRules.slotOf(field);
    FieldPlace slotted = slot < 0 ? whole : type.field(SlotRules.nameOf(field));
    String key = whole != null ? whole.key() : binder.bind(tables.get(0), holder, field).key();
    for (LinkTable table : tables) {
      for (int row : table.findableRowsOf(holder)) {
        Place place = table.place(row);
        boolean inList =
            whole != null && place instanceof LinkPlace && ((LinkPlace) place).field == whole;
        if (inList || place.key().equals(key)) {
          rows.add(new LinkRow(table, row));
        }
      }
      for (SlotList list = table.lists.first(holder); list != null; list = list.next) {
        if (list.field == slotted) {
          addSlots(table, list, slot, rows);
        }
      }
    }
    return rows;
  }

  /** The table for a new link: the one that has other slots of its list, or else the first. */
  LinkTable tableFor(List<LinkTable> tables, Object holder, String key) {
    FieldPlace field =
        tables.size() == 1 ? null : binder.classOf(holder).field(SlotRules.nameOf(key));
    for (LinkTable table : tables) {
      if (field != null && table.lists.get(holder, field) != null) {
        return table;
      }
    }
    return tables.get(0);
  }

  private static void addSlots(LinkTable table, SlotList list, int onlySlot, List<LinkRow> rows) {
    if (onlySlot >= 0) {
      SlotPlace slot = list.find(onlySlot);
      if (slot != null) {
        rows.add(new LinkRow(table, slot.row));
      }
      return;
    }
    list.catchUp();
    for (int i = 0; i < list.size(); i++) {
      rows.add(new LinkRow(table, list.get(i).row));
    }
  }
}
