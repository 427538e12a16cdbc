package dev.scenelink.runtime.internal.link;

import static dev.scenelink.runtime.internal.table.LinkTable.BLOCKED;
import static dev.scenelink.runtime.internal.table.LinkTable.LINKED;
import static dev.scenelink.runtime.internal.table.LinkTable.WAITING;
import static dev.scenelink.runtime.internal.table.RowRefs.NONE;
import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.table.DueLinks;
import dev.scenelink.runtime.internal.table.FailedWrite;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.RowRefs;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.TargetTable;
import dev.scenelink.runtime.internal.table.WantedScene;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pairs single links with their targets. Callers are inside a step of the {@link Batch}. */
public final class Linker {

  private final IdIndex index;
  private final RowRefs refs;
  private final SceneDirectory scenes;
  private final PlaceWriter places;
  private final DueLinks due;
  private final Events events;
  private final Messages messages;

  public Linker(IdIndex index, SceneDirectory scenes, Events events, Messages messages) {
    this.index = index;
    this.refs = index.refs;
    this.scenes = scenes;
    this.places = new PlaceWriter(events);
    this.events = events;
    this.messages = messages;
    this.due = new DueLinks(index);
  }

  /** The object that has a link's ID, whether or not it is in the link's place. */
  public @Nullable Object targetOf(LinkTable table, int row) {
    int target = table.state(row) == WAITING ? NONE : index.targetOf(table, row);
    return target == NONE ? null : refs.object(target);
  }

  /** Whether game code has left a link alone. */
  public boolean stands(LinkTable table, int row) {
    return places.stands(table, row, table.value(row));
  }

  /** Like {@link #stands}, but what the getter throws is thrown. */
  public boolean surelyStands(LinkTable table, int row) {
    return PlaceWriter.stands(
        table, row, table.place(row).get(table.object(row)), table.value(row));
  }

  /**
   * Adds a link to a registered scene, and returns its row. The place gets the target, or is
   * emptied.
   */
  public int addLink(LinkTable table, Object holder, Place place, SceneKey scene, LinkId id) {
    int row = insert(table, holder, place, scene, id);
    enter(table, row);
    return row;
  }

  /**
   * Adds a link whose place holds this value already, or waits if that is null. Returns its row.
   */
  public int adoptLink(
      LinkTable table,
      Object holder,
      Place place,
      SceneKey scene,
      LinkId id,
      @Nullable Object value) {
    int row = insert(table, holder, place, scene, id);
    index.addLink(table, row);
    table.setState(row, value == null ? WAITING : LINKED);
    table.setValue(row, value);
    return row;
  }

  /**
   * Moves a holder's links to another table as they are. {@code newPlaces} stand for theirs there.
   */
  public void transfer(LinkTable from, int[] rows, LinkTable to, Place[] newPlaces) {
    // The slots of a list all leave before any arrives, as a list is in one table at a time.
    List<Runnable> arrivals = new ArrayList<>(rows.length);
    for (int i = 0; i < rows.length; i++) {
      int row = rows[i];
      Object holder = from.object(row);
      Place place = newPlaces[i];
      SceneKey scene = from.wanted(row).scene;
      LinkId id = from.id(row);
      byte state = from.state(row);
      FailedWrite failed = from.failedWrite(row);
      Object value = from.value(row);
      boolean made = from.owner == null || from.made.get(row);
      drop(from, row);
      arrivals.add(
          () -> {
            int moved = adoptLink(to, holder, place, scene, id, value);
            to.setFailedWrite(moved, failed);
            to.setState(moved, state);
            to.made.set(moved, made);
          });
    }
    for (Runnable arrival : arrivals) {
      arrival.run();
    }
  }

  /** Tries again to fill or to empty a link's place, if that has failed. */
  public void retry(LinkTable table, int row) {
    FailedWrite failed = table.failedWrite(row);
    if (table.state(row) == BLOCKED) {
      int target = index.targetOf(table, row);
      deliver(table, row, refs.targetTable(target), refs.object(target));
    } else if (failed != null && failed.defect != null && failed.leftover != null) {
      table.setFailedWrite(row, null);
      places.startWaiting(table, row);
    }
  }

  /** Notes that a link's target is there, and is not in its place. */
  public void block(LinkTable table, int row, Defect defect) {
    places.block(table, row, defect);
  }

  /** Ends a link, and empties its place unless game code has put something else there. */
  public void endLink(LinkTable table, int row) {
    withdraw(table, row);
    discard(table, row);
  }

  /** Frees a link's row without a look at its place. */
  public void discard(LinkTable table, int row) {
    WantedScene wanted = table.wanted(row);
    index.remove(table, row);
    table.remove(row);
    scenes.prune(wanted);
  }

  /** Like {@link #discard}, for a link whose end is not the game's doing, and so is no progress. */
  public void drop(LinkTable table, int row) {
    table.made.set(row);
    discard(table, row);
  }

  /** Leaves a link waiting. Returns false if game code has ended it meanwhile. */
  public boolean withdraw(LinkTable table, int row) {
    Object value = table.value(row);
    return value == null || places.withdraw(table, row, value);
  }

  /** Leaves a link waiting, or frees its row if game code has ended it meanwhile. */
  void withdrawOrDiscard(LinkTable table, int row) {
    if (!withdraw(table, row)) {
      discard(table, row);
    }
  }

  /** Puts a row in the index, and gives its place the target or empties it. */
  void enter(LinkTable table, int row) {
    LinkAddress own = table.scene.instance == null ? null : ownCopyOfTarget(table, row);
    if (own != null) {
      readdress(table, row, own);
    }
    int target = index.addLink(table, row);
    if (target == NONE || !pair(table, row, refs.targetTable(target), refs.object(target))) {
      places.startWaiting(table, row);
    }
  }

  /** Makes a waiting link lead to another address. */
  public void redirect(LinkTable table, int row, LinkAddress address) {
    index.remove(table, row);
    readdress(table, row, address);
    enter(table, row);
  }

  /**
   * If a link leads out of its instance to a target that has since moved into one of the instance's
   * scenes, this is the address of the instance's own copy.
   */
  @Nullable LinkAddress ownCopyOfTarget(LinkTable table, int row) {
    SceneInstance instance = requireNonNull(table.scene.instance);
    if (table.made.get(row) || instance.contains(table.wanted(row).scene.id)) {
      return null;
    }
    LinkId id = table.scene.translate(table.id(row));
    int copy = index.target(id);
    boolean own =
        copy != NONE
            && !scenes.movedInPlay.containsKey(id)
            && refs.table(copy).scene.equals(table.scene.resolve(refs.table(copy).scene.id));
    return !own || refs.table(copy).scene.instance == null
        ? null
        : refs.table(copy).scene.address(id);
  }

  /** Changes the address of a row that is not in the index. */
  void readdress(LinkTable table, int row, LinkAddress address) {
    table.setId(row, address.id());
    lead(table, row, new SceneKey(address.scene(), null));
    table.publish(row);
  }

  /** Marks the links to a target, for {@link #fillMarked} or {@link #withdrawMarked}. */
  void markLinksTo(TargetTable targets, int row) {
    due.add(targets.next(row));
  }

  /** Leaves waiting the links to a target, without a look at which links are marked. */
  public void withdrawLinksTo(LinkId id) {
    for (int link : index.links(id)) {
      withdrawOrDiscard(refs.linkTable(link), refs.row(link));
    }
  }

  void fillMarked() {
    for (int link = due.take(true); link != NONE; link = due.take(true)) {
      LinkTable table = refs.linkTable(link);
      int row = refs.row(link);
      if (table.hidden || table.state(row) != WAITING) {
        continue;
      }
      int ref = index.targetOf(table, row);
      if (ref == NONE) {
        continue; // The target's scene is still arriving.
      }
      Object target = refs.object(ref);
      if (places.stands(table, row, target)) {
        pair(table, row, refs.targetTable(ref), target);
      } else {
        discard(table, row);
      }
    }
  }

  /** Leaves the marked links waiting, but for those of one table. */
  void withdrawMarked(@Nullable LinkTable but) {
    for (int link = due.take(false); link != NONE; link = due.take(false)) {
      if (refs.table(link) != but) {
        withdrawOrDiscard(refs.linkTable(link), refs.row(link));
      }
    }
  }

  /** Notes the scene that a link's target is in now, which streaming and the next save go by. */
  void lead(LinkTable table, int row, SceneKey scene) {
    WantedScene before = table.wanted(row);
    if (!before.scene.equals(scene)) {
      table.setWanted(row, scenes.want(table, scene));
      scenes.prune(before);
    }
  }

  /** Gives a link the target that has its ID. Returns false if it is left waiting all the same. */
  private boolean pair(LinkTable table, int row, TargetTable targets, Object target) {
    if (table.wanted(row).targets != targets && !table.wanted(row).scene.equals(targets.scene)) {
      LinkAddress found = targets.scene.address(table.id(row));
      LinkAddress own = table.scene.live(found);
      boolean byFiles =
          !table.made.get(row)
              && !scenes.movedInPlay.containsKey(found.id())
              && !targets.unsaved.get(refs.row(index.targetOf(table, row)));
      if (byFiles && !own.equals(found) && !table.address(row).equals(own)) {
        redirect(table, row, own); // The target is a shared twin of one that this instance has.
        return true;
      }
      checkOrigin(table, row, targets, target);
      lead(table, row, targets.scene);
    }
    return deliver(table, row, targets, target);
  }

  /** Whether it is believable that the target with an ID has come from another scene. */
  boolean mayHaveMoved(LinkId id, SceneKey from, TargetTable to) {
    return to.notes.mayHaveComeFrom(id, from)
        || scenes.destinationOf(from.address(id), null) != null;
  }

  /** The ID alone finds a target, so one in another scene than the link names may be a stranger. */
  private void checkOrigin(LinkTable table, int row, TargetTable targets, Object target) {
    WantedScene named = table.wanted(row);
    LinkId id = table.id(row);
    if (!mayHaveMoved(id, named.scene, targets)) {
      String explanation =
          "it names "
              + messages.scene(named.actual())
              + ", and its ID "
              + targets.scene.translate(id)
              + " is that of "
              + messages.describe(targets, target)
              + ", which is not known to have come from there. It now leads to that object. If that"
              + " is right, save the holder's scene. If not, give one of the two objects a new ID.";
      events.report(table, row, new Defect(Cause.TARGET_MISSING, explanation));
    }
  }

  /** Stores a target or its part. Returns false if that is disabled, so that the link waits. */
  private boolean deliver(LinkTable table, int row, TargetTable targets, Object target) {
    PartChoice choice = PartChoice.of(table.place(row), targets, target);
    Object value = choice == null || choice.part == null ? target : choice.part;
    if (targets.isDisabled(value)) {
      return false;
    }
    table.setValue(row, value);
    if (choice != null && choice.part == null) {
      places.block(table, row, requireNonNull(choice.defect));
    } else {
      places.fill(table, row, value);
    }
    return true;
  }

  /** Has the links to a target choose again, after its parts have changed or been disabled. */
  public void chooseAgain(TargetTable targets, Object whole) {
    for (int targetRow : targets.rowsOf(whole)) {
      for (int link : index.links(targets.id(targetRow))) {
        LinkTable table = refs.linkTable(link);
        int row = refs.row(link);
        Object value = table.value(row);
        boolean lost = value != null && value != whole && !isPart(targets, whole, value);
        if (index.targetOf(table, row) == NONE
            || (table.state(row) == LINKED
                && !lost
                && !targets.isDisabled(requireNonNull(value)))) {
          continue;
        }
        if (!(value == null ? stands(table, row) : withdraw(table, row))) {
          discard(table, row);
        } else if (lost
            && table.place(row).optional
            && !hasPartFor(table.place(row), targets, whole)) {
          drop(table, row);
        } else {
          deliver(table, row, targets, whole);
        }
      }
    }
  }

  private static boolean hasPartFor(Place place, TargetTable targets, Object whole) {
    PartChoice choice = PartChoice.of(place, targets, whole);
    return choice != null && choice.part != null;
  }

  private static boolean isPart(TargetTable targets, Object whole, Object part) {
    for (Object each : requireNonNull(targets.owner).partsOf(whole)) {
      if (each == part) {
        return true;
      }
    }
    return false;
  }

  private int insert(LinkTable table, Object holder, Place place, SceneKey scene, LinkId id) {
    int row = table.add(holder, place, scenes.want(table, scene), id);
    refs.cover(table);
    if (table.isArriving()) {
      table.rowsDone = table.size();
    }
    return row;
  }
}
