package dev.scenelink.runtime;

import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.generated.LinkField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Turns the keys under which links are saved into the places that they name. */
final class Binder {
  /** A list is grown to reach a saved slot, so a damaged index must not be believed. */
  private static final int MAX_SLOTS = 1 << 20;

  private final List<LinkEntry> given;
  private final Batch batch;
  private @Nullable List<LinkEntry> entries;
  private @Nullable Accessors accessors;

  /** With no entries given, they are looked up on first use. */
  Binder(List<LinkEntry> given, Batch batch) {
    this.given = given;
    this.batch = batch;
  }

  /** Scene parsers ask from other threads. */
  synchronized List<LinkEntry> entries() {
    if (entries == null) {
      List<LinkEntry> found = new ArrayList<>(given);
      if (found.isEmpty()) {
        for (LinkEntry entry : ServiceLoader.load(LinkEntry.class)) {
          found.add(entry);
        }
      }
      entries = Collections.unmodifiableList(found);
    }
    return entries;
  }

  HolderClass classOf(Object holder) {
    if (accessors == null) {
      accessors = new Accessors(entries());
    }
    return accessors.of(holder);
  }

  /** Gives every row its place. A table that is registered again still has them. */
  void bindAll(LinkTable table) {
    if (table.boundBy == this) {
      return;
    }
    table.stopSharing();
    boolean rebind = table.boundBy != null;
    Siblings siblings = new Siblings();
    for (int row = 0; row < table.size(); row++) {
      if (table.hasObject(row) && (rebind || !table.wiring(row).isBound())) {
        Place place = bind(table, table.object(row), table.key(row), siblings);
        if (place instanceof FieldPlace || place instanceof HandlePlace) {
          table.wiring(row).bind(place);
        } else {
          table.setPlace(row, place);
        }
      }
    }
    table.boundBy = this;
  }

  /** The lists in which a holder has links, brought up to date so that new slots can join them. */
  Siblings siblingsOf(LinkTable table, Object holder) {
    Siblings siblings = new Siblings();
    for (int row : table.rowsOf(holder)) {
      if (table.place(row) instanceof SlotPlace) {
        SlotList list = ((SlotPlace) table.place(row)).list;
        list.catchUp();
        siblings.of(holder).put(list.field, list);
      }
    }
    return siblings;
  }

  /** The key that a link saved under {@code key} will be saved under next. */
  String currentKey(LinkTable table, Object holder, String key) {
    return bind(table, holder, key, new Siblings()).key();
  }

  /** The caller must {@link Place#retire} a place that it does not give to a row. */
  Place bind(LinkTable table, Object holder, String key, Siblings siblings) {
    HolderClass type = classOf(holder);
    FieldPlace field = type.field(key);
    if (field != null) {
      return field.field.shape() == LinkField.Shape.SINGLE ? field : bindWhole(table, field, key);
    }
    int colon = key.indexOf(':');
    if (colon >= 0) {
      String id = key.substring(0, colon);
      for (ProxyType proxy : type.proxies) {
        if (proxy.id.equals(id)) {
          String route = key.substring(colon + 1);
          return new RoutePlace(proxy, route, table, batch.contexts, type.listens);
        }
      }
      return type.missingProxy(key, id);
    }
    int bracket = key.indexOf('[');
    String name = bracket < 0 ? key : key.substring(0, bracket);
    field = type.field(name);
    return field == null
        ? type.missingField(key, name)
        : bindSlot(holder, field, key, slotIndex(key, bracket), siblings);
  }

  private static Place bindWhole(LinkTable table, FieldPlace field, String key) {
    if (field.hasSlots()) {
      return new MissingPlace(
          key, Cause.WRONG_TYPE, "the field has slots. Name one, as in " + key + "[0].");
    }
    return table.owner != null
        ? new HandlePlace(field, table.owner.engine())
        : new MissingPlace(
            key, Cause.WRONG_TYPE, "an int link needs an engine's adapter to supply handles.");
  }

  private Place bindSlot(
      Object holder, FieldPlace field, String key, int index, Siblings siblings) {
    if (!field.hasSlots()) {
      return new MissingPlace(
          key, Cause.WRONG_TYPE, "the field is no array or list. Name it without a slot.");
    }
    if (index < 0) {
      return new MissingPlace(
          key, Cause.FIELD_MISSING, "a slot is a number from 0 to " + (MAX_SLOTS - 1) + ".");
    }
    SlotList list = siblings.of(holder).get(field);
    if (list == null) {
      list = new SlotList(field, holder, batch);
      siblings.of(holder).put(field, list);
    }
    return list.add(index);
  }

  /** The number between the brackets that end a key, or -1. */
  private static int slotIndex(String key, int bracket) {
    int end = key.length() - 1;
    int index = end > bracket + 1 && key.charAt(end) == ']' ? 0 : -1;
    for (int i = bracket + 1; i < end && index >= 0; i++) {
      int digit = key.charAt(i) - '0';
      index = digit < 0 || digit > 9 || index >= MAX_SLOTS ? -1 : index * 10 + digit;
    }
    return index < MAX_SLOTS ? index : -1;
  }

  /** Lets the slots of one list find each other while they are bound. */
  static final class Siblings {
    private @Nullable IdentityHashMap<Object, Map<FieldPlace, SlotList>> byHolder;

    private Map<FieldPlace, SlotList> of(Object holder) {
      if (byHolder == null) {
        byHolder = new IdentityHashMap<>(4);
      }
      Map<FieldPlace, SlotList> lists = byHolder.get(holder);
      if (lists == null) {
        lists = new HashMap<>(4);
        byHolder.put(holder, lists);
      }
      return lists;
    }
  }
}
