package dev.scenelink.runtime.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.adapter.Landmark;
import dev.scenelink.runtime.adapter.SceneOutput;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.model.SceneList;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.HolderClass;
import dev.scenelink.runtime.internal.place.LinkCell;
import dev.scenelink.runtime.internal.place.LinkCells;
import dev.scenelink.runtime.internal.place.LinkPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Brings one holder's links up to date with what game code has assigned to its fields. */
public final class Recorder {
  /**
   * The objects that have left play since all fields were last read, with their addresses. One that
   * nothing outside its scene knew of has none.
   */
  final IdentityHashMap<Object, @Nullable LinkAddress> gone = new IdentityHashMap<>();

  private final Linking linking;
  private final Linker linker;
  private final SceneList scenes;
  private final HolderRows rows;
  private final HolderValues values;
  private final TargetIds ids;
  private final LinkCell.Host links;

  Recorder(
      Linking linking,
      SceneList scenes,
      HolderRows rows,
      HolderValues values,
      TargetIds ids,
      LinkCell.Host links) {
    this.linking = linking;
    this.linker = linking.linker;
    this.scenes = scenes;
    this.rows = rows;
    this.values = values;
    this.ids = ids;
    this.links = links;
  }

  /** Gives a holder its {@code Link}s. Returns whether game code has set one that has no row. */
  public boolean attachLinks(Object holder) {
    HolderClass type = linking.rowBinder.classOf(holder);
    return type.hasLinkObjects && LinkCells.attach(type, holder, links);
  }

  /** Records every link of a holder whose scene is about to be saved. What goes wrong is thrown. */
  public void recordForSave(Node holder, SaveChecks checks) {
    record(rows.tablesOf(holder.scene, holder.object), holder.object, true, checks);
  }

  /**
   * Makes links of a holder's values. What goes wrong is reported.
   *
   * @param forProgress whether to take even the values whose scenes are still arriving, and to warn
   *     of those that the progress cannot keep
   */
  public void adopt(List<LinkTable> tables, Object holder, boolean forProgress) {
    try {
      record(tables, holder, forProgress, null);
    } catch (Throwable e) {
      linking.events.report(
          tables.get(0), holder, "", Defect.thrown(Cause.ACCESSOR_FAILED, "reading its links", e));
    }
  }

  public void adopt(Node holder, boolean forProgress) {
    adopt(rows.tablesOf(holder.scene, holder.object), holder.object, forProgress);
  }

  private void record(
      List<LinkTable> tables, Object holder, boolean all, @Nullable SaveChecks save) {
    // Reading comes first, so that a getter that throws leaves every link as it was.
    attachLinks(holder);
    Map<String, Object> assigned = values.read(tables.get(0), holder, save != null);
    for (LinkTable table : tables) {
      for (int row : table.rowsOf(holder)) {
        if (!stands(table, row, save != null)) {
          linker.endLink(table, row);
          continue;
        }
        if (save != null) {
          linker.retry(table, row);
        }
        assigned.remove(table.key(row));
      }
    }
    for (Map.Entry<String, Object> each : assigned.entrySet()) {
      LinkTable table = rows.tableFor(tables, holder, each.getKey());
      link(
          table,
          holder,
          linking.rowBinder.bind(table, holder, each.getKey()),
          each.getValue(),
          all,
          save);
    }
  }

  private void link(
      LinkTable table,
      Object holder,
      Place place,
      Object value,
      boolean all,
      @Nullable SaveChecks save) {
    boolean isAddress = value instanceof LinkAddress && place instanceof LinkPlace;
    Node target = isAddress ? null : scenes.inPlay(value);
    LinkAddress leaving = target == null && !isAddress ? addressOfNonMember(value) : null;
    boolean isGone =
        leaving != null || (target == null && !gone.isEmpty() && gone.containsKey(value));
    if (target == null && !isAddress && !isGone) {
      if (save != null) {
        save.checkValueInNoScene(holder, place, value);
      } else if (all) {
        warnOfStray(table, holder, place, value);
      }
      return;
    }
    boolean within = target != null && target.scene.links == table;
    if (target != null && !within && target.scene.state == LoadedScene.State.ARRIVING && !all) {
      return; // It becomes a link once it can be one.
    } else if (within
        && place.key().indexOf(':') >= 0
        && (save == null || save.storesReferences())) {
      return; // What a proxy reaches within its scene is the engine's to keep.
    } else if (save != null) {
      save.checkNewLink(table, holder, place);
    }
    if (place.defect(holder) != null) {
      return; // It is a slot of an undecided list, which a save refuses.
    }
    LinkAddress address =
        target != null
            ? ids.addressOf(target.scene.targets, value, place, table.scene)
            : isAddress ? (LinkAddress) value : leaving != null ? leaving : gone.get(value);
    if (address == null) {
      place.set(holder, null);
    } else if (target == null) {
      if (isGone) {
        place.set(holder, null); // A link that waits would leave the dead object in its place.
      }
      int row =
          linker.addLink(table, holder, place, new SceneKey(address.scene(), null), address.id());
      linking.absences.settle(table, row, false);
    } else {
      int row = linker.adoptLink(table, holder, place, target.scene.key, address.id(), value);
      linking.events.add(table, row, place, value, true);
      boolean isShown = within || target.scene.state == LoadedScene.State.LOADED;
      if (!isShown || target.scene.targets.isDisabled(value)) {
        linker.withdraw(table, row);
      }
    }
  }

  /**
   * A landmark knows its address. The objects of a scene that unloads over frames stay in the
   * engine after its links have gone.
   */
  private @Nullable LinkAddress addressOfNonMember(Object value) {
    if (value instanceof Landmark) {
      return ((Landmark) value).address();
    }
    Node node = scenes.members.get(value);
    LinkId id =
        node == null || !node.scene.isOver()
            ? null
            : node.scene.ids.liveIdOf(node.origin != null ? node : node.whole);
    return id == null ? null : requireNonNull(node).scene.key.address(id);
  }

  private void warnOfStray(LinkTable table, Object holder, Place place, Object value) {
    Node node = scenes.members.get(holder);
    if (node != null
        && node.whole.origin != null
        && !place.optional
        && place.key().indexOf(':') < 0
        && linking.directory.handMadeLocators.of(value).isEmpty()) {
      linking.events.warn(
          "The progress cannot keep "
              + place.key()
              + " of "
              + linking.messages.describe(table, holder)
              + ". It was assigned a "
              + value.getClass().getName()
              + " that is in no loaded scene. Add that to a level or to a plain scene.");
    }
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

  /** What a save of scenes must know of, and may refuse by throwing. */
  public interface SaveChecks {
    /** See {@link SceneOutput#storesReferences}. */
    boolean storesReferences();

    void checkValueInNoScene(Object holder, Place place, Object value);

    void checkNewLink(LinkTable table, Object holder, Place place);
  }
}
