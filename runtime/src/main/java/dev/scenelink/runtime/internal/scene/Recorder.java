package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotLists;
import dev.scenelink.runtime.internal.table.LinkTable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Brings the links up to date with what game code has assigned to fields. */
public final class Recorder {
  private final Linker linker;
  private final RowBinder binder;
  private final HolderRows rows;
  private final HolderValues holderValues;
  private final SceneSearch search;
  private final TargetIds ids;
  private final Events events;

  public Recorder(
      Linker linker,
      RowBinder binder,
      HolderRows rows,
      HolderValues holderValues,
      SceneSearch search,
      TargetIds ids,
      Events events) {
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
    record(scene, holder, null, checks);
  }

  /**
   * Makes links of a holder's references into one scene, or into any if that is null. What goes
   * wrong is reported.
   */
  void adopt(LoadedScene<?> scene, Object holder, @Nullable LoadedScene<?> into) {
    try {
      record(scene, holder, into, null);
    } catch (Throwable e) {
      events.report(
          scene.links, holder, "", Defect.thrown(Cause.ACCESSOR_FAILED, "reading its links", e));
    }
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
    if (holderValues.count(scene, objects) != linked) {
      for (Object holder : objects) {
        adopt(scene, holder, null);
      }
    }
  }

  private void record(
      LoadedScene<?> scene,
      Object holder,
      @Nullable LoadedScene<?> onlyInto,
      @Nullable SaveChecks save) {
    List<LinkTable> tables = rows.tablesOf(scene, holder);
    // Reading comes first, so that a getter that throws leaves every link as it was.
    Map<String, Object> values = holderValues.read(scene, holder, save != null);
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
    SlotLists siblings = null;
    for (Map.Entry<String, Object> entry : values.entrySet()) {
      Object value = entry.getValue();
      LoadedScene<?> home = search.sceneOf(value);
      if (home == null && save != null) {
        save.checkValueInNoScene(scene, holder, entry.getKey(), value);
      } else if (home != null
          && isLink(scene, holder, entry.getKey(), home)
          && (onlyInto == null || home == onlyInto)) {
        siblings = siblings != null ? siblings : rows.listsOf(tables, holder);
        link(
            scene.links,
            holder,
            binder.bind(scene.links, holder, entry.getKey(), siblings),
            home,
            value,
            save);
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
    int row = -1;
    try {
      if (save != null) {
        save.checkNewLink(table, place);
      }
      // The only defect here is an undecided list, which a save refuses.
      if (place.defect(holder) == null) {
        row =
            linker.adoptLink(
                table, holder, place, home.key, ids.idFor(home, value), LinkTable.LINKED);
      }
    } finally {
      if (row < 0) {
        place.retire();
      }
    }
    if (row >= 0) {
      events.add(table, row, place, value, true);
      if (home.targets.isDisabled(value)) {
        linker.withdraw(table, row);
      }
    }
  }

  /** What a save must know of, and may refuse by throwing. */
  public interface SaveChecks {
    void checkValueInNoScene(LoadedScene<?> scene, Object holder, String key, Object value);

    void checkNewLink(LinkTable table, Place place);
  }
}
