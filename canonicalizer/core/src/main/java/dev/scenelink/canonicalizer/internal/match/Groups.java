package dev.scenelink.canonicalizer.internal.match;

import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import java.util.function.IntToLongFunction;

/** Sorts old and new documents into groups that share a key, in linear time. */
final class Groups {
  interface Visitor {
    /** Both arrays keep the order that they were given in, and neither is empty. */
    void visit(int[] old, int[] now);
  }

  private Groups() {}

  static void forEach(int[] old, long[] oldKeys, int[] now, long[] newKeys, Visitor visitor) {
    forEach(old, d -> oldKeys[d], now, d -> newKeys[d], visitor);
  }

  static void forEach(
      int[] old, IntToLongFunction oldKey, int[] now, IntToLongFunction newKey, Visitor visitor) {
    if (old.length == 0 || now.length == 0) {
      return;
    }
    LongIntMap groupOfKey = new LongIntMap(old.length);
    int[] oldGroup = new int[old.length];
    int count = 0;
    for (int i = 0; i < old.length; i++) {
      long key = oldKey.applyAsLong(old[i]);
      oldGroup[i] = groupOfKey.get(key);
      if (oldGroup[i] == LongIntMap.ABSENT) {
        groupOfKey.put(key, count);
        oldGroup[i] = count++;
      }
    }
    int[] newGroup = new int[now.length];
    for (int i = 0; i < now.length; i++) {
      newGroup[i] = groupOfKey.get(newKey.applyAsLong(now[i]));
    }
    int[][] oldMembers = split(old, oldGroup, count);
    int[][] newMembers = split(now, newGroup, count);
    for (int group = 0; group < count; group++) {
      if (newMembers[group].length > 0) {
        visitor.visit(oldMembers[group], newMembers[group]);
      }
    }
  }

  private static int[][] split(int[] documents, int[] groupOf, int count) {
    int[] sizes = new int[count];
    for (int group : groupOf) {
      if (group != LongIntMap.ABSENT) {
        sizes[group]++;
      }
    }
    int[][] members = new int[count][];
    for (int group = 0; group < count; group++) {
      members[group] = new int[sizes[group]];
    }
    for (int i = documents.length - 1; i >= 0; i--) {
      if (groupOf[i] != LongIntMap.ABSENT) {
        members[groupOf[i]][--sizes[groupOf[i]]] = documents[i];
      }
    }
    return members;
  }
}
