package dev.scenelink.runtime.internal.place;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Works out where each element of a list went. Elements are followed by identity. A waiting slot is
 * a null, which has none, so it is followed only where the edit has one plain reading.
 */
final class ListEdits {
  static final int GONE = -1;

  private ListEdits() {}

  static boolean same(@Nullable Object[] before, @Nullable Object[] now) {
    boolean same = before.length == now.length;
    for (int i = 0; same && i < now.length; i++) {
      same = before[i] == now[i];
    }
    return same;
  }

  /** The new index for each old one, or null if that cannot be decided for a waiting slot. */
  static int @Nullable [] follow(
      @Nullable Object[] before, @Nullable Object[] now, boolean[] waiting) {
    // There are two readings: slots were assigned where they stand, or elements were shifted.
    int[] assigned =
        now.length >= before.length && !anyMoved(before, now) ? inPlace(before, now) : null;
    if (assigned != null && !anyNullMoved(before, now)) {
      return assigned;
    }
    int[] shifted = byIdentity(before, now);
    boolean anyWaiting = false;
    boolean allStayed = assigned != null;
    boolean readingsAgree = true;
    for (int i = 0; i < before.length; i++) {
      anyWaiting |= waiting[i];
      if (waiting[i] && assigned != null) {
        allStayed &= assigned[i] == i;
        readingsAgree &= assigned[i] == shifted[i];
      }
    }
    int nulls = countNulls(before);
    if (anyWaiting && (nulls != countNulls(now) || (nulls > 1 && !keepsOrder(shifted)))) {
      return allStayed ? assigned : null;
    }
    // A longer list is plainly an insertion. At one length, either reading takes two edits.
    return readingsAgree || now.length > before.length ? shifted : null;
  }

  /** Keeps the old indices, but for elements that are no longer in the list. */
  static int[] stayUnlessGone(@Nullable Object[] before, @Nullable Object[] now) {
    int[] moves = byIdentity(before, now);
    for (int i = 0; i < moves.length; i++) {
      moves[i] = moves[i] == GONE && before[i] != null ? GONE : i;
    }
    return moves;
  }

  /** Whether an element has left its slot and turned up in one where it was not before. */
  private static boolean anyMoved(@Nullable Object[] before, @Nullable Object[] now) {
    IdentityHashMap<Object, Boolean> left = new IdentityHashMap<>();
    for (int i = 0; i < before.length; i++) {
      if (before[i] != null && before[i] != now[i]) {
        left.put(before[i], true);
      }
    }
    for (int i = 0; i < now.length; i++) {
      if ((i >= before.length || before[i] != now[i]) && left.containsKey(now[i])) {
        return true;
      }
    }
    return false;
  }

  /** Whether one slot has stopped being null and another has become null. */
  private static boolean anyNullMoved(@Nullable Object[] before, @Nullable Object[] now) {
    boolean filled = false;
    boolean emptied = false;
    for (int i = 0; i < now.length; i++) {
      boolean wasNull = i < before.length && before[i] == null;
      filled |= wasNull && now[i] != null;
      emptied |= !wasNull && now[i] == null;
    }
    return filled && emptied;
  }

  private static int[] inPlace(@Nullable Object[] before, @Nullable Object[] now) {
    int[] moves = new int[before.length];
    for (int i = 0; i < moves.length; i++) {
      moves[i] = before[i] == now[i] ? i : GONE;
    }
    return moves;
  }

  /** Pairs the nth occurrence of each value, null included, with its nth occurrence now. */
  private static int[] byIdentity(@Nullable Object[] before, @Nullable Object[] now) {
    IdentityHashMap<@Nullable Object, IntList> occurrences = new IdentityHashMap<>();
    for (int i = now.length - 1; i >= 0; i--) {
      IntList indices = occurrences.get(now[i]);
      if (indices == null) {
        indices = new IntList();
        occurrences.put(now[i], indices);
      }
      indices.add(i);
    }
    int[] moves = new int[before.length];
    for (int i = 0; i < moves.length; i++) {
      IntList indices = occurrences.get(before[i]);
      moves[i] = indices == null || indices.isEmpty() ? GONE : indices.pop();
    }
    return moves;
  }

  private static boolean keepsOrder(int[] moves) {
    int last = GONE;
    for (int index : moves) {
      if (index != GONE) {
        if (index < last) {
          return false;
        }
        last = index;
      }
    }
    return true;
  }

  private static int countNulls(@Nullable Object[] elements) {
    int nulls = 0;
    for (Object element : elements) {
      nulls += element == null ? 1 : 0;
    }
    return nulls;
  }
}
