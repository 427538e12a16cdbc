package dev.scenelink.runtime.internal.place;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkProblem.Cause;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The linked slots of one holder's array or list. It remembers the elements as it last saw them, to
 * tell how game code has edited the list since.
 */
public final class SlotList {
  /**
   * A longer list is not compared whole for a question about one slot, where that can be avoided.
   */
  private static final int SHORT = 64;

  private static final SlotPlace[] NO_SLOTS = {};

  public final FieldPlace field;
  public final Object holder;

  /** The holder's next list in a {@link SlotLists}. */
  public @Nullable SlotList next;

  private SlotPlace[] slots = NO_SLOTS;
  private int count;

  /** It may have room for more than {@link #seenLength} elements. */
  private @Nullable Object @Nullable [] seen;

  private int seenLength;
  private int seenInStep;

  /** Built by the first question about one slot of a long list. */
  private @Nullable Lookup lookup;

  private boolean hasAbandonedSlots;

  /** The length that the container needs for all slots to exist. */
  private int reach;

  /** Whether it cannot be told where the waiting slots are now. */
  private boolean undecided;

  /**
   * Whether a target was cleared while the list was undecided. Its slot then stays unknown, even if
   * the edit is undone.
   */
  private boolean lostTrack;

  /** Whether game code has moved a linked slot since the scene was loaded or saved. */
  public boolean edited;

  /** A store that threw, and so may or may not have happened. The next look at the list tells. */
  private @Nullable DoubtfulStore doubtful;

  SlotList(FieldPlace field, Object holder) {
    this.field = field;
    this.holder = holder;
  }

  /** The number of linked slots. */
  public int size() {
    return count;
  }

  public SlotPlace get(int position) {
    return slots[position];
  }

  /** Called when a slot gets a link. */
  public void add(SlotPlace slot) {
    if (count == slots.length) {
      slots = Arrays.copyOf(slots, Math.max(1, count * 2));
    }
    slot.position = count;
    slots[count++] = slot;
    hasAbandonedSlots |= slot.abandoned;
    if (!slot.abandoned) {
      reach = Math.max(reach, slot.index + 1);
      if (lookup != null) {
        lookup.add(slot);
      }
    }
  }

  /** Called when a slot's link ends. */
  @SuppressWarnings("NullAway") // The elements past the count are never read.
  public void remove(SlotPlace slot) {
    SlotPlace last = slots[--count];
    last.position = slot.position;
    slots[slot.position] = last;
    slots[count] = null;
    if (slot.index >= seenLength) {
      reach = 0;
    }
    if (lookup != null && !slot.abandoned) {
      lookup.remove(slot);
    }
  }

  /** The linked slot that has an index now, or null. For most long lists it takes constant time. */
  public @Nullable SlotPlace find(int index) {
    if (seenLength > SHORT && looksUneditedAt(index)) {
      seenInStep = field.steps.count();
    } else {
      catchUp();
    }
    if (count > SHORT) {
      return lookup().byIndex.get(index);
    }
    for (int i = 0; i < count; i++) {
      if (slots[i].index == index && !slots[i].abandoned) {
        return slots[i];
      }
    }
    return null;
  }

  /** The slots whose elements game code has removed or replaced. The caller ends their links. */
  public List<SlotPlace> takeAbandoned() {
    List<SlotPlace> abandoned = new ArrayList<>();
    for (int i = 0; hasAbandonedSlots && i < count; i++) {
      if (slots[i].abandoned) {
        abandoned.add(slots[i]);
      }
    }
    hasAbandonedSlots = false;
    return abandoned;
  }

  /** Moves the slots to where game code has moved their elements; at most once in a step. */
  public void catchUp() {
    if (seen != null && seenInStep == field.steps.count() && doubtful == null) {
      return;
    }
    @Nullable Object[] now = Containers.elements(field.get(holder));
    seenInStep = field.steps.count();
    if (doubtful != null) {
      see(doubtful.applyIfDone(seen(), now));
      doubtful = null;
    }
    if (seen == null) {
      see(now);
    } else if (undecided || !ListEdits.same(seen(), now)) {
      follow(seen(), now);
    }
  }

  /**
   * Whether a look at the list's length, its ends and one slot shows no edit that bears on that
   * slot. An element that was appended there is taken in. A null tells nothing while other slots
   * wait.
   */
  private boolean looksUneditedAt(int index) {
    if (undecided || doubtful != null) {
      return false;
    }
    Object container = field.get(holder);
    int length = Containers.length(container);
    boolean appended = length == seenLength + 1 && index == seenLength;
    if ((length != seenLength && !appended)
        || !isAsSeen(container, 0)
        || !isAsSeen(container, seenLength - 1)) {
      return false;
    }
    if (index < seenLength) {
      return isAsSeen(container, index) && (seen(index) != null || lookup().waiting == 0);
    }
    if (appended && lookup().waiting == 0) {
      remember(length, index, Containers.element(container, index));
      return true;
    }
    return !appended;
  }

  private boolean isAsSeen(@Nullable Object container, int index) {
    return Containers.element(container, index) == seen(index);
  }

  private void follow(@Nullable Object[] before, @Nullable Object[] now) {
    boolean[] waiting = new boolean[before.length];
    boolean anyWaiting = false;
    for (SlotPlace slot : standing()) {
      if (slot.index < before.length && before[slot.index] == null) {
        waiting[slot.index] = true;
        anyWaiting = true;
      }
    }
    int[] moves = lostTrack && anyWaiting ? null : ListEdits.follow(before, now, waiting);
    undecided = moves == null;
    if (moves == null) {
      moves = ListEdits.stayUnlessGone(before, now);
    } else {
      lostTrack = false;
      see(now);
      reach = 0;
    }
    lookup = null;
    for (SlotPlace slot : standing()) {
      int index = slot.index < moves.length ? moves[slot.index] : slot.index;
      if (index == ListEdits.GONE) {
        slot.abandoned = true;
        hasAbandonedSlots = true;
      } else {
        edited |= slot.index != index;
        slot.index = index;
      }
    }
  }

  @Nullable Object seen(int index) {
    return seen != null && index < seenLength ? seen[index] : null;
  }

  void write(int index, @Nullable Object value) {
    if (undecided) {
      clearWhereverItIs(seen(index));
      if (index < seenLength) {
        remember(seenLength, index, value);
      }
      return;
    }
    int length = Math.max(seenLength, Math.max(reach, index + 1));
    try {
      Containers.store(field, holder, length, index, value);
    } catch (Throwable e) {
      doubtful = new DoubtfulStore(length, index, value);
      throw e;
    }
    remember(length, index, value);
  }

  private void remember(int length, int index, @Nullable Object value) {
    @Nullable Object[] elements = requireNonNull(seen);
    if (length > elements.length) {
      elements = Arrays.copyOf(elements, Math.max(length, seenLength + seenLength / 2));
      seen = elements;
    }
    if (lookup != null && lookup.byIndex.containsKey(index)) {
      lookup.waiting += (value == null ? 1 : 0) - (elements[index] == null ? 1 : 0);
    }
    elements[index] = value;
    seenLength = length;
  }

  private void see(@Nullable Object[] elements) {
    seen = elements;
    seenLength = elements.length;
    lookup = null;
  }

  private @Nullable Object[] seen() {
    @Nullable Object[] elements = requireNonNull(seen);
    return elements.length == seenLength ? elements : Arrays.copyOf(elements, seenLength);
  }

  private List<SlotPlace> standing() {
    List<SlotPlace> standing = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      if (!slots[i].abandoned) {
        standing.add(slots[i]);
      }
    }
    return standing;
  }

  private Lookup lookup() {
    if (lookup == null) {
      lookup = new Lookup();
      for (SlotPlace slot : standing()) {
        lookup.add(slot);
      }
    }
    return lookup;
  }

  /** The array or list itself, or null if the getter hands out copies or views. */
  public @Nullable Object container() {
    Object container = field.get(holder);
    return container == field.get(holder) ? container : null;
  }

  /** Puts back a container that had to be replaced, if its elements are still right. */
  public void reinstate(Object container) {
    if (field.get(holder) != container && ListEdits.same(seen(), Containers.elements(container))) {
      field.set(holder, container);
    }
  }

  public boolean isSameField(SlotList other) {
    return holder == other.holder && field == other.field;
  }

  /** Whether the container has a slot with this index. */
  boolean has(int index) {
    return index < seenLength;
  }

  @Nullable Defect defect() {
    if (!undecided) {
      return null;
    }
    List<String> waiting = new ArrayList<>();
    for (SlotPlace slot : standing()) {
      if (seen(slot.index) == null && waiting.size() < 8) {
        waiting.add(slot.key());
      }
    }
    return new Defect(
        Cause.LIST_CHANGED,
        "the list was resized or reordered while "
            + waiting
            + " waited for their targets, and it cannot be told where those slots are now. "
            + (lostTrack ? "Call" : "Undo the change, or call")
            + " unlink for those slots, or for the whole list.");
  }

  private void clearWhereverItIs(@Nullable Object target) {
    @Nullable Object[] now = Containers.elements(field.get(holder));
    for (int i = 0; target != null && i < now.length; i++) {
      if (now[i] == target) {
        Containers.store(field, holder, now.length, i, null);
        lostTrack = true;
      }
    }
  }

  /** The length that the container needs for all its linked slots to exist. */
  public int reach() {
    return reach;
  }

  /** By how many elements the container must grow for that. */
  public int growth() {
    try {
      return Math.max(0, reach - Containers.length(field.get(holder)));
    } catch (Throwable reportedWhenItIsLinked) {
      return reach;
    }
  }

  /** The linked slots by index, and how many of them are empty. */
  private final class Lookup {
    final Map<Integer, SlotPlace> byIndex = new HashMap<>();
    int waiting;

    void add(SlotPlace slot) {
      byIndex.put(slot.index, slot);
      waiting += seen(slot.index) == null ? 1 : 0;
    }

    void remove(SlotPlace slot) {
      byIndex.remove(slot.index);
      waiting -= seen(slot.index) == null ? 1 : 0;
    }
  }

  private static final class DoubtfulStore {
    private final int length;
    private final int index;
    private final @Nullable Object value;

    DoubtfulStore(int length, int index, @Nullable Object value) {
      this.length = length;
      this.index = index;
      this.value = value;
    }

    /** Returns the elements as they were, with as much of this store as has taken effect. */
    @Nullable Object[] applyIfDone(@Nullable Object[] before, @Nullable Object[] now) {
      @Nullable Object[] after =
          Arrays.copyOf(before, Math.max(before.length, Math.min(length, now.length)));
      if (index < after.length && index < now.length && now[index] == value) {
        after[index] = value;
      }
      return after;
    }
  }
}
