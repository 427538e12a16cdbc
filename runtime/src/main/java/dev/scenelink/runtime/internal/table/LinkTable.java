package dev.scenelink.runtime.internal.table;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.place.Binder;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotPlace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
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

  /** The part of its target that each row's place was given. Null until some row has one. */
  private @Nullable Object @Nullable [] parts;

  /** Whether any row has ever been a slot of an array or list. */
  public boolean hasSlots;

  /** Whether generated code reaches none of the fields of some holder. */
  public boolean hasUnreachedHolders;

  private final Map<SceneKey, WantedScene> wantedScenes = new HashMap<>(4);
  private @Nullable Map<Integer, FailedWrite> failedWrites;

  /**
   * The holders that have lost a row, and so may have none left. With each are the links in the
   * scene's file that have ended, by key. A key with no address counts as changed all the same.
   */
  private final IdentityHashMap<Object, Map<String, @Nullable LinkAddress>> pastHolders =
      new IdentityHashMap<>(1);

  /** The rows that the scene's file does not have. */
  public final BitSet made = new BitSet(0);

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
    hasSlots |= place instanceof SlotPlace;

    int row = add(holder, new RowKind(holder.getClass(), place, wanted), id);
    made.set(row);
    return row;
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
    if (owner != null && !made.get(row)) {
      noteEnded(object(row), key(row), address(row));
    } else if (!pastHolders.containsKey(object(row))) {
      pastHolders.put(object(row), Collections.<String, @Nullable LinkAddress>emptyMap());
    }
    made.clear(row);

    setPart(row, null);
    setState(row, LINKED);
    wanted(row).links--;
    place(row).retire();
    setFailedWrite(row, null);
    kinds[row] = null;
    freeRow(row);
  }

  public void noteEnded(Object holder, String key, @Nullable LinkAddress address) {
    Map<String, @Nullable LinkAddress> ended = endedOf(holder);
    if (ended.isEmpty()) {
      ended = new HashMap<>(2);
      pastHolders.put(holder, ended);
    }
    ended.put(key, address);
  }

  /** A holder's links in the scene's file that have since ended. */
  public Map<String, @Nullable LinkAddress> endedOf(Object holder) {
    Map<String, @Nullable LinkAddress> ended = pastHolders.get(holder);
    return ended != null ? ended : Collections.<String, @Nullable LinkAddress>emptyMap();
  }

  public Set<Object> pastHolders() {
    return pastHolders.keySet();
  }

  /** Notes that the scene's file now has the rows as they are. */
  public void markSaved() {
    modified = false;
    made.clear();
    for (Map.Entry<Object, Map<String, @Nullable LinkAddress>> holder : pastHolders.entrySet()) {
      holder.setValue(Collections.<String, @Nullable LinkAddress>emptyMap());
    }
    for (int row = 0; hasSlots && row < size(); row++) {
      if (hasObject(row) && place(row) instanceof SlotPlace) {
        ((SlotPlace) place(row)).list.edited = false;
      }
    }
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

  public LinkAddress address(int row) {
    return wanted(row).scene.address(id(row));
  }

  /** The part of the target that stands for it in the row's place, or null if none does. */
  public @Nullable Object part(int row) {
    return parts == null ? null : parts[row];
  }

  public void setPart(int row, @Nullable Object part) {
    if (parts == null && part != null) {
      parts = new Object[states.length];
    }
    if (parts != null) {
      parts[row] = part;
    }
  }

  /** Gives a row a place that no other row shares. */
  public void setPlace(int row, Place place) {
    hasSlots |= place instanceof SlotPlace;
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
      parts = null;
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
      wanted = new WantedScene(this, SceneKey.named(targetScene.name, scene.instance));
      wantedScenes.put(wanted.scene, wanted);
    }
    return wanted;
  }

  public boolean wants(SceneKey targetScene) {
    return wantedScenes.containsKey(targetScene);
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

  @Override
  public boolean knows(Object holder) {
    return byObject().first(holder) != RowsByObject.END || pastHolders.containsKey(holder);
  }

  /** The objects that have, or have had, a row. */
  @Override
  public List<Object> objects() {
    List<Object> holders = new ArrayList<>(pastHolders.keySet());
    for (int row = 0; row < size(); row++) {
      if (hasObject(row)
          && byObject().first(object(row)) == row
          && !pastHolders.containsKey(object(row))) {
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
    parts = parts == null ? null : Arrays.copyOf(parts, capacity);
  }
}
