package dev.scenelink.canonicalizer.internal.match;

import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import java.util.Arrays;
import java.util.stream.LongStream;

/** Merges the order of sequences in which no key occurs twice. */
public final class OrderedSets {
  private OrderedSets() {}

  /** Whether each side has put the keys that all three have into another order of its own. */
  public static boolean disagree(long[] base, long[] one, long[] other) {
    long[] before = shared(base, one, other);
    long[] these = shared(one, base, other);
    long[] those = shared(other, base, one);
    return !Arrays.equals(before, these)
        && !Arrays.equals(before, those)
        && !Arrays.equals(these, those);
  }

  /**
   * Whether one side has lost a key and gained another, where the other has changed the order. If
   * the two keys stand for one thing, its place is not known.
   */
  public static boolean replacesWhatIsReordered(long[] base, long[] one, long[] other) {
    long[] before = shared(base, other, other);
    return shared(before, one, one).length < before.length
        && shared(one, base, base).length < one.length
        && !Arrays.equals(before, shared(other, base, base));
  }

  /**
   * Returns every key of either side. The order is the first side's, unless only the second has
   * changed it.
   */
  public static long[] union(long[] base, long[] first, long[] second) {
    if (Arrays.equals(first, second)) {
      return first;
    }
    long[] before = shared(base, first, second);
    boolean secondLeads =
        Arrays.equals(before, shared(first, base, second))
            && !Arrays.equals(before, shared(second, base, first));
    return secondLeads ? weave(second, first) : weave(first, second);
  }

  /**
   * Adds to the leader's keys those that only the follower has. Each stays behind the key that it
   * followed, and what was last stays last.
   */
  public static long[] weave(long[] leader, long[] follower) {
    LongIntMap inLeader = positions(leader);
    LongIntMap inFollower = positions(follower);
    int tail = follower.length;
    while (tail > 0 && inLeader.get(follower[tail - 1]) == LongIntMap.ABSENT) {
      tail--;
    }
    LongStream.Builder woven = LongStream.builder();
    int next = 0;
    for (int i = 0; i <= leader.length; i++) {
      int position = i == leader.length ? tail : inFollower.get(leader[i]);
      if (position != LongIntMap.ABSENT) {
        while (next < tail && inLeader.get(follower[next]) == LongIntMap.ABSENT) {
          woven.add(follower[next++]);
        }
        next = position + 1;
      }
      if (i < leader.length) {
        woven.add(leader[i]);
      }
    }
    Arrays.stream(follower, tail, follower.length).forEach(woven);
    return woven.build().toArray();
  }

  private static long[] shared(long[] keys, long[] one, long[] other) {
    LongIntMap inOne = positions(one);
    LongIntMap inOther = positions(other);
    return Arrays.stream(keys)
        .filter(key -> inOne.get(key) >= 0 && inOther.get(key) >= 0)
        .toArray();
  }

  private static LongIntMap positions(long[] keys) {
    LongIntMap positions = new LongIntMap(keys.length);
    for (int i = 0; i < keys.length; i++) {
      positions.put(keys[i], i);
    }
    return positions;
  }
}
