package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A resolver's rows: which place in which holder wants which ID, and how far that has got. */
final class LinkTable extends Table {
  /** The target is absent. */
  static final byte WAITING = 0;

  /** The target was put in the place. */
  static final byte LINKED = 1;

  /** The target is there, and could not be put in the place. */
  static final byte BLOCKED = 2;

  private static final int[] NO_ROWS = {};

  /** The binder that made this table's places. */
  @Nullable Binder boundBy;

  /** Each is the key as it was saved, until a {@link Binder} puts the {@link Place} there. */
  private @Nullable Object[] places = {};

  private @Nullable Need[] needOfRow = {};
  private byte[] states = {};
  private final Map<SceneKey, Need> needs = new HashMap<>(4);
  private @Nullable Map<Integer, Mishap> mishaps;

  /** Built on first use, since a scene that is only loaded and unloaded never needs it. */
  private @Nullable IdentityHashMap<Object, IntList> rowsByHolder;

  LinkTable(SceneKey scene, @Nullable LoadedScene<?> owner) {
    super(scene, owner);
  }

  int add(Object holder, Object keyOrPlace, Need need, LinkId id) {
    int row = newRow(holder, id);
    places[row] = keyOrPlace;
    states[row] = WAITING;
    needOfRow[row] = need;
    need.links++;
    need.waiting++;
    if (rowsByHolder != null) {
      index(rowsByHolder, row);
    }
    return row;
  }

  /** Frees a row. Its holder stays known to {@link #knows} until {@link #forget}. */
  void remove(int row) {
    requireNonNull(rowsByHolder().get(object(row))).remove(row);
    setState(row, LINKED);
    need(row).links--;
    place(row).retire();
    setMishap(row, null);
    places[row] = null;
    needOfRow[row] = null;
    freeRow(row);
  }

  Place place(int row) {
    return (Place) requireNonNull(places[row]);
  }

  String key(int row) {
    Object place = places[row];
    return place instanceof String ? (String) place : place(row).key();
  }

  void setPlace(int row, Place place) {
    places[row] = place;
  }

  byte state(int row) {
    return states[row];
  }

  void setState(int row, byte state) {
    need(row).waiting += (state == WAITING ? 1 : 0) - (states[row] == WAITING ? 1 : 0);
    states[row] = state;
  }

  Need need(int row) {
    return requireNonNull(needOfRow[row]);
  }

  /** Notes that a row's target turned out to be in another scene than the link said. */
  void setNeed(int row, Need need) {
    byte state = states[row];
    setState(row, LINKED);
    need(row).links--;
    needOfRow[row] = need;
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
    IntList rows = rowsByHolder().get(holder);
    return rows == null ? NO_ROWS : rows.toArray();
  }

  boolean knows(Object holder) {
    return rowsByHolder().containsKey(holder);
  }

  /** The objects that have, or have had, a row. */
  List<Object> holders() {
    return new ArrayList<>(rowsByHolder().keySet());
  }

  /** Lets go of a holder that has no rows left. */
  void forget(Object holder) {
    rowsByHolder().remove(holder);
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    places = Arrays.copyOf(places, capacity);
    needOfRow = Arrays.copyOf(needOfRow, capacity);
    states = Arrays.copyOf(states, capacity);
  }

  private IdentityHashMap<Object, IntList> rowsByHolder() {
    if (rowsByHolder == null) {
      rowsByHolder = new IdentityHashMap<>();
      for (int row = 0; row < size(); row++) {
        if (hasObject(row)) {
          index(rowsByHolder, row);
        }
      }
    }
    return rowsByHolder;
  }

  private void index(IdentityHashMap<Object, IntList> byHolder, int row) {
    IntList rows = byHolder.get(object(row));
    if (rows == null) {
      rows = new IntList();
      byHolder.put(object(row), rows);
    }
    rows.add(row);
  }
}
