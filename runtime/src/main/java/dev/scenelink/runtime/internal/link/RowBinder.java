package dev.scenelink.runtime.internal.link;

import dev.scenelink.runtime.SceneEngine;
import dev.scenelink.runtime.internal.place.Binder;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.HandlePlace;
import dev.scenelink.runtime.internal.place.HolderClass;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotList;
import dev.scenelink.runtime.internal.place.SlotLists;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.table.LinkTable;

/** Gives the rows of link tables their places. */
public final class RowBinder {
  private final Binder binder;
  private final Events events;

  public RowBinder(Binder binder, Events events) {
    this.binder = binder;
    this.events = events;
  }

  public HolderClass classOf(Object holder) {
    return binder.classOf(holder);
  }

  /** Gives every row its place. A table that is registered again still has them. */
  void bindAll(LinkTable table) {
    if (table.boundBy == binder) {
      return;
    }
    table.stopSharing();
    boolean rebind = table.boundBy != null;
    SlotLists lists = new SlotLists();
    for (int row = 0; row < table.size(); row++) {
      if (table.hasObject(row) && (rebind || !table.kind(row).isBound())) {
        Place place = bind(table, table.object(row), table.key(row), lists);
        if (place instanceof FieldPlace || place instanceof HandlePlace) {
          table.kind(row).bind(place);
        } else {
          table.setPlace(row, place);
        }
      }
    }
    table.boundBy = binder;
  }

  /** The lists in which a holder has links, brought up to date so that new slots can join them. */
  public SlotLists listsOf(LinkTable table, Object holder) {
    SlotLists lists = new SlotLists();
    for (int row : table.rowsOf(holder)) {
      if (table.place(row) instanceof SlotPlace) {
        SlotList list = ((SlotPlace) table.place(row)).list;
        list.catchUp();
        lists.add(list);
      }
    }
    return lists;
  }

  /** The key that a link saved under {@code key} will be saved under next. */
  public String currentKey(LinkTable table, Object holder, String key) {
    return bind(table, holder, key, new SlotLists()).key();
  }

  /** The caller must {@link Place#retire} a place that it does not give to a row. */
  public Place bind(LinkTable table, Object holder, String key, SlotLists lists) {
    SceneEngine<?> engine = table.owner == null ? null : table.owner.engine();
    return binder.bind(holder, key, engine, events.reporterFor(table), lists);
  }
}
