package dev.scenelink.runtime.internal.place;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkProblem.Cause;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The linked slots of one holder's array or list. It remembers the elements as it last saw them, to
 * tell how game code has edited the list since.
 */
public final class SlotList {
  public final FieldPlace field;
  public final Object holder;
  private final StepCounter steps;
  private final Set<SlotPlace> slots = new LinkedHashSet<>();

  private @Nullable Object @Nullable [] seen;
  private int seenInStep;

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

  SlotList(FieldPlace field, Object holder, StepCounter steps) {
    this.field = field;
    this.holder = holder;
    this.steps = steps;
  }

  SlotPlace add(int index) {
    SlotPlace slot = new SlotPlace(this, index);
    slots.add(slot);
    reach = Math.max(reach, index + 1);
    return slot;
  }

  void remove(SlotPlace slot) {
    slots.remove(slot);
    if (slot.index >= length(seen)) {
      reach = 0;
    }
  }

  /** Moves the slots to where game code has moved their elements; at most once in a step. */
  public void catchUp() {
    if (seen != null && seenInStep == steps.count() && doubtful == null) {
      return;
    }
    @Nullable Object[] now = Containers.elements(field.get(holder));
    seenInStep = steps.count();
    if (doubtful != null) {
      seen = doubtful.applyIfDone(requireNonNull(seen), now);
      doubtful = null;
    }
    if (seen == null) {
      seen = now;
    } else if (undecided || !ListEdits.same(seen, now)) {
      follow(seen, now);
    }
  }

  private void follow(@Nullable Object[] before, @Nullable Object[] now) {
    boolean[] waiting = new boolean[before.length];
    boolean anyWaiting = false;
    for (SlotPlace slot : slots) {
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
      seen = now;
      reach = 0;
    }
    for (Iterator<SlotPlace> each = slots.iterator(); each.hasNext(); ) {
      SlotPlace slot = each.next();
      int index = slot.index < moves.length ? moves[slot.index] : slot.index;
      if (index == ListEdits.GONE) {
        slot.abandoned = true;
        each.remove();
      } else {
        edited |= slot.index != index;
        slot.index = index;
      }
    }
  }

  @Nullable Object seen(int index) {
    return seen != null && index < seen.length ? seen[index] : null;
  }

  void write(int index, @Nullable Object value) {
    @Nullable Object[] before = requireNonNull(seen);
    if (undecided) {
      clearWhereverItIs(seen(index));
    } else {
      int length = Math.max(before.length, Math.max(reach, index + 1));
      try {
        Containers.store(field, holder, length, index, value);
      } catch (Throwable e) {
        doubtful = new DoubtfulStore(length, index, value);
        throw e;
      }
      if (length > before.length) {
        before = Arrays.copyOf(before, length);
        seen = before;
      }
    }
    if (index < before.length) {
      before[index] = value;
    }
  }

  /** The array or list itself, or null if the getter hands out copies or views. */
  public @Nullable Object container() {
    Object container = field.get(holder);
    return container == field.get(holder) ? container : null;
  }

  /** Puts back a container that had to be replaced, if its elements are still right. */
  public void reinstate(Object container) {
    if (field.get(holder) != container
        && ListEdits.same(requireNonNull(seen), Containers.elements(container))) {
      field.set(holder, container);
    }
  }

  public boolean isSameField(SlotList other) {
    return holder == other.holder && field == other.field;
  }

  /** Whether the container has a slot with this index. */
  boolean has(int index) {
    return index < length(seen);
  }

  @Nullable Defect defect() {
    if (!undecided) {
      return null;
    }
    List<String> waiting = new ArrayList<>();
    for (SlotPlace slot : slots) {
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

  private static int length(@Nullable Object @Nullable [] elements) {
    return elements == null ? 0 : elements.length;
  }

  /** Follows the game's edits again in this step, as slots that were in doubt have been removed. */
  public void reconsider() {
    seenInStep = steps.count() - 1;
    catchUp();
  }

  /** The length that the container needs for all its linked slots to exist. */
  public int reach() {
    return reach;
  }

  /** By how many elements the container must grow for that. */
  public int growth() {
    try {
      return Math.max(0, reach - Containers.elements(field.get(holder)).length);
    } catch (Throwable reportedWhenItIsLinked) {
      return reach;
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
