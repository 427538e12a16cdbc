package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotList;
import dev.scenelink.runtime.internal.place.SlotLists;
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
  private final SceneSearch search;
  private final RowBinder binder;

  public HolderRows(SceneDirectory directory, SceneSearch search, RowBinder binder) {
    this.directory = directory;
    this.search = search;
    this.binder = binder;
  }

  /** The tables that may have rows of a holder, its scene's first. It lists no scene's objects. */
  List<LinkTable> tablesOf(Object holder) {
    LoadedScene<?> scene = search.knownSceneOf(holder);
    return scene == null ? directory.handMadeResolvers.of(holder) : tablesOf(scene, holder);
  }

  public List<LinkTable> tablesOf(LoadedScene<?> scene, Object holder) {
    if (directory.handMadeResolvers.isEmpty()) {
      return Collections.singletonList(scene.links);
    }
    List<LinkTable> tables = new ArrayList<>(directory.handMadeResolvers.of(holder));
    tables.add(0, scene.links);
    return tables;
  }

  /** Like {@link #tablesOf(Object)}, but throws unless there is one. */
  List<LinkTable> requireTablesOf(Object holder) {
    List<LinkTable> tables = tablesOf(holder);
    return tables.isEmpty() ? tablesOf(search.require(holder), holder) : tables;
  }

  /** The link in a field, or those in all its slots. */
  List<LinkRow> rowsOfField(List<LinkTable> tables, Object holder, String field) {
    List<LinkRow> rows = new ArrayList<>(1);
    FieldPlace whole = binder.classOf(holder).field(field);
    String key = whole != null ? whole.key() : binder.currentKey(tables.get(0), holder, field);
    String name = SlotRules.nameOf(key);
    for (LinkTable table : tables) {
      for (int row : table.rowsOf(holder)) {
        Place place = table.place(row);
        SlotList list = place instanceof SlotPlace ? ((SlotPlace) place).list : null;
        if (list != null && list.field.key().equals(name)) {
          list.catchUp();
        }
        if ((list != null && list.field == whole) || place.key().equals(key)) {
          rows.add(new LinkRow(table, row));
        }
      }
    }
    return rows;
  }

  /** The lists in which a holder has links, brought up to date so that new slots can join them. */
  SlotLists listsOf(List<LinkTable> tables, Object holder) {
    SlotLists lists = new SlotLists();
    for (LinkTable table : tables) {
      RowBinder.addLists(table, holder, lists);
    }
    return lists;
  }
}
