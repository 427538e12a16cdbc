package dev.scenelink.runtime.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.table.LinkTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Brings the links up to date with what game code has assigned to fields. */
public final class Recorder {
  private static final int OBJECTS_A_SLICE = 64;

  /** A cautious guess at the time that an engine takes to list one object. */
  private static final long NANOS_PER_OBJECT = 40;

  private final Linker linker;
  private final RowBinder binder;
  private final HolderRows rows;
  private final HolderValues holderValues;
  private final SceneSearch search;
  private final TargetIds ids;
  private final Events events;
  private final Messages messages;

  public Recorder(
      Linker linker,
      RowBinder binder,
      HolderRows rows,
      HolderValues holderValues,
      SceneSearch search,
      TargetIds ids,
      Events events,
      Messages messages) {
    this.messages = messages;
    this.linker = linker;
    this.binder = binder;
    this.rows = rows;
    this.holderValues = holderValues;
    this.search = search;
    this.ids = ids;
    this.events = events;
  }

  /** Records every link of a holder whose scene is about to be saved. What goes wrong is thrown. */
  public void recordForSave(LoadedScene<?> scene, Object holder, SaveChecks checks) {
    record(rows.tablesOf(scene, holder), holder, search::sceneOf, checks);
  }

  /** The scene if a value is in it, and otherwise null. */
  @Nullable LoadedScene<?> ifIn(LoadedScene<?> scene, Object value) {
    return search.sceneOf(value) == scene ? scene : null;
  }

  /** Makes links of those of a holder's values that have a home. What goes wrong is reported. */
  void adopt(LoadedScene<?> scene, Object holder, Homes homes) {
    adopt(rows.tablesOf(scene, holder), holder, homes);
  }

  private void adopt(List<LinkTable> tables, Object holder, Homes homes) {
    try {
      record(tables, holder, homes, null);
    } catch (Throwable e) {
      events.report(
          tables.get(0), holder, "", Defect.thrown(Cause.ACCESSOR_FAILED, "reading its links", e));
    }
  }

  /**
   * Makes links of the objects of a scene that the holders of a hand-made resolver were assigned.
   */
  void adoptThoseInto(LoadedScene<?> home, LinkTable handMade) {
    for (Object holder : handMade.objects()) {
      if (search.quickSceneOf(holder) == null && holdsObjectOf(home, handMade, holder)) {
        adopt(rows.tablesOf(holder), holder, value -> ifIn(home, value));
      }
    }
  }

  private boolean holdsObjectOf(LoadedScene<?> home, LinkTable table, Object holder) {
    for (Object value : holderValues.read(table, holder, false).values()) {
      if (search.sceneOf(value) == home) {
        return true;
      }
    }
    return false;
  }

  /**
   * Reads more of the objects of a scene whose links have been cleared, so that any value in a link
   * field is an assignment to record. Returns true once all are read.
   */
  boolean adoptLeftovers(LoadedScene<?> scene, FrameBudget budget) {
    if (scene.leftovers == null) {
      if (!budget.hasRoomFor(scene.targets.size() * NANOS_PER_OBJECT)) {
        return false;
      }
      scene.leftovers = new ArrayList<>(scene.objects());
      scene.leftoversUnread = scene.leftovers.size();
    }
    while (scene.leftoversUnread > 0) {
      if (budget.isSpent()) {
        return false;
      }
      int from = Math.max(0, scene.leftoversUnread - OBJECTS_A_SLICE);
      List<?> slice = scene.leftovers.subList(from, scene.leftoversUnread);
      for (Object holder :
          holderValues.count(scene.links, slice) == 0 ? Collections.emptyList() : slice) {
        if (search.sceneOf(holder) == scene) {
          adopt(scene, holder, value -> homeOrWarn(scene, holder, value));
        }
      }
      scene.leftoversUnread = from;
    }
    return true;
  }

  /** Records all that game code has assigned in a scene. It is quick where that is nothing. */
  void adoptAll(LoadedScene<?> scene) {
    LinkTable table = scene.links;
    int linked = 0;
    for (int row = 0; row < table.size(); row++) {
      if (table.hasObject(row) && !linker.stands(table, row)) {
        linker.endLink(table, row);
      } else if (table.hasObject(row) && table.state(row) == LinkTable.LINKED) {
        linked++;
      }
    }
    List<?> objects = scene.objects();
    if (holderValues.count(table, objects) != linked) {
      for (Object holder : objects) {
        adopt(scene, holder, value -> homeOrWarn(scene, holder, value));
      }
    }
  }

  private @Nullable LoadedScene<?> homeOrWarn(LoadedScene<?> scene, Object holder, Object value) {
    LoadedScene<?> home = search.sceneOf(value);
    if (home == null
        && scene.progress != null
        && (scene.engine().linksWithinScenes() || search.unloadedSceneOf(value) != null)
        && !isOnlyInOptionalFields(scene, holder, value)) {
      events.warn(
          "The progress cannot keep a link of "
              + messages.describe(scene.links, holder)
              + ". It was assigned a "
              + value.getClass().getName()
              + " that is in no loaded scene, or no longer. Make such a link with link, which follows its target.");
    }
    return home;
  }

  private boolean isOnlyInOptionalFields(LoadedScene<?> scene, Object holder, Object value) {
    for (Map.Entry<String, Object> entry :
        holderValues.read(scene.links, holder, false).entrySet()) {
      if (entry.getValue() == value && !binder.bind(scene.links, holder, entry.getKey()).optional) {
        return false;
      }
    }
    return true;
  }

  private void record(
      List<LinkTable> tables, Object holder, Homes homes, @Nullable SaveChecks save) {
    LoadedScene<?> scene = LoadedScene.of(tables.get(0));
    // Reading comes first, so that a getter that throws leaves every link as it was.
    Map<String, Object> values = holderValues.read(tables.get(0), holder, save != null);
    for (LinkTable table : tables) {
      for (int row : table.rowsOf(holder)) {
        if (!stands(table, row, save != null)) {
          linker.endLink(table, row);
          continue;
        }
        if (save != null) {
          linker.retry(table, row);
        }
        values.remove(table.key(row));
      }
    }

    for (Map.Entry<String, Object> entry : values.entrySet()) {
      Object value = entry.getValue();
      LoadedScene<?> home = homes.of(value);
      if (home == null && save != null) {
        save.checkValueInNoScene(requireNonNull(scene), holder, entry.getKey(), value);
      } else if (home != null && (scene == null || isLink(scene, holder, entry.getKey(), home))) {
        LinkTable table = rows.tableFor(tables, holder, entry.getKey());
        link(table, holder, binder.bind(table, holder, entry.getKey()), home, value, save);
      }
    }
  }

  /**
   * The progress must keep even a reference within a scene, if that has taken the place of a link.
   */
  private static boolean isLink(
      LoadedScene<?> scene, Object holder, String key, LoadedScene<?> home) {
    return scene.linksInto(home)
        || (scene.progress != null && scene.links.endedOf(holder).containsKey(key));
  }

  private boolean stands(LinkTable table, int row, boolean strict) {
    if (!strict) {
      return linker.stands(table, row);
    }
    try {
      return linker.surelyStands(table, row);
    } catch (RuntimeException e) {
      throw new LinkException(
          "Reading "
              + table.key(row)
              + " of a "
              + table.object(row).getClass().getName()
              + " threw "
              + e
              + ".",
          e);
    }
  }

  private void link(
      LinkTable table,
      Object holder,
      Place place,
      LoadedScene<?> home,
      Object value,
      @Nullable SaveChecks save) {
    if (save != null) {
      save.checkNewLink(table, holder, place);
    }
    if (place.defect(holder) != null) {
      return; // It is a slot of an undecided list, which a save refuses.
    }
    int row =
        linker.adoptLink(table, holder, place, home.key, ids.idFor(home, value), LinkTable.LINKED);
    events.add(table, row, place, value, true);
    if (home.targets.isDisabled(value)) {
      linker.withdraw(table, row);
    }
  }

  /** Says which scene a value that is to become a link is in. For other values it gives null. */
  interface Homes {
    @Nullable LoadedScene<?> of(Object value);
  }

  /** What a save must know of, and may refuse by throwing. */
  public interface SaveChecks {
    void checkValueInNoScene(LoadedScene<?> scene, Object holder, String key, Object value);

    void checkNewLink(LinkTable table, Object holder, Place place);
  }
}
