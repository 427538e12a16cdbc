package dev.scenelink.runtime.internal.link;

import static dev.scenelink.runtime.internal.table.LinkTable.WAITING;
import static dev.scenelink.runtime.internal.table.RowRefs.NONE;
import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.table.DueLinks;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.RowRefs;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.Table;
import dev.scenelink.runtime.internal.table.TargetTable;
import dev.scenelink.runtime.internal.table.WantedScene;
import org.jspecify.annotations.Nullable;

/** Pairs single links with their targets. Callers are inside a step of the {@link Batch}. */
public final class Linker {
  private final IdIndex index;
  private final RowRefs refs;
  private final SceneDirectory scenes;
  private final PlaceWriter places;
  private final DueLinks due;

  public Linker(IdIndex index, SceneDirectory scenes, Events events) {
    this.index = index;
    this.refs = index.refs;
    this.scenes = scenes;
    this.places = new PlaceWriter(events);
    this.due = new DueLinks(index);
  }

  /** The object that has a link's ID, whether or not it is in the link's place. */
  public @Nullable Object targetOf(LinkTable table, int row) {
    if (table.state(row) == WAITING) {
      return null;
    }
    int target = index.targetOf(table, row);
    return refs.table(target).object(refs.row(target));
  }

  /** Whether game code has left a link alone. */
  public boolean stands(LinkTable table, int row) {
    return places.stands(table, row, targetOf(table, row));
  }

  /** Adds a link to a registered scene. The place gets the target, or is emptied. */
  public void addLink(LinkTable table, Object holder, Place place, SceneKey scene, LinkId id) {
    enter(table, insert(table, holder, place, scene, id));
  }

  /** Adds a link whose place is as it should be in this state, and returns its row. */
  public int adoptLink(
      LinkTable table, Object holder, Place place, SceneKey scene, LinkId id, byte state) {
    int row = insert(table, holder, place, scene, id);
    index.addLink(table, row);
    table.setState(row, state);
    return row;
  }

  /** Tries again to put a blocked link's target in its place. */
  public void retry(LinkTable table, int row) {
    places.fill(table, row, requireNonNull(targetOf(table, row)));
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

  /** Leaves a link waiting. Returns false if game code has ended it meanwhile. */
  boolean withdraw(LinkTable table, int row) {
    Object target = targetOf(table, row);
    return target == null || places.withdraw(table, row, target);
  }

  /** Puts a row in the index, and gives its place the target or empties it. */
  void enter(LinkTable table, int row) {
    int target = index.addLink(table, row);
    if (target == NONE) {
      places.startWaiting(table, row);
    } else {
      Table targets = refs.table(target);
      follow(table, row, targets);
      places.fill(table, row, targets.object(refs.row(target)));
    }
  }

  /** Marks the links to a target, for {@link #fillMarked} or {@link #withdrawMarked}. */
  void markLinksTo(TargetTable targets, int row) {
    for (int link = targets.next(row); link != NONE; link = refs.table(link).next(refs.row(link))) {
      due.add(link);
    }
  }

  void fillMarked() {
    for (int link = due.take(); link != NONE; link = due.take()) {
      LinkTable table = (LinkTable) refs.table(link);
      int row = refs.row(link);
      int ref = index.targetOf(table, row);
      Table targets = refs.table(ref);
      Object target = targets.object(refs.row(ref));
      if (places.stands(table, row, target)) {
        follow(table, row, targets);
        places.fill(table, row, target);
      } else {
        discard(table, row);
      }
    }
  }

  void withdrawMarked() {
    for (int link = due.take(); link != NONE; link = due.take()) {
      LinkTable table = (LinkTable) refs.table(link);
      int row = refs.row(link);
      if (!withdraw(table, row)) {
        discard(table, row);
      }
    }
  }

  /** The ID alone finds a target. The scene that a link names is kept true for streaming. */
  void follow(LinkTable table, int row, Table targets) {
    WantedScene wanted = table.wanted(row);
    if (wanted.targets != targets) {
      table.setWanted(row, scenes.want(table, targets.scene));
      scenes.prune(wanted);
    }
  }

  private int insert(LinkTable table, Object holder, Place place, SceneKey scene, LinkId id) {
    int row = table.add(holder, place, scenes.want(table, scene), id);
    refs.cover(table);
    return row;
  }
}
