package dev.scenelink.runtime.internal.table;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.place.Binder;
import dev.scenelink.runtime.internal.place.LinkPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotList;
import dev.scenelink.runtime.internal.place.SlotLists;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.place.SlotRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

  /** The lists whose slots have rows here. Those rows are found through them. */
  public final SlotLists lists = new SlotLists();

  private @Nullable Place[] places = {};
  private @Nullable WantedScene[] wanted = {};

  /** The keys of the rows that have no place yet. */
  private @Nullable String @Nullable [] savedKeys;

  private byte[] states = {};

  /** What each row's place was given, or was to be: its target or a part of that. */
  private @Nullable Object[] values = {};

  /** By how many links the lists of {@code Link}s have been lengthened to reach their rows. */
  private long grown;

  /** Whether any row has ever been a slot of an array or list. */
  public boolean hasSlots;

  /** Whether any row has ever been that of a {@code Link}. */
  public boolean hasLinkObjects;

  /** Whether generated code reaches none of the fields of some holder. */
  public boolean hasUnreachedHolders;

  private final Map<SceneKey, WantedScene> wantedScenes = new HashMap<>(4);
  private @Nullable Map<Integer, FailedWrite> failedWrites;

  public final EndedLinks ended = new EndedLinks();

  /** The rows that the scene's file does not have. */
  public final BitSet made = new BitSet(0);

  /**
   * Whether the scene's own links are being made, or cleared, a few in each frame. They follow
   * their targets meanwhile, and no listing or diagnosis shows them.
   */
  public boolean inTransit;

  /** How many rows that has reached. */
  public int rowsDone;

  /** Whether any row has ever had a holder that is a listener. */
  public boolean hasListeningHolders;

  public LinkTable(SceneKey scene, @Nullable TableOwner owner) {
    super(scene, owner);
  }

  /** Whether its links are being made, and its scene does not count as loaded yet. */
  public boolean isArriving() {
    return inTransit && registeredIn == null;
  }

  /** Adds a link as it was saved. It has no place until the table is bound. */
  public void add(Object holder, String key, WantedScene scene, LinkId id) {
    int row = add(holder, scene, id);
    if (savedKeys == null) {
      savedKeys = new String[states.length];
    }
    savedKeys[row] = key;
    forgetByObject();
  }

  /** Adds a link that play has made. */
  public int add(Object holder, Place place, WantedScene scene, LinkId id) {
    int row = addFromFile(holder, place, scene, id);
    made.set(row);
    if (owner != null) {
      owner.rowChanged(holder, place, true);
    }
    return row;
  }

  public int addFromFile(Object holder, Place place, WantedScene scene, LinkId id) {
    if (place instanceof LinkPlace) {
      grown += ((LinkPlace) place).growth(holder);
      if (grown > SlotRules.allowedGrowth(size()) && registeredIn == null) {
        throw tooMuchGrowth(place.key());
      }
    }
    int row = add(holder, scene, id);
    setPlace(row, place);
    if (isFindable(row)) {
      makeFindable(row);
    }
    return row;
  }

  public LinkException tooMuchGrowth(String key) {
    return new LinkException(
        "Scene "
            + scene
            + " was not loaded. Its links name slots such as "
            + key
            + ", which would lengthen its lists by more than "
            + SlotRules.allowedGrowth(size())
            + " elements in all. Correct the slots in its file.");
  }

  /** Tells a row's {@code Link} where the row leads now. */
  public void publish(int row) {
    if (hasLinkObjects && places[row] instanceof LinkPlace) {
      ((LinkPlace) place(row)).lead(object(row), address(row));
    }
  }

  private int add(Object holder, WantedScene scene, LinkId id) {
    int row = newRow(holder, id);
    wanted[row] = scene;
    states[row] = WAITING;
    scene.links++;
    scene.waiting++;
    return row;
  }

  /** Frees a row. Its holder stays known to {@link #knows} until {@link EndedLinks#forget}. */
  public void remove(int row) {
    if (owner != null && !made.get(row)) {
      ended.add(object(row), key(row), address(row));
    } else {
      ended.add(object(row));
    }
    if (owner != null) {
      owner.rowChanged(object(row), place(row), false);
    }
    if (places[row] instanceof LinkPlace) {
      ((LinkPlace) place(row)).end(object(row));
    }
    made.clear(row);
    values[row] = null;
    setState(row, LINKED);
    wanted(row).links--;
    setFailedWrite(row, null);
    freeRow(row);
    leaveList(row);
    places[row] = null;
    wanted[row] = null;
  }

  /** Notes that the scene's file now has the rows as they are. */
  public void markSaved() {

    made.clear();
    ended.markSaved();
    for (int row = 0; (hasSlots || hasLinkObjects) && row < size(); row++) {
      if (places[row] instanceof SlotPlace) {
        ((SlotPlace) place(row)).list.edited = false;
      } else if (places[row] instanceof LinkPlace) {
        ((LinkPlace) place(row)).shifted = false;
      }
    }
  }

  public boolean isBound(int row) {
    return places[row] != null;
  }

  public Place place(int row) {
    return requireNonNull(places[row]);
  }

  public String key(int row) {
    return isBound(row) ? place(row).key() : requireNonNull(requireNonNull(savedKeys)[row]);
  }

  public WantedScene wanted(int row) {
    return requireNonNull(wanted[row]);
  }

  public LinkAddress address(int row) {
    return wanted(row).scene.address(id(row));
  }

  /** What a row's place should hold: its target or a part of that, or null while it waits. */
  public @Nullable Object value(int row) {
    return values[row];
  }

  public void setValue(int row, @Nullable Object value) {
    values[row] = value;
  }

  /**
   * Gives a row its place. Call {@link #finishBinding} if that makes it a slot, or no longer one.
   */
  public void setPlace(int row, Place place) {
    leaveList(row);
    places[row] = place;
    hasListeningHolders |= place.holderListens;
    if (place instanceof LinkPlace) {
      hasLinkObjects = true;
      publish(row);
    } else if (place instanceof SlotPlace) {
      SlotPlace slot = (SlotPlace) place;
      hasSlots = true;
      slot.row = row;
      if (slot.list.size() == 0) {
        lists.add(slot.list);
      }
      slot.list.add(slot);
    }
  }

  private void leaveList(int row) {
    if (hasSlots && places[row] instanceof SlotPlace) {
      SlotPlace slot = (SlotPlace) place(row);
      slot.list.remove(slot);
      if (slot.list.size() == 0) {
        lists.remove(slot.list);
      }
    }
  }

  public void finishBinding(Binder binder) {
    boundBy = binder;
    savedKeys = null;
    forgetByObject();
  }

  @Override
  boolean isFindable(int row) {
    return !(hasSlots && places[row] instanceof SlotPlace);
  }

  @Override
  public int[] rowsOf(Object holder) {
    int[] rows = findableRowsOf(holder);
    for (SlotList list = lists.first(holder); list != null; list = list.next) {
      int at = rows.length;
      rows = Arrays.copyOf(rows, at + list.size());
      for (int i = 0; i < list.size(); i++) {
        rows[at + i] = list.get(i).row;
      }
    }
    return rows;
  }

  public byte state(int row) {
    return states[row];
  }

  public void setState(int row, byte state) {
    wanted(row).waiting += (state == WAITING ? 1 : 0) - (states[row] == WAITING ? 1 : 0);
    states[row] = state;
  }

  /** Notes that a row's target turned out to be in another scene than the link said. */
  public void setWanted(int row, WantedScene scene) {
    byte state = states[row];
    setState(row, LINKED);
    wanted(row).links--;
    wanted[row] = scene;
    scene.links++;
    setState(row, state);
    publish(row);
  }

  public WantedScene want(SceneKey targetScene) {
    WantedScene found = wantedScenes.get(targetScene);
    if (found == null) {
      found = new WantedScene(this, SceneKey.named(targetScene.name, scene.instance));
      wantedScenes.put(found.scene, found);
    }
    return found;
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
    return byObject().first(holder) != RowsByObject.END
        || lists.first(holder) != null
        || ended.holders().contains(holder);
  }

  /** The objects that have, or have had, a row. */
  @Override
  public List<Object> objects() {
    List<Object> holders = new ArrayList<>(ended.holders());
    for (int row = 0; row < size(); row++) {
      if (hasObject(row) && isFirstOfItsHolder(row) && !ended.holders().contains(object(row))) {
        holders.add(object(row));
      }
    }
    return holders;
  }

  private boolean isFirstOfItsHolder(int row) {
    SlotList list = lists.first(object(row));
    return row == (list != null ? list.get(0).row : byObject().first(object(row)));
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    places = Arrays.copyOf(places, capacity);
    wanted = Arrays.copyOf(wanted, capacity);
    savedKeys = savedKeys == null ? null : Arrays.copyOf(savedKeys, capacity);
    states = Arrays.copyOf(states, capacity);
    values = Arrays.copyOf(values, capacity);
  }
}
