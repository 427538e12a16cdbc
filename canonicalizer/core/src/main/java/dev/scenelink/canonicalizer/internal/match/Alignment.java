package dev.scenelink.canonicalizer.internal.match;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.arrays.Ints;
import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import java.util.ArrayList;
import java.util.List;

/**
 * Lines up two sequences on their common ends and on the keys that each has once. That finds fewer
 * matches than a longest common subsequence would, but never takes quadratic time.
 */
public final class Alignment {
  private static final int SEVERAL = Integer.MAX_VALUE - 1;

  /** A range of the old sequence and the range of the new one that took its place. */
  public record Edit(int oldStart, int oldEnd, int newStart, int newEnd) {
    public int oldSize() {
      return oldEnd - oldStart;
    }

    public int newSize() {
      return newEnd - newStart;
    }
  }

  private Alignment() {}

  /** Returns the ranges that differ, in order. Between them, the sequences are equal. */
  public static List<Edit> edits(long[] old, long[] now) {
    List<Edit> edits = new ArrayList<>();
    Edit all = trim(old, now, new Edit(0, old.length, 0, now.length));
    int[] partner = uniquePartners(old, now, all);
    int oldStart = all.oldStart;
    int newStart = all.newStart;
    for (int anchor : longestRisingRun(partner)) {
      add(
          edits,
          trim(old, now, new Edit(oldStart, all.oldStart + anchor, newStart, partner[anchor])));
      oldStart = all.oldStart + anchor + 1;
      newStart = partner[anchor] + 1;
    }
    add(edits, trim(old, now, new Edit(oldStart, all.oldEnd, newStart, all.newEnd)));
    return edits;
  }

  /** Does as {@link #edits}, but compares item by item where that explains the change as well. */
  public static List<Edit> editsOfValues(long[] old, long[] now) {
    List<Edit> aligned = edits(old, now);
    if (old.length != now.length) {
      return aligned;
    }
    List<Edit> inPlace = new ArrayList<>();
    for (int i = 0; i < old.length; i++) {
      if (old[i] != now[i]) {
        inPlace.add(new Edit(i, i + 1, i, i + 1));
      }
    }
    int cost = 0;
    for (Edit edit : aligned) {
      cost += Math.max(edit.oldSize(), edit.newSize());
    }
    return inPlace.size() <= cost ? inPlace : aligned;
  }

  private static void add(List<Edit> edits, Edit edit) {
    if (edit.oldSize() + edit.newSize() > 0) {
      edits.add(edit);
    }
  }

  private static Edit trim(long[] old, long[] now, Edit edit) {
    int most = Math.min(edit.oldSize(), edit.newSize());
    int head = 0;
    while (head < most && old[edit.oldStart + head] == now[edit.newStart + head]) {
      head++;
    }
    int tail = 0;
    while (head + tail < most && old[edit.oldEnd - 1 - tail] == now[edit.newEnd - 1 - tail]) {
      tail++;
    }
    return new Edit(
        edit.oldStart + head, edit.oldEnd - tail, edit.newStart + head, edit.newEnd - tail);
  }

  private static int[] uniquePartners(long[] old, long[] now, Edit range) {
    LongIntMap inOld = positions(old, range.oldStart, range.oldEnd);
    LongIntMap inNew = positions(now, range.newStart, range.newEnd);
    int[] partner = new int[range.oldSize()];
    for (int i = 0; i < partner.length; i++) {
      long key = old[range.oldStart + i];
      partner[i] = inOld.get(key) == SEVERAL || inNew.get(key) == SEVERAL ? NONE : inNew.get(key);
    }
    return partner;
  }

  private static LongIntMap positions(long[] keys, int from, int to) {
    LongIntMap positions = new LongIntMap(to - from);
    for (int i = from; i < to; i++) {
      if (positions.put(keys[i], i) != LongIntMap.ABSENT) {
        positions.put(keys[i], SEVERAL);
      }
    }
    return positions;
  }

  /** Returns the indexes of a longest subsequence whose values rise. NONE is never part of it. */
  private static int[] longestRisingRun(int[] values) {
    int[] lastOfLength = new int[values.length];
    int[] before = Ints.filled(values.length, NONE);
    int longest = 0;
    for (int i = 0; i < values.length; i++) {
      if (values[i] == NONE) {
        continue;
      }
      int low = longest > 0 && values[lastOfLength[longest - 1]] < values[i] ? longest : 0;
      for (int high = longest; low < high; ) {
        int middle = (low + high) >>> 1;
        if (values[lastOfLength[middle]] < values[i]) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      before[i] = low == 0 ? NONE : lastOfLength[low - 1];
      lastOfLength[low] = i;
      longest = Math.max(longest, low + 1);
    }
    int[] run = new int[longest];
    for (int k = longest - 1; k >= 0; k--) {
      run[k] = k == longest - 1 ? lastOfLength[k] : before[run[k + 1]];
    }
    return run;
  }
}
