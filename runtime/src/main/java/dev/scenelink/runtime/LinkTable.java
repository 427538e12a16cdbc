package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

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
final class LinkTable extends Table {
  /** The target is absent. */
  static final byte WAITING = 0;

  /** The target was put in the place. */
  static final byte LINKED = 1;

  /** The target is there, and could not be put in the place. */
  static final byte BLOCKED = 2;

  /** The binder that made this table's places. */
  @Nullable Binder boundBy;

  private @Nullable Wiring[] wirings = {};
  private @Nullable Wirings unbound;
  private byte[] states = {};
  private final Map<SceneKey, Need> needs = new HashMap<>(4);
  private @Nullable Map<Integer, Mishap> mishaps;

  /** The holders that have lost a row, and so may have none left. */
  private final Set<Object> pastHolders =
      Collections.newSetFromMap(new IdentityHashMap<Object, Boolean>(1));

  LinkTable(SceneKey scene, @Nullable LoadedScene<?> owner) {
    super(scene, owner);
  }

  /** Adds a link as it was saved. It has no place until the table is registered. */
  void add(Object holder, String key, Need need, LinkId id) {
    if (unbound == null) {
      unbound = new Wirings();
    }
    add(holder, unbound.of(holder.getClass(), key, need), id);
  }

  int add(Object holder, Place place, Need need, LinkId id) {
    return add(holder, new Wiring(holder.getClass(), place, need), id);
  }

  private int add(Object holder, Wiring wiring, LinkId id) {
    int row = newRow(holder, id);
    wirings[row] = wiring;
    states[row] = WAITING;
    wiring.need.links++;
    wiring.need.waiting++;
    return row;
  }

  /** Frees a row. Its holder stays known to {@link #knows} until {@link #forget}. */
  void remove(int row) {
    pastHolders.add(object(row));
    setState(row, LINKED);
    need(row).links--;
    place(row).retire();
    setMishap(row, null);
    wirings[row] = null;
    freeRow(row);
  }

  Wiring wiring(int row) {
    return requireNonNull(wirings[row]);
  }

  Place place(int row) {
    return wiring(row).place();
  }

  String key(int row) {
    return wiring(row).key();
  }

  Need need(int row) {
    return wiring(row).need;
  }

  /** Gives a row a place that no other row shares. */
  void setPlace(int row, Place place) {
    wirings[row] = new Wiring(wiring(row).holderClass, place, need(row));
  }

  /**
   * Called before any wiring is bound, so that no later row is given a bound one. It also brings
   * together the rows that share a wiring: the CPU predicts the generated switch only while it
   * meets one class after another, and that switch would else be a third of a link's cost.
   */
  void stopSharing() {
    if (unbound != null && unbound.formRuns(size())) {
      Wiring[] runs = unbound.layOutRuns();
      int[] destinations = new int[size()];
      for (int row = 0; row < destinations.length; row++) {
        destinations[row] = wiring(row).cursor++;
      }
      rearrange(destinations);
      wirings = runs;
      states = new byte[size()];
    }
    unbound = null;
  }

  byte state(int row) {
    return states[row];
  }

  void setState(int row, byte state) {
    setState(row, need(row), state);
  }

  /** For a caller that has the row's need at hand. */
  void setState(int row, Need need, byte state) {
    need.waiting += (state == WAITING ? 1 : 0) - (states[row] == WAITING ? 1 : 0);
    states[row] = state;
  }

  /** Notes that a row's target turned out to be in another scene than the link said. */
  void setNeed(int row, Need need) {
    byte state = states[row];
    setState(row, LINKED);
    need(row).links--;
    wirings[row] = new Wiring(wiring(row).holderClass, place(row), need);
    need.links++;
    setState(row, state);
    modified = true;
  }

  Need needFor(SceneKey targetScene) {
    Need need = needs.get(targetScene);
    if (need == null) {
      need = new Need(this, targetScene);
      needs.put(targetScene, need);
    }
    return need;
  }

  Collection<Need> needs() {
    return needs.values();
  }

  @Nullable Mishap mishap(int row) {
    return mishaps == null ? null : mishaps.get(row);
  }

  void setMishap(int row, @Nullable Mishap mishap) {
    if (mishap != null) {
      if (mishaps == null) {
        mishaps = new HashMap<>();
      }
      mishaps.put(row, mishap);
    } else if (mishaps != null && mishaps.remove(row) != null && mishaps.isEmpty()) {
      mishaps = null;
    }
  }

  int[] rowsOf(Object holder) {
    RowsByObject index = byObject();
    IntList rows = new IntList();
    for (int row = index.first(holder); row != RowsByObject.END; row = index.next(row)) {
      rows.add(row);
    }
    return rows.toArray();
  }

  boolean knows(Object holder) {
    return byObject().first(holder) != RowsByObject.END || pastHolders.contains(holder);
  }

  /** The objects that have, or have had, a row. */
  List<Object> holders() {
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
  void forget(Object holder) {
    pastHolders.remove(holder);
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    wirings = Arrays.copyOf(wirings, capacity);
    states = Arrays.copyOf(states, capacity);
  }
}
