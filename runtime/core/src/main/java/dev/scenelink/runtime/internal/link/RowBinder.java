package dev.scenelink.runtime.internal.link;

import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.adapter.Handles;
import dev.scenelink.runtime.internal.place.Binder;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.HolderClass;
import dev.scenelink.runtime.internal.place.MissingPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotList;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.place.SlotRules;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.TableOwner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives the rows of link tables their places. */
public final class RowBinder {
  private final Binder binder;
  private final Events events;

  private final Handles anyHandles;

  RowBinder(Binder binder, Events events, Handles anyHandles) {
    this.anyHandles = anyHandles;
    this.binder = binder;
    this.events = events;
  }

  public HolderClass classOf(Object holder) {
    return binder.holderClass(holder.getClass());
  }

  /** Gives every row of a resolver that was made by hand its place, unless it has one. */
  void bindAll(LinkTable table) {
    if (table.boundBy == binder || table.owner != null) {
      return;
    }
    boolean rebind = table.boundBy != null;
    Map<String, Place> routes = new HashMap<>();
    for (int row = 0; row < table.size(); row++) {
      if (table.hasObject(row) && (rebind || !table.isBound(row))) {
        table.setPlace(
            row,
            bindRow(table, table.object(row), classOf(table.object(row)), table.key(row), routes));
      }
    }
    table.finishBinding(binder);
    if (table.hasSlots) {
      checkGrowth(table);
    }
  }

  /** Plain fields and routes have one place for all holders of a class. */
  public Place bindRow(
      LinkTable table, Object holder, HolderClass type, String key, Map<String, Place> routes) {
    FieldPlace field = type.field(key);
    if (field != null && field.isPlain()) {
      return field;
    }
    Place route = routes.get(key);
    if (route != null && type.hasRoute(route)) {
      return route;
    }
    Place place = bindSaved(table, holder, key);
    if (type.hasRoute(place)) {
      routes.put(key, place);
    }
    return place;
  }

  /** Refuses links that would make far longer lists than a file of their size could describe. */
  public static void checkGrowth(LinkTable table) {
    List<SlotList> lists = new ArrayList<>();
    long reach = 0;
    for (int row = 0; row < table.size(); row++) {
      SlotList list =
          table.hasObject(row) && table.place(row) instanceof SlotPlace
              ? ((SlotPlace) table.place(row)).list
              : null;
      if (list != null && list.get(0).row == row) {
        lists.add(list);
        reach += list.reach();
      }
    }
    long allowed = SlotRules.allowedGrowth(table.size());
    long growth = 0;
    for (SlotList list : reach > allowed ? lists : Collections.<SlotList>emptyList()) {
      growth += list.growth();
      if (growth > allowed) {
        throw table.tooMuchGrowth(SlotPlace.key(list.field, list.reach() - 1));
      }
    }
  }

  /** The key that a link saved under {@code key} will be saved under next. */
  public String currentKey(LinkTable table, Object holder, String key) {
    return bindSaved(table, holder, key).key();
  }

  /** Like {@link #bind}, for a key that was saved when the field may have had another shape. */
  public Place bindSaved(LinkTable table, Object holder, String key) {
    return bind(table, holder, binder.adapt(holder, key));
  }

  /** The place that a key names. Before a slot gets a link, its list must have caught up. */
  public Place bind(LinkTable table, Object holder, String key) {
    Handles handles = table.owner != null ? table.owner.handles() : anyHandles;
    Place place = binder.bind(holder, key, handles, events.reporterFor(table), table.lists);
    if (table.registeredIn != null) {
      return explain(table, holder, place);
    }
    table.hasUnreachedHolders |= isUnreached(place);
    return place;
  }

  /** Asks the engine about the holders that {@link #bindAll} found no link fields in. */
  void explainUnreached(LinkTable table) {
    for (int row = 0; table.hasUnreachedHolders && row < table.size(); row++) {
      if (table.hasObject(row) && isUnreached(table.place(row))) {
        table.setPlace(row, explain(table, table.object(row), table.place(row)));
      }
    }
  }

  private static boolean isUnreached(Place place) {
    return place instanceof MissingPlace
        && ((MissingPlace) place).defect.cause == Cause.NO_ACCESSOR;
  }

  private Place explain(LinkTable table, Object holder, Place place) {
    String reason =
        table.owner != null && isUnreached(place)
            ? whyUnreached(table.owner, holder, place.key())
            : null;
    return reason == null ? place : new MissingPlace(place.key(), Cause.FIELD_MISSING, reason);
  }

  /** A better reason than a mistake in the build for a holder to have no link fields, or null. */
  private @Nullable String whyUnreached(TableOwner owner, Object holder, String key) {

    for (Object part : owner.partsOf(holder)) {
      if (classOf(part).field(SlotRules.nameOf(key)) != null) {
        return "that field belongs to its part "
            + part.getClass().getName()
            + ". Name the part as the holder.";
      }
    }
    return owner.whyNoLinks(holder);
  }
}
