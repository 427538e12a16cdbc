package dev.scenelink.runtime.internal.link;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.SceneEngine;
import dev.scenelink.runtime.generated.LinkField;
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
  private static final int WORTH_GROUPING = 256;

  private final Binder binder;
  private final Events events;

  private final Engines engines;

  public RowBinder(Binder binder, Events events, Engines engines) {
    this.engines = engines;
    this.binder = binder;
    this.events = events;
  }

  public HolderClass classOf(Object holder) {
    return binder.holderClass(holder.getClass());
  }

  /**
   * Gives every row its place, unless it has one. Any thread may do this for a table of its own.
   */
  public void bindAll(LinkTable table) {
    if (table.boundBy == binder) {
      return;
    }
    boolean rebind = table.boundBy != null;
    boolean untouched = true;
    Map<String, Place> routes = new HashMap<>();
    for (int row = 0; row < table.size(); row++) {
      untouched &= table.hasObject(row) && !table.isBound(row);
      if (table.hasObject(row) && (rebind || !table.isBound(row))) {
        table.setPlace(row, bindRow(table, row, routes));
      }
    }
    if (untouched && table.size() >= WORTH_GROUPING) {
      table.groupByField();
    }
    table.finishBinding(binder);
    if (table.hasSlots) {
      checkGrowth(table);
    }
  }

  /** Plain fields and routes have one place for all holders of a class. */
  private Place bindRow(LinkTable table, int row, Map<String, Place> routes) {
    Object holder = table.object(row);
    String key = table.key(row);
    HolderClass type = classOf(holder);
    FieldPlace field = type.field(key);
    if (field != null && field.field.shape() == LinkField.Shape.SINGLE) {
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
        throw new LinkException(
            "Scene "
                + table.scene
                + " was not loaded. Its links name slots such as "
                + SlotPlace.key(list.field, list.reach() - 1)
                + ", which would lengthen its lists by more than "
                + allowed
                + " elements in all. Correct the slots in its file.");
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
    SceneEngine<?> engine = table.owner != null ? table.owner.engine() : engines.engineOf(holder);
    Place place = binder.bind(holder, key, engine, events.reporterFor(table), table.lists);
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
    String reason = owner.whyNoLinks(holder);
    if (reason != null) {
      return reason;
    }
    for (Object part : owner.engine().partsOf(holder)) {
      if (classOf(part).field(SlotRules.nameOf(key)) != null) {
        return "that field belongs to its part "
            + part.getClass().getName()
            + ". Name the part as the holder.";
      }
    }
    return null;
  }

  /**
   * Finds the engine that supplies the handles for a holder of a resolver that was made by hand.
   */
  public interface Engines {
    @Nullable SceneEngine<?> engineOf(Object holder);
  }
}
