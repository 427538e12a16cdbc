package dev.scenelink.runtime.internal.table;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.place.Binder;
import dev.scenelink.runtime.internal.place.IntList;
import dev.scenelink.runtime.internal.place.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A resolver's rows: which place in which holder wants which ID, and how far that has got. */
public final class LinkTable extends Table {
  /** The target is absent. */
  public static final byte WAITING = 0;

  /** The target was put in the place. */
  public static final byte LINKED = 1;

  /** The target is there, and could not be put in the place. */
  public static final byte BLOCKED = 2;

  /** The binder that made this table's places. */
  public @Nullable Binder boundBy;

  private @Nullable RowKind[] kinds = {};
  private @Nullable RowKinds unbound;
  private byte[] states = {};
  private final Map<SceneKey, WantedScene> wantedScenes = new HashMap<>(4);
  private @Nullable Map<Integer, FailedWrite> failedWrites;

  /** The holders that have lost a row, and so may have none left. */
  private final Set<Object> pastHolders =
      Collections.newSetFromMap(new IdentityHashMap<Object, Boolean>(1));

  public LinkTable(SceneKey scene, @Nullable TableOwner owner) {
    super(scene, owner);
  }

  /** Adds a link as it was saved. It has no place until the table is registered. */
  public void add(Object holder, String key, WantedScene wanted, LinkId id) {
    if (unbound == null) {
      unbound = new RowKinds();
    }
    add(holder, unbound.of(holder.getClass(), key, wanted), id);
  }

  public int add(Object holder, Place place, WantedScene wanted, LinkId id) {
    return add(holder, new RowKind(holder.getClass(), place, wanted), id);
  }

  private int add(Object holder, RowKind kind, LinkId id) {
    int row = newRow(holder, id);
    kinds[row] = kind;
    states[row] = WAITING;
    kind.wanted.links++;
    kind.wanted.waiting++;
    return row;
  }

  /** Frees a row. Its holder stays known to {@link #knows} until {@link #forget}. */
  public void remove(int row) {
    pastHolders.add(object(row));
    setState(row, LINKED);
    wanted(row).links--;
    place(row).retire();
    setFailedWrite(row, null);
    kinds[row] = null;
    freeRow(row);
  }

  public RowKind kind(int row) {
    return requireNonNull(kinds[row]);
  }

  public Place place(int row) {
    return kind(row).place();
  }

  public String key(int row) {
    return kind(row).key();
  }

  public WantedScene wanted(int row) {
    return kind(row).wanted;
  }

  /** Gives a row a place that no other row shares. */
  public void setPlace(int row, Place place) {
    kinds[row] = new RowKind(kind(row).holderClass, place, wanted(row));
  }

  /**
   * Called before any kind is bound, so that no later row is given a bound one. It also brings
   * together the rows that share a kind: the CPU predicts the generated switch only while it meets
   * one class after another, and that switch would else be a third of a link's cost.
   */
  public void stopSharing() {
    if (unbound != null && unbound.formRuns(size())) {
      RowKind[] runs = unbound.layOutRuns();
      int[] destinations = new int[size()];
      for (int row = 0; row < destinations.length; row++) {
        destinations[row] = kind(row).cursor++;
      }
      rearrange(destinations);
      kinds = runs;
      states = new byte[size()];
    }
    unbound = null;
  }

  public byte state(int row) {
    return states[row];
  }

  public void setState(int row, byte state) {
    setState(row, wanted(row), state);
  }

  /** For a caller that already has the row's {@link #wanted}. */
  public void setState(int row, WantedScene wanted, byte state) {
    wanted.waiting += (state == WAITING ? 1 : 0) - (states[row] == WAITING ? 1 : 0);
    states[row] = state;
  }

  /** Notes that a row's target turned out to be in another scene than the link said. */
  public void setWanted(int row, WantedScene wanted) {
    byte state = states[row];
    setState(row, LINKED);
    wanted(row).links--;
    kinds[row] = new RowKind(kind(row).holderClass, place(row), wanted);
    wanted.links++;
    setState(row, state);
    modified = true;
  }

  public WantedScene want(SceneKey targetScene) {
    WantedScene wanted = wantedScenes.get(targetScene);
    if (wanted == null) {
      wanted = new WantedScene(this, targetScene);
      wantedScenes.put(targetScene, wanted);
    }
    return wanted;
  }

  public Collection<WantedScene> wantedScenes() {
    return wantedScenes.values();
  }

  public @Nullable FailedWrite failedWrite(int row) {
    return failedWrites == null ? null : failedWrites.get(row);
  }

  public void setFailedWrite(int row, @Nullable FailedWrite failedWrite) {
    if (failedWrite != null) {
      if (failedWrites == null) {
        failedWrites = new HashMap<>();
      }
      failedWrites.put(row, failedWrite);
    } else if (failedWrites != null && failedWrites.remove(row) != null && failedWrites.isEmpty()) {
      failedWrites = null;
    }
  }

  public int[] rowsOf(Object holder) {
    RowsByObject index = byObject();
    IntList rows = new IntList();
    for (int row = index.first(holder); row != RowsByObject.END; row = index.next(row)) {
      rows.add(row);
    }
    return rows.toArray();
  }

  public boolean knows(Object holder) {
    return byObject().first(holder) != RowsByObject.END || pastHolders.contains(holder);
  }

  /** The objects that have, or have had, a row. */
  public List<Object> holders() {
    List<Object> holders = new ArrayList<>(pastHolders);
    for (int row = 0; row < size(); row++) {
      if (hasObject(row)
          && byObject().first(object(row)) == row
          && !pastHolders.contains(object(row))) {
        holders.add(object(row));
      }
    }
    return holders;
  }

  /** Lets go of a holder that has no rows left. */
  public void forget(Object holder) {
    pastHolders.remove(holder);
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    kinds = Arrays.copyOf(kinds, capacity);
    states = Arrays.copyOf(states, capacity);
  }
}
